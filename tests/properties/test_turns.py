"""Flipping, whose turn it is, and hands."""

from tests.properties.situations import HANDS, STAR
from tests.properties.stating import states


@states("turn.flip")
def test_a_flip_moves_the_top_of_the_draw_pile_onto_the_discard_pile(game):
    [player] = game.cast(1, all_can_flip=True)
    before = game.start(player)
    after = before.flip(player)
    card, *rest = before.draw[player]
    assert after.draw[player] == rest
    assert after.discard[player] == [card, *before.discard[player]]
    assert after.changed == {player}
    game.reached("turn.flip", covers=before.discard[player], first=not before.discard[player])


@states("turn.flip")
def test_a_flip_is_that_of_the_player_named_whatever_else_the_request_holds(game):
    game.cast(2, all_can_flip=True)
    game.players = game.shuffled(["Ann", "Anna", "ann", "JoAnn", '"Ann"'])
    player = game.pick(game.players)
    after = game.start(player).event("flip", player, note="by the window")
    assert after.flipped(player) and after.changed == {player}
    game.reached("turn.flip", not_the_first_seat=player != game.players[0])


@states("turn.clockwise")
def test_the_turn_goes_clockwise_round_the_table(game):
    [first] = game.cast(1, all_can_flip=True)
    table = game.start(first)
    for following in table.clockwise_after(first, table.players):
        table = table.flip(table.turn)
        assert table.turn == following
    game.reached("turn.clockwise", more_than_two=len(table.players) > 2)


@states("empty-draw")
def test_the_turn_goes_clockwise_to_the_next_player_with_a_card_to_flip(game):
    [player] = game.cast(1)
    table = game.start(player).flip(player)
    while following := table.next_to_flip_after(player):
        assert table.turn == following
        passed_over = table.clockwise_after(player, table.players).index(following)
        game.reached("empty-draw", one_passed_over=passed_over == 1, several=passed_over > 1)
        player, table = following, table.flip(following)


@states("empty-draw")
def test_a_player_with_no_draw_pile_still_duels_and_fouls(game):
    player, rival = game.cast(2)
    duel = game.match(player, rival, by=rival, last=[player])
    assert duel.duellists == {player, rival}
    assert duel.foul(player).is_foul_by(player)
    # With nothing to collect, the turn that the penalty gives them must move on.
    table = game.start(rival, last=[player], bare=set(game.players) - {player}, pot=0)
    after = table.touch(player)
    assert after.draw[player] or after.turn == table.next_to_flip_after(player)
    game.reached("empty-draw", no_draw_pile=not duel.draw[player] and not table.draw[player])


@states("hand.one", "which-hand")
def test_cards_are_flipped_with_the_hand_that_takes_the_totem(game):
    [player] = game.cast(1)
    own, other = game.shuffled(HANDS)
    table = game.arrows_in().take(player, own)
    assert table.flip(player, own).flipped(player)
    assert table.flip(player, other).is_foul_by(player)
    game.reached("hand.one", on_their_turn=table.turn == player)
    game.reached("which-hand", chosen_by_a_take=table.before.duellists)


@states("totem.other-hand")
def test_the_other_hand_must_not_touch_the_totem(game):
    player, rival = game.cast(2)
    own, other = game.shuffled(HANDS)
    duel = game.start(player, flips={player: [STAR]}, shows={rival: STAR}).flip(player, own)
    assert duel.touch(player, other).is_foul_by(player)
    assert duel.take(player, other).is_foul_by(player)
    assert duel.take(player, own).collected(rival)
    game.reached("totem.other-hand", by_a_duellist=player in duel.duellists)


@states("which-hand")
def test_the_first_hand_used_is_that_players_hand_for_the_game(game):
    player, someone = game.cast(2)
    own, other = game.shuffled(HANDS)
    table = game.quiet().touch(someone, other).foul(player).touch(player)
    table = table.event(game.pick(["touch", "take"]), player, hand=own)
    for _ in range(2):
        assert table.flip(player, own).flipped(player) and table.flip(player).flipped(player)
        table = table.flip(player, other)
        assert table.penalised(player)
    game.reached("which-hand", left=own == "left", right=own == "right")
