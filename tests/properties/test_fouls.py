"""What is a foul, and what it costs."""

from tests.properties.situations import INWARD, OUTWARD, RING, STAR
from tests.properties.stating import states
from tests.properties.table import POT, cards


@states("foul.any-breach", "totem.force", "hand.flip-away", "physical-fouls")
def test_a_breach_that_the_table_sees_gets_the_ordinary_penalty_and_flips_nothing(game):
    offender, rival = game.cast(2)
    for table in game.quiet(), game.match(offender, rival), game.arrows_in(rival):
        for kind in "hit", "kick", "peek", "other":
            assert table.foul(offender, kind).is_foul_by(offender)
        game.reached("foul.any-breach", cards_to_take=table.discards_but(offender))
        game.reached("totem.force", in_a_duel=offender in table.duellists)
        game.reached("hand.flip-away", on_their_turn=table.turn == offender)
        game.reached("physical-fouls", off_their_turn=table.turn == rival)


@states("foul.touch")
def test_touching_the_totem_outside_a_duel_is_a_foul(game):
    offender, a, b = game.cast(3)
    for table in game.start(a, bare=game.players, pot=1), game.quiet(pot=1), game.match(a, b):
        assert table.touch(offender).is_foul_by(offender)
        assert table.take(offender).is_foul_by(offender)
        game.reached("foul.touch", nothing_flipped=not any(table.discard.values()))
        game.reached("foul.touch", others_duel=table.duellists)


@states("foul.out-of-turn", "illegal-flip")
def test_a_flip_out_of_turn_is_a_foul_and_the_card_stays_where_it_was(game):
    offender, player = game.cast(2)
    card = game.pick([STAR, RING, INWARD, OUTWARD])
    before = game.start(player, flips={offender: [card]}, shows={player: STAR})
    after = before.flip(offender)
    assert after.penalised(offender)
    assert after.draw[offender][0] == before.draw[offender][0]
    assert not after.duellists and not after.has_countdown_due()
    game.reached("foul.out-of-turn", out_of_turn=before.turn != offender)
    game.reached("illegal-flip", would_start_something=card != RING)


@states("foul.flip-in-duel")
def test_flipping_during_a_duel_of_others_is_no_foul(game):
    player, outsider, rival = game.cast(3, in_a_row=2, all_can_flip=True)
    duel = game.match(player, rival, by=player)
    after = duel.flip(outsider)
    assert after.flipped(outsider) and after.changed == {outsider}
    assert after.duellists == duel.duellists and not after.has_pending_penalty()
    game.reached("foul.flip-in-duel", duel_open=duel.duellists)


@states("flip-during-duel")
def test_during_a_duel_the_turn_goes_on_until_it_waits_at_a_duellist(game):
    player, rival, _ = game.cast(3)
    table = game.match(player, rival, by=player)
    while (turn := table.next_to_flip_after(player)) not in table.duellists:
        player, table = turn, table.flip(turn)
        assert table.flipped(player)
    assert table.who_may_flip() == set()
    assert table.before.duellists == set() or table.before.who_may_flip() == {player}
    game.reached("flip-during-duel", outsider_flipped=player not in table.duellists)
    game.reached("flip-during-duel", outsider_waits=table.with_draw_pile - table.duellists)


@states("duellist-flips")
def test_a_duellist_who_flips_commits_a_foul_even_on_their_turn(game):
    player, following = game.cast(2, in_a_row=2)
    for duel in game.match(player, following, by=player), game.arrows_in(player):
        assert duel.flip(following).is_foul_by(following)
        assert duel.flip(player).is_foul_by(player)
    game.reached("duellist-flips", on_their_turn=duel.next_to_flip_after(player) == following)


@states("card-flipped-in-duel")
def test_a_card_that_is_flipped_during_a_duel_counts_in_full(game):
    player, outsider, rival, fourth = game.cast(4, in_a_row=2)
    after = {
        card: game.match(
            player, rival, by=player, flips={outsider: [card]}, shows={fourth: RING}
        ).flip(outsider)
        for card in (STAR, RING, INWARD, OUTWARD)
    }
    assert after[STAR].duellists == {player, rival, outsider}
    assert after[RING].duellists == {player, rival, outsider, fourth}
    assert after[INWARD].duellists == set(game.players)
    assert after[OUTWARD].take(player).has_countdown_due()
    game.reached("card-flipped-in-duel", duel_open=after[STAR].before.duellists)


@states("foul.penalty", "offender-own-pile")
def test_the_offender_takes_the_pot_and_every_discard_pile_but_their_own(game):
    [offender] = game.cast(1)
    before = game.quiet()
    after = before.touch(offender)
    assert after.collected(offender) == cards(before.discards_but(offender), before.pot)
    assert after.discards_but(offender) == after.pot == []
    assert after.discard[offender] == before.discard[offender]
    assert all(after.draw[p] == before.draw[p] for p in before.players if p != offender)
    game.reached("foul.penalty", piles_and_pot=after.changed > {offender, POT})
    game.reached("offender-own-pile", tall_own_pile=before.discard[offender][1:])


@states("foul.offender-starts")
def test_the_offender_has_the_next_turn(game):
    offender, player = game.cast(2)
    before = game.start(player, pot=game.number(1, 3))
    assert before.touch(offender).turn == offender
    game.reached("foul.offender-starts", was_not_their_turn=before.turn != offender)


@states("free-foul", "offender-own-pile")
def test_a_foul_with_nothing_to_take_wins_the_turn_again_and_again(game):
    offender, player = game.cast(2)
    table = game.start(player, bare=set(game.players) - {offender}, pot=0)
    for _ in range(len(table.draw[offender])):
        table = table.touch(offender)
        assert table.changed == set() and table.turn == offender
        table = table.flip(offender)
    game.reached("free-foul", every_card_face_up=not table.draw[offender])
    game.reached("offender-own-pile", fouled_with_a_pile=table.discard[offender][1:])


@states("penalty-ends-duels")
def test_a_penalty_ends_every_duel_countdown_and_restart(game):
    offender, b, c, d = game.cast(4)
    for table in (
        game.match(offender, b).foul(offender).enforce(),
        game.arrows_in(offender).foul(offender).enforce(),
        game.countdown(offender).foul(offender),
        game.restart(b, c, offender, d).foul(offender),
    ):
        assert not (table.duellists or table.has_countdown_due() or table.owes_restart())
        shown = table.before.top(offender)
        game.reached("penalty-ends-duels", own_arrows_card=shown in (INWARD, OUTWARD))
