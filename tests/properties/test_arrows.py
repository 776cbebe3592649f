"""Arrows In and Arrows Out."""

from tests.properties.situations import INWARD, OUTWARD, PLAIN, STAR
from tests.properties.stating import states
from tests.properties.table import POT


@states("inward.duel")
def test_arrows_in_puts_everyone_in_a_duel(game):
    [player] = game.cast(1)
    for table in game.arrows_in(player), game.joint_flip({player: INWARD}):
        assert table.duellists == set(table.players)
    game.reached("inward.duel", more_than_two=len(table.players) > 2)


@states("inward.to-pot", "inward-losers")
def test_the_winners_pile_joins_the_pot_and_nothing_else_moves(game):
    player, pileless = game.cast(2, all_can_flip=True)
    duel = game.arrows_in(player, bare=[pileless])
    for winner in pileless, game.pick(duel.players), player:
        after = duel.take(winner)
        assert after.pot == sorted(duel.pot + duel.discard[winner]) and not after.discard[winner]
        assert after.draw == duel.draw and after.changed <= {winner, POT} and not after.duellists
        game.reached("inward.to-pot", onto_a_pot=duel.pot and duel.discard[winner])
        game.reached("inward-losers", winner_had_no_pile=not duel.discard[winner])


@states("inward.winner-starts")
def test_the_winner_of_arrows_in_has_the_next_turn(game):
    player, other = game.cast(2)
    duel = game.arrows_in(player)
    for winner in player, other:
        assert duel.take(winner).turn == winner
    game.reached("inward.winner-starts", out_of_order=other != duel.next_to_flip_after(player))


@states("several-inward")
def test_several_arrows_in_are_one_duel(game):
    holders = game.cast(2, up_to=3)
    duel = game.joint_flip(dict.fromkeys(holders, INWARD))
    assert duel.duellists == set(duel.players)
    after = duel.take(game.pick(holders))
    assert not after.duellists and not after.owes_restart()
    game.reached("several-inward", one_left_on_top=INWARD in map(after.top, holders))


@states("arrows-fire-once")
def test_an_arrows_card_that_stays_on_top_is_spent(game):
    holder, other = game.cast(2)
    inward = game.arrows_in(holder).take(other)
    outward = game.countdown(holder, last=[holder]).flip_all()
    for table in inward, outward:
        assert table.turn
        after = table.flip(table.turn)
        assert not after.has_countdown_due() and not (after.duellists and after.with_draw_pile)
        game.reached("arrows-fire-once", on_top=after.top(holder) in (INWARD, OUTWARD))


@states("outward.countdown")
def test_after_arrows_out_everyone_flips_one_card(game):
    [caller] = game.cast(1, all_can_flip=True)
    after = game.countdown(caller).flip_all()
    assert all(map(after.flipped, after.players)) and not after.has_countdown_due()
    game.reached("outward.countdown", more_than_two=len(after.players) > 2)


@states("outward-who-flips")
def test_those_with_no_draw_pile_sit_the_joint_flip_out(game):
    [caller] = game.cast(1)
    before = game.countdown(caller)
    after = before.flip_all()
    assert all(after.flipped(player) for player in before.with_draw_pile)
    assert after.changed == before.with_draw_pile and not after.has_countdown_due()
    game.reached("outward-who-flips", someone_could_not=after.changed < before.active)


@states("outward-who-flips")
def test_a_joint_flip_is_judged_when_all_the_cards_are_down(game):
    player, other, caller = game.cast(3)
    covered = game.joint_flip({player: STAR, other: PLAIN}, caller, shows={other: STAR})
    assert covered.duellists == set()
    still = game.joint_flip({player: STAR}, caller, shows={other: STAR}, last=[other])
    assert still.duellists == {player, other}
    game.reached("outward-who-flips", against_an_old_card=other not in still.changed)


@states("outward-race")
def test_arrows_out_is_no_race(game):
    caller, other = game.cast(2)
    table = game.countdown(caller)
    assert table.duellists == set()
    for player in caller, other:
        assert table.touch(player).penalised(player) and table.take(player).penalised(player)
    game.reached("outward-race", countdown_owed=table.has_countdown_due())


