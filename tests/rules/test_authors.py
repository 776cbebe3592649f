"""The reference says which rule last wrote each part of the table."""

from jungle_speed import Player
from jungle_speed.rules.authors import Authored
from jungle_speed.rules.start import set_up


def writers(game, *parts):
    return [game.rules_behind(part)[0] for part in parts]


def test_a_match_is_won():
    players = [Player("Ada", ["star-red"]), Player("Bo", ["knot-red"], ["star-blue"])]
    game = set_up(players, ["eye-red"], "Ada", 1, Authored)
    assert writers(game, "turn") == ["first-player"] and game.rules_behind("pot") == []
    game.flip(0)
    parts = ("draw", 0), ("discard", 0), "turn", "duellists"
    assert writers(game, *parts) == ["turn.flip", "turn.flip", "turn.clockwise", "match.two"]
    game.take(0)
    assert game.rules_behind(("draw", 1))[:2] == ["pile-order", "match.loser-takes"]
    assert writers(game, ("discard", 0), ("discard", 1), "pot") == ["match.loser-takes"] * 3
    # Bo had the turn already, but it is the loser's now.
    assert writers(game, "turn", "ranking", "over") == [
        "match.loser-starts",
        "win.no-cards",
        "win.further-places",
    ]


def test_a_penalty_ends_arrows_in():
    players = [Player("Ada", ["inward", "eye-red"]), Player("Bo", ["knot-red"])]
    game = set_up(players, [], "Ada", 1, Authored)
    game.flip(0)
    assert writers(game, "duellists") == ["inward.duel"]
    game.foul(1, "kick")
    game.enforce()
    assert writers(game, ("discard", 0), "turn", "duellists") == [
        "foul.penalty",
        "foul.offender-starts",
        "penalty-ends-duels",
    ]
