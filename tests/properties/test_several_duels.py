"""Several duels at once, and the restart with closed eyes."""

from tests.properties.situations import HANDS
from tests.properties.stating import states
from tests.properties.table import POT, cards


@states("two-pairs", "first-duel")
def test_any_duellist_may_take_the_totem_and_wins_their_own_match_only(game):
    a, b, c, d = game.cast(4)
    duel = game.two_matches([a, b], [c, d])
    assert duel.duellists == {a, b, c, d}
    for winner, loser in (a, b), (b, a), (c, d), (d, c):
        after = duel.take(winner)
        assert after.changed - {POT} == {winner, loser}
        assert after.duellists == {a, b, c, d} - {winner, loser}
    game.reached("two-pairs", two_symbols=duel.symbol(a) != duel.symbol(c))
    game.reached("first-duel", another_duel_waits=after.duellists)


@states("several.first")
def test_the_first_of_several_duels_has_its_ordinary_result(game):
    winner, loser, c, d = game.cast(4)
    duel = game.two_matches([winner, loser], [c, d])
    taken = cards(duel.discard[winner], duel.discard[loser], duel.pot)
    assert duel.take(winner).collected(loser) == taken
    duel = game.match_and_arrows_in([c, d], game.pick([winner, loser]))
    assert duel.take(winner).pot == sorted(duel.pot + duel.discard[winner])
    game.reached(
        "several.first", match_and_arrows_in=set() < duel.with_equal_symbols() < duel.duellists
    )


@states("totem.join-struggle")
def test_the_players_of_every_open_duel_may_join_the_struggle(game):
    players = game.cast(4, up_to=6)
    table = game.two_matches(players[:2], players[2:])
    for player in game.shuffled(players):
        table = table.touch(player)
        assert table.is_unchanged and not table.has_pending_penalty()
    game.reached("totem.join-struggle", two_duels=len(set(map(table.symbol, table.duellists))) > 1)


@states("several.choice")
def test_the_winner_chooses_between_the_match_and_arrows_in(game):
    winner, rival, holder = game.cast(3)
    duel = game.match_and_arrows_in([winner, rival], holder)
    match, inward = duel.take(winner, choice="match"), duel.take(winner, choice="inward")
    assert match.collected(rival) == cards(duel.discard[winner], duel.discard[rival], duel.pot)
    assert inward.pot == sorted(duel.pot + duel.discard[winner]) and rival not in inward.changed
    game.reached("several.choice", in_both=winner in duel.with_equal_symbols() < duel.duellists)


@states("winner-chooses")
def test_only_a_winner_who_is_in_both_duels_has_a_choice_and_must_make_it(game):
    player, rival, holder = game.cast(3)
    both = game.match_and_arrows_in([player, rival], holder)
    assert both.take(player).refused
    for duel, taker, won in (both, holder, "inward"), (game.match(player, rival), player, "match"):
        for choice in None, "match", "inward":
            assert duel.take(taker, choice=choice).refused == (choice not in (None, won))
    game.reached("winner-chooses", in_both=player in both.with_equal_symbols() < both.duellists)


@states("inward-after-match", "matches-after-inward")
def test_after_a_win_only_the_matches_that_still_show_are_left(game):
    holder, *stars = game.cast(3, up_to=5)
    duel = game.match_and_arrows_in(stars, holder)
    for winner, choice in (stars[0], "match"), (stars[0], "inward"), (holder, "inward"):
        after = duel.take(winner, choice=choice)
        assert not after.refused and after.duellists == after.with_equal_symbols()
        game.reached("inward-after-match", match_won=after.collected(stars[1]))
        game.reached("matches-after-inward", smaller_match=set() < after.duellists < set(stars))


@states("turn-after-several")
def test_the_last_duel_sets_the_turn(game):
    first_winner, first_loser, winner, loser = game.cast(4)
    table = game.restart(first_winner, first_loser, winner, loser)
    assert table.place(first_winner).take(winner).turn == loser
    game.reached("turn-after-several", after_another_duel=table.collected(first_loser))


@states("several.restart")
def test_a_further_duel_cannot_be_won_until_an_outsider_has_had_the_totem(game):
    winner, loser, *waiting = game.cast(4, up_to=6)
    table = game.restart(winner, loser, *waiting)
    assert table.take(winner).is_unchanged and table.take(winner).owes_restart()
    assert table.take(waiting[0]).penalised(waiting[0])
    game.reached("several.restart", a_duel_waits=table.duellists == set(waiting))


@states("several.resume")
def test_setting_the_totem_down_starts_the_next_duel(game):
    a, b, winner, loser = game.cast(4)
    table = game.restart(a, b, winner, loser)
    placed = table.place(game.pick(table.active - table.duellists))
    assert not placed.refused and placed.is_unchanged
    assert placed.take(winner).collected(loser)
    game.reached("several.resume", a_duel_waits=table.duellists)


@states("restart-when")
def test_a_restart_is_owed_exactly_when_a_win_leaves_duellists(game):
    winner, b, c, d = game.cast(4)
    duels = game.match(winner, b), game.two_matches([winner, b], [c, d]), game.last_flip()
    for duel in duels:
        after = duel.take(winner)
        assert after.place(winner).refused == (not after.duellists)
        assert not duel.owes_restart()
        game.reached("restart-when", owed=after.duellists, not_owed=not after.duellists)
    game.reached("restart-when", placed_by_a_finisher=winner not in after.active)


@states("restart-conduct")
def test_with_eyes_closed_only_outsiders_touch_nobody_flips_and_no_penalty_waits(game):
    winner, loser, duellist, rival = game.cast(4)
    table = game.restart(winner, loser, duellist, rival)
    own, other = game.shuffled(HANDS)
    for op in "touch", "take":
        held = table.event(op, winner, hand=own)
        assert held.is_unchanged and held.event(op, winner, hand=other).penalised(winner)
    for op in "touch", "take", "place", "flip":
        assert table.event(op, duellist).penalised(duellist)
    assert table.flip(loser).penalised(loser) and table.foul(winner).penalised(winner)
    game.reached("restart-conduct", restart_owed=table.owes_restart())
