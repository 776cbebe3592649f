"""Duels of equal symbols."""

from tests.properties.situations import INWARD, OUTWARD, PLAIN, STAR
from tests.properties.stating import states
from tests.properties.table import POT, cards


@states("match.two")
def test_two_players_who_show_the_same_symbol_are_in_a_duel(game):
    player, rival = game.cast(2)
    alone = game.match(player, bare=game.players)
    assert alone.duellists == set()
    table = game.match(player, rival)
    assert table.duellists == {player, rival}
    between = table.clockwise_after(player, table.players)[1:-2]
    game.reached("match.two", neighbours=rival not in between, apart=rival in between)


@states("same-symbol")
def test_colours_and_covered_cards_never_match(game):
    player, rival = game.cast(2)
    for covers in [OUTWARD], [OUTWARD, PLAIN]:
        flips = {player: covers, rival: [STAR]}
        table = game.start(player, flips=flips, shows={player: STAR}, last=[player])
        table = table.flip(player).flip_all()
        assert table.duellists == set()
    colours = [table.top(p).split("-")[1] for p in table.players if table.symbol(p)]
    game.reached("same-symbol", equal_colours=len(set(colours)) < len(colours))


@states("arrows-match")
def test_equal_arrows_cards_are_no_match(game):
    *holders, winner = game.cast(3, up_to=4)
    outward = game.joint_flip(dict.fromkeys(holders, OUTWARD))
    inward = game.joint_flip(dict.fromkeys(holders, INWARD)).take(winner)
    assert outward.duellists == inward.duellists == set()
    game.reached("arrows-match", still_showing=all(inward.top(p) == INWARD for p in holders))


@states("match.loser-takes")
def test_the_loser_takes_both_discard_piles_and_the_pot(game):
    winner, loser = game.cast(2)
    duel = game.match(winner, loser)
    after = duel.take(winner)
    assert after.collected(loser) == cards(duel.discard[winner], duel.discard[loser], duel.pot)
    assert after.discard[winner] == after.discard[loser] == after.pot == []
    assert after.draw[winner] == duel.draw[winner] and after.changed <= {winner, loser, POT}
    game.reached("match.loser-takes", with_a_pot=duel.pot, tall_pile=duel.discard[winner][1:])


@states("pile-order")
def test_collected_cards_go_under_a_draw_pile_that_keeps_its_order(game):
    winner, loser, *others = game.cast(2, up_to=4)
    duel = game.match(winner, loser, *others)
    old = duel.draw[loser]
    for after in duel.take(winner), duel.foul(loser).enforce():
        assert after.draw[loser][: len(old)] == old
        game.reached("pile-order", under_several=len(after.draw[loser]) > len(old) > 1)


@states("match.loser-starts")
def test_the_loser_has_the_next_turn(game):
    winner, loser = game.cast(2)
    duel = game.match(winner, loser, last=game.some([loser]))
    assert duel.take(winner).turn == loser
    game.reached("match.loser-starts", had_no_draw_pile=not duel.draw[loser])


@states("match.several")
def test_everyone_who_shows_the_symbol_is_in_one_duel(game):
    winner, *losers = game.cast(3, up_to=10)
    duel = game.match(winner, *losers)
    after = duel.take(winner)
    assert duel.duellists == {winner, *losers}
    assert all(after.collected(loser) for loser in losers) and not after.duellists
    game.reached("match.several", more_than_three=len(duel.duellists) > 3)


@states("match-without-outward")
def test_a_third_equal_symbol_joins_the_same_duel(game):
    first, third, second = players = game.cast(3, in_a_row=2)
    duel = game.match(first, second, by=first, flips={third: [STAR]}).flip(third)
    winner, *losers = game.shuffled(players)
    after = duel.take(winner)
    assert all(after.collected(loser) for loser in losers) and not after.duellists
    game.reached("match-without-outward", three=len(duel.with_equal_symbols()) == 3)


@states("match.losers-share")
def test_each_loser_takes_their_own_pile_and_an_equal_share_of_the_rest(game):
    winner, *losers = game.cast(3, up_to=6)
    duel = game.match(winner, *losers)
    after = duel.take(winner)
    assert all(
        after.collected(p) >= cards(duel.discard[p]) and not after.discard[p] for p in losers
    )
    shares = [list((after.collected(p) - cards(duel.discard[p])).elements()) for p in losers]
    assert cards(*shares, after.pot) == cards(duel.discard[winner], duel.pot)
    each, odd = divmod(len(duel.discard[winner] + duel.pot), len(losers))
    assert all(each <= len(share) <= each + odd for share in shares)
    assert after.discard[winner] == [] and after.changed <= {winner, *losers, POT}
    game.reached("match.losers-share", even_with_a_pot=duel.pot and not odd, odd_cards=odd)


@states("share-remainder")
def test_the_odd_cards_go_to_the_first_losers_after_the_winner(game):
    winner, *losers = game.cast(3, up_to=6)
    duel = game.match(winner, *losers)
    after = duel.take(winner)
    each, odd = divmod(len(duel.discard[winner] + duel.pot), len(losers))
    for position, loser in enumerate(duel.clockwise_after(winner, losers)):
        share = after.collected(loser).total() - len(duel.discard[loser])
        assert share == (each + 1 if position < odd else each)
    game.reached("share-remainder", odd_cards=odd)


@states("match.nearest-starts", "nearest-loser")
def test_the_first_loser_clockwise_after_the_winner_has_the_next_turn(game):
    players = game.cast(3, up_to=5)
    duel = game.match(*players)
    for winner in players:
        nearest = duel.clockwise_after(winner, players)[0]
        assert duel.take(winner).turn == nearest
        game.reached(
            "match.nearest-starts", no_neighbour=nearest != duel.next_to_flip_after(winner)
        )
        game.reached("nearest-loser", round_the_end=nearest < winner, further_on=nearest > winner)
