"""Fouls during a duel."""

from tests.properties.stating import states
from tests.properties.table import cards


@states("foul.annul")
def test_another_duellist_annuls_the_penalty_by_winning(game):
    winner, offender = game.cast(2)
    duel = game.duel(winner, offender)
    fouled = duel.foul(offender)
    after, unfouled = fouled.take(winner), duel.take(winner)
    assert (after.draw, after.discard) == (unfouled.draw, unfouled.discard)
    assert after.turn == unfouled.turn and not after.has_pending_penalty()
    game.reached("foul.annul", penalty_was_pending=fouled.has_pending_penalty())


@states("annulment-window")
def test_a_penalty_is_pending_for_as_long_as_a_duellist_is_clean(game):
    table = game.duel(*game.cast(2, up_to=3), pot=game.number(1, 3))
    *early, last = game.shuffled(table.duellists)
    for offender in early:
        table = table.foul(offender)
        assert table.is_unchanged and table.enforce().collected(early[0])
    after = table.foul(last)
    assert after.changed and not after.has_pending_penalty()
    game.reached("annulment-window", several_pending=len(early) > 1)


@states("annulment-window")
def test_play_goes_on_while_a_penalty_is_pending(game):
    player, offender, rival = game.cast(3, in_a_row=2)
    table = game.match(player, rival, by=player).touch(offender)
    after = table.flip(offender)
    assert after.flipped(offender) and after.enforce().penalised(offender)
    game.reached("annulment-window", pending=table.has_pending_penalty())


@states("who-annuls")
def test_any_clean_duellist_can_annul_but_the_offender_cannot(game):
    offender, rival, c, d = game.cast(4)
    table = game.two_matches([offender, rival], [c, d]).foul(offender)
    assert table.take(offender).is_foul_by(offender)
    for winner, loser in (rival, offender), (c, d):
        after = table.take(winner)
        assert after.collected(loser) and not after.has_pending_penalty()
    game.reached("who-annuls", from_another_duel=table.symbol(c) != table.symbol(offender))


@states("who-annuls")
def test_a_duellist_can_annul_the_penalty_of_a_player_in_no_duel(game):
    winner, loser, offender = game.cast(3)
    fouled = game.match(winner, loser).foul(offender)
    after = fouled.take(winner)
    assert offender not in after.changed and not after.has_pending_penalty()
    game.reached("who-annuls", penalty_was_pending=fouled.has_pending_penalty())


@states("several-offenders")
def test_offenders_are_penalised_once_each_in_the_order_of_their_first_fouls(game):
    clean, first, second, *later = game.cast(3, up_to=5)
    offenders = [first, second, *later]
    table = duel = game.match(clean, game.pick(offenders), last=game.some([first]))
    for offender in offenders + game.some(offenders):
        table = table.foul(offender)
    after = table.enforce()
    assert after.collected(first) >= cards(duel.discards_but(first), duel.pot)
    taken = after.collected(first) + after.collected(second)
    assert taken == cards(duel.discards_but(first), duel.discard[first], duel.pot)
    assert not any(after.collected(offender) for offender in later)
    assert after.turn == offenders[-1]
    game.reached("several-offenders", against_seat_order=offenders != sorted(offenders))


@states("several-offenders")
def test_who_has_finished_is_judged_after_the_last_offender(game):
    clean, first, second = game.cast(3)
    duel = game.match(clean, first, by=first, last=[second])
    after = duel.foul(first).foul(second).enforce()
    left_a_pile = after.collected(first) == cards(duel.discards_but(first), duel.pot)
    assert (second in after.active) == left_a_pile
    game.reached("several-offenders", had_no_cards_in_between=not duel.draw[second])
