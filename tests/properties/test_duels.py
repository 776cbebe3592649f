"""What starts a duel, and the race for the totem."""

from tests.properties.situations import INWARD, KNOT, OUTWARD, PLAIN, RING, STAR
from tests.properties.stating import states


@states("duel.causes")
def test_only_equal_symbols_and_arrows_in_make_duellists(game):
    players = game.cast(2, up_to=5)
    plan = {player: game.pick([STAR, RING, STAR, KNOT, PLAIN]) for player in players}
    plan |= dict.fromkeys(game.some(players[-1:]), OUTWARD)
    table = game.joint_flip(plan)
    assert table.duellists == table.with_equal_symbols()
    assert game.joint_flip(plan | {players[0]: INWARD}).duellists == set(game.players)
    game.reached(
        "duel.causes", nobody=not table.duellists, some=set() < table.duellists < table.active
    )


@states("nobody-can-flip")
def test_sudden_death_opens_when_nobody_can_flip_and_no_duel_is_open(game):
    player, rival = game.cast(2)
    assert game.last_flip(STAR, shows={rival: STAR}).duellists == {player, rival}
    table = game.last_flip()
    assert table.duellists == set(game.players)
    winner = game.pick(game.players)
    after = table.take(winner)
    assert after.pot == sorted(table.pot + table.discard[winner])
    game.reached("nobody-can-flip", stuck=not table.with_draw_pile | table.with_equal_symbols())


@states("duel.race")
def test_whichever_duellist_takes_the_totem_wins(game):
    duellists = game.cast(2, up_to=4)
    duel = game.duel(*duellists)
    for winner in duellists:
        after = duel.take(winner)
        assert after.discard[winner] == []
        assert after.draw[winner] == duel.draw[winner]
    game.reached("duel.race", match=duel.with_equal_symbols(), arrows=not duel.with_equal_symbols())


@states("totem.last-holder", "struggle")
def test_a_duel_goes_on_until_one_player_is_left_holding_the_totem(game):
    winner, rival = game.cast(2)
    table = duel = game.duel(winner, rival)
    tuggers = [game.pick(duel.duellists) for _ in range(game.number(1, 4))]
    for player in tuggers:
        table = table.touch(player)
        assert table.is_unchanged and not table.has_pending_penalty()
    after, without_struggle = table.take(winner), duel.take(winner)
    assert (after.draw, after.discard) == (without_struggle.draw, without_struggle.discard)
    game.reached("totem.last-holder", first_to_touch_lost=tuggers[0] != winner)
    game.reached("struggle", several_tugged=len(set(tuggers)) > 1)
