"""Each claim of the explorer can fail."""

from itertools import count

import pytest

from jungle_speed.audit.explore import Explorer, SmallTable
from jungle_speed.rules.referee import Referee

TABLE = SmallTable(2, ("star", "star", "inward", "outward"))


class LosesThePot(Referee):
    def lift_pot(self):
        return super().lift_pot()[1:]


class Crashes(Referee):
    def keep_countdown(self, caller):
        raise KeyError(caller)

    def winner_starts(self, winner):
        raise KeyError(winner)


class Dithers(Referee):
    calls = count()

    def loser_starts(self, winner, loser):
        self.turn = next(self.calls) % 2


class RefusesLate(Referee):
    def flip_all(self):
        self.turn = 1
        super().flip_all()


class NeverEnds(Referee):
    def end_if_decided(self):
        pass


@pytest.mark.parametrize(
    ("rules", "claim"),
    [
        (LosesThePot, "cards are not conserved"),
        (Crashes, "an event has no outcome"),
        (Dithers, "an event has two outcomes"),
        (RefusesLate, "a refusal changes the game"),
        (NeverEnds, "the game is stuck"),
    ],
)
def test_a_flaw_is_found(rules, claim):
    assert Explorer(TABLE, rules).explore(100_000).flaw.claim.startswith(claim)


def test_a_state_is_stored_whole():
    explorer = Explorer(TABLE)
    assert explorer.explore(100_000).flaw is None
    stored = {"draw", "discard", "pot", "offenders", "ranking", "active", "turn", "inward_open"}
    stored |= {"caller", "restart_owed", "over"}
    constant = {"names", "seats", "places", "hands", "happenings", "breach"}
    assert vars(Referee("AB", 1)).keys() == stored | constant
