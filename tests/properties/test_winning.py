"""Who has finished, and when the game is over."""

from tests.properties.situations import INWARD, OUTWARD, PLAIN, RING, STAR
from tests.properties.stating import states


@states("win.no-cards")
def test_the_first_player_with_neither_pile_wins(game):
    player, rival = game.cast(2)
    for last in [], [player]:
        before = game.duel(player, rival, last=last, places=1)
        after = before.take(player)
        has_cards = bool(after.draw[player] or after.discard[player])
        assert before.ranking == [] and not before.over
        assert after.ranking == ([] if has_cards else [{player}])
        assert after.over != has_cards
        game.reached("win.no-cards", won=after.over, not_yet=has_cards)


@states("last-card")
def test_flipping_the_last_card_wins_nothing(game):
    player, rival = game.cast(2)
    for card in PLAIN, STAR, INWARD, OUTWARD:
        table = game.start(player, flips={player: [card]}, shows={rival: STAR}, last=[player])
        after = table.flip(player)
        assert after.ranking == [] and not after.over
        game.reached("last-card", draw_pile_emptied=not after.draw[player])


@states("win-by-foul", "shared-place")
def test_those_whose_last_cards_an_offender_takes_finish_together(game):
    offender, *lucky = game.cast(2, up_to=4)
    before = game.start(offender, last=lucky, places=game.number(1, 3))
    after = before.touch(offender)
    assert after.ranking == [set(before.players) - before.with_draw_pile]
    game.reached("win-by-foul", someone_finished=after.ranking)
    game.reached("shared-place", several_finished=len(after.ranking[0]) > 1)


@states("win.further-places")
def test_the_players_may_play_on_for_further_places(game):
    first, loser, second, _ = game.cast(4, in_a_row=4)
    plan = {"flips": {first: [STAR], loser: [RING], second: [RING]}, "shows": {loser: STAR}}
    for places in 1, 2, 3:
        table = game.start(first, last=[first, second], places=places, **plan)
        table = table.flip(first).take(first)
        assert table.ranking == [{first}] and table.over == (places == 1)
        if not table.over:
            table = table.flip(loser).flip(second).take(second)
            assert table.ranking == [{first}, {second}] and table.over == (places == 2)
    game.reached("win.further-places", second_place=len(table.ranking) > 1)


@states("further-places", "nobody-can-flip")
def test_play_goes_on_until_the_places_are_filled_or_one_player_is_left(game):
    game.cast(2)
    places, order = game.number(1, len(game.players) + 1), game.shuffled(game.players)
    table = game.last_flip(places=places)
    for winner in order[: min(places, len(order) - 1)]:
        assert not table.over
        table = table.take(winner).place(winner)
    assert table.over
    assert table.ranking == [{winner} for winner in order[:-1][:places]]
    game.reached("nobody-can-flip", once_for_each_place=len(table.ranking) > 1)
    game.reached("further-places", players_ran_out=places >= len(order))


@states("further-places")
def test_each_player_in_a_shared_place_counts_and_then_plays_no_part(game):
    offender, _, *lucky = game.cast(4, up_to=6)
    finished = set(game.players) - set(game.parts) | set(lucky)
    for places in len(finished), len(finished) + 1:
        after = game.start(offender, last=finished, places=places).touch(offender)
        assert after.over == (places == len(finished))
        assert after.touch(game.pick(finished)).refused
        game.reached("further-places", filled=after.over, not_filled=not after.over)
