"""The piles and the deal."""

import pytest

from tests.properties.situations import HANDS, INWARD, NAMES, OUTWARD, STAR
from tests.properties.stating import states
from tests.properties.table import Crashed, cards


@states("table.draw-pile")
def test_a_card_counts_only_once_it_has_left_the_draw_pile(game):
    player, rival, other = game.cast(3)
    flips = {player: [STAR], other: [game.pick([STAR, INWARD, OUTWARD])]}
    before = game.start(player, flips=flips, shows={rival: STAR}, last=game.some([player]))
    assert not before.duellists and not before.has_countdown_due()
    assert before.flip(player).duellists == {player, rival}
    game.reached("table.draw-pile", pile_of_one=len(before.draw[player]) == 1)


@states("table.draw-pile")
def test_a_draw_pile_can_hold_nearly_every_card(game):
    winner, loser = game.cast(2)
    duel = game.match(winner, loser, pot=game.number(40, 70))
    after = duel.take(winner)
    assert after.all_cards == duel.all_cards
    game.reached("table.draw-pile", huge=len(after.draw[loser]) > 70)


@states("table.discard-pile")
def test_a_discard_pile_shows_its_top_card(game):
    table = game.match(*game.cast(2))
    assert table.duellists == table.with_equal_symbols()
    game.reached("table.discard-pile", tall_pile=any(table.discard[p][1:] for p in table.duellists))


@states("table.pot")
def test_the_pot_lies_still_until_it_is_collected(game):
    winner, loser = game.cast(2)
    duel = game.match(winner, loser, pot=game.number(1, 5))
    assert duel.pot == duel.before.pot
    for after in duel.take(winner), duel.foul(loser).enforce():
        assert after.collected(loser) >= cards(duel.pot)
        assert after.pot == []
    game.reached("table.pot", several_cards=len(duel.pot) > 1)


@states("deal.even", "deal-remainder")
def test_everyone_is_dealt_the_same_number_and_the_rest_is_the_pot(game):
    game.cast(2)
    players, each = game.players, game.number(1, 7)
    for spare in 0, game.number(1, len(players) - 1):
        table = game.deal(players, game.deck(each * len(players) + spare))
        assert all(len(table.draw[p]) == each and not table.discard[p] for p in players)
        assert len(table.pot) == spare
    game.reached("deal.even", several_each=each > 1)
    game.reached("deal-remainder", several_left_over=len(table.pot) > 1)


@states("deal.even")
def test_a_deal_leaves_nothing_of_the_game_before(game):
    player, rival = game.cast(2)
    own, other = game.shuffled(HANDS)
    old = game.start(
        player, flips={player: [game.pick([STAR, INWARD, OUTWARD])]}, shows={rival: STAR}
    )
    old = old.flip(player, own).foul(rival)
    deck = game.deck(2 * len(game.players))
    fresh = game.deal(game.players, deck, turn=player)
    again = old.event(**fresh.requests[0])
    assert again.all_cards == cards(deck) and not (again.duellists or again.ranking)
    assert not again.has_pending_penalty() and not again.has_countdown_due()
    assert again.flip(player, other).flipped(player)
    game.reached("deal.even", duel_was_open=old.duellists)


@states("deck")
def test_the_agreed_deck_is_dealt(game):
    game.cast(2)
    deck = game.deck(game.number(len(game.players), 90))
    assert game.deal(game.players, deck).all_cards == cards(deck)
    game.reached("deck", not_the_default=len(deck) != 76, twins=deck.count(INWARD) > 1)


@states("player-count")
def test_two_to_ten_can_play(game):
    deck = game.deck(game.number(11, 40))
    for count in range(2, 11):
        table = game.deal(NAMES[:count], deck)
        assert len(table.with_draw_pile) == count
        game.reached("player-count", two=len(table.players) == 2, ten=len(table.players) == 10)
    for count in 1, 11:
        with pytest.raises(Crashed, match="InvalidTable"):
            game.deal(NAMES[:count], deck)


@states("first-player")
def test_the_agreed_player_flips_first(game):
    [first] = game.cast(1)
    for table in game.deal(game.players, game.deck(20), turn=first), game.start(first):
        assert table.turn == first
        assert table.flip(first).flipped(first)
    game.reached("first-player", not_the_first_seat=first != game.players[0])