@states("flip-before-countdown")
def test_a_lone_flip_is_a_foul_while_a_countdown_is_owed(game):
    player, caller, rival = game.cast(3, in_a_row=2)
    in_duel = game.match(player, rival, by=player, flips={caller: [OUTWARD]}).flip(caller)
    for table in game.countdown(caller), in_duel:
        for early in caller, table.next_to_flip_after(caller):
            assert table.flip(early).is_foul_by(early)
    game.reached("flip-before-countdown", during_a_duel=in_duel.duellists)


@states("outward.next-starts")
def test_after_a_quiet_joint_flip_the_player_after_the_caller_has_the_turn(game):
    [caller] = game.cast(1, all_can_flip=True)
    after = game.joint_flip({}, caller)
    assert after.turn == after.next_to_flip_after(caller)
    game.reached("outward.next-starts", no_duel=not after.duellists and after.turn != caller)


@states("turn-after-joint-flip")
def test_during_the_duels_of_a_joint_flip_the_turn_is_with_the_player_after_the_caller(game):
    caller, following, *others = game.cast(4, in_a_row=2)
    stars = game.shuffled([caller, *others])[:2]
    duel = game.joint_flip(dict.fromkeys(stars, STAR), caller)
    assert duel.who_may_flip() == {following}
    game.reached("turn-after-joint-flip", duel_open=duel.duellists)


@states("outward.again")
def test_a_new_arrows_out_means_a_new_countdown(game):
    [holder] = game.cast(1, all_can_flip=True)
    caller = game.pick(game.players)
    after = game.joint_flip({holder: OUTWARD}, caller).flip_all()
    assert after.changed == set(after.players) and not after.has_countdown_due()
    game.reached("outward.again", by_the_caller=holder == caller, by_another=holder != caller)


@states("outward-again")
def test_new_arrows_out_mean_one_new_countdown_called_by_the_next_holder(game):
    holders = game.cast(1, up_to=3)
    old_caller = game.pick(game.players)
    table = game.joint_flip(dict.fromkeys(holders, OUTWARD), old_caller)
    after = table.flip_all()
    assert after.changed == table.with_draw_pile and not after.has_countdown_due()
    caller = table.clockwise_after(old_caller, holders)[0]
    assert after.turn == after.next_to_flip_after(caller)
    game.reached("outward-again", several=len(holders) > 1, another_caller=caller != old_caller)


@states("outward.duels")
def test_the_duels_of_a_joint_flip_are_played(game):
    winner, loser, other = game.cast(3, all_can_flip=True)
    for duel_cards in {winner: STAR, loser: STAR}, {loser: INWARD}:
        duel = game.joint_flip({other: game.pick([PLAIN, OUTWARD]), **duel_cards})
        assert duel.flip_all().is_unchanged
        assert {winner, loser} <= duel.duellists and not duel.take(winner).discard[winner]
        game.reached("outward.duels", match=duel.with_equal_symbols())


@states("outward-with-duel")
def test_the_duels_of_a_joint_flip_are_played_before_its_countdown(game):
    caller, winner, loser = game.cast(3)
    for duel_cards in {winner: STAR, loser: STAR}, {loser: INWARD}:
        duel = game.joint_flip({caller: OUTWARD, **duel_cards})
        assert winner in duel.duellists and not duel.has_countdown_due()
        after = duel.take(winner).flip_all()
        assert not after.refused
        assert after.duellists or after.turn == after.next_to_flip_after(caller)
        game.reached("outward-with-duel", arrows_in=duel.top(loser) == INWARD and after.turn)


@states("outward-collected")
def test_the_countdown_is_held_although_its_card_has_gone_into_the_pot(game):
    caller, holder, _ = game.cast(3)
    duel = game.joint_flip({caller: OUTWARD, holder: INWARD}, last=game.some([caller]))
    table = duel.take(caller)
    after = table.flip_all()
    assert not after.refused and after.turn == after.next_to_flip_after(caller)
    game.reached("outward-collected", card_gone=not table.top(caller), finished=table.ranking)


@states("outward-no-cards")
def test_a_countdown_lapses_when_nobody_has_a_card_to_flip(game):
    game.cast(2)
    table = game.last_flip(OUTWARD)
    assert not table.has_countdown_due()
    assert table.duellists == set(table.players)
    game.reached("outward-no-cards", nobody_can_flip=not table.with_draw_pile)
