"""Bugs that no seeded fault matches are blamed on one rule, even where they show late."""

import random

import pytest

from jungle_speed.conformance.findings.diagnosis import diagnose
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import load_suite
from jungle_speed.protocol.local import LocalAdapter
from jungle_speed.protocol.messages import Piles
from jungle_speed.rules.referee import Referee

SUITE = load_suite()


class CountdownNeverEnds(Referee):
    def flip_together(self, caller, flippers):
        super().flip_together(caller, flippers)
        self.caller = caller


class ArrowsOutIgnoredInDuel(Referee):
    def call_countdown(self, seat):
        if not self.duellists():
            super().call_countdown(seat)


class PlacerGetsTurn(Referee):
    def resume(self, seat):
        super().resume(seat)
        self.turn = seat if self.draw[seat] else self.turn


class PlayerToGoMayTouch(Referee):
    def touch_outside_duel(self, seat):
        return None if seat == self.turn else super().touch_outside_duel(seat)


class PotIsLost(Referee):
    def lift_pot(self):
        self.pot = []
        return []


class OnlyTopCardIsLifted(Referee):
    def lift_discards(self, *seats):
        return [self.discard[seat].pop(0) for seat in seats if self.discard[seat]]


class PileIsCopiedToPot(Referee):
    def discard_to_pot(self, winner):
        self.pot += self.discard[winner]


class SuddenDeathTooSoon(Referee):
    def is_stuck(self):
        return len(self.flippers()) < 2 and not self.duellists()


class LastPlayerIsRanked(Referee):
    def end_if_decided(self):
        super().end_if_decided()
        if len(self.active) == 1:
            self.ranking.append(self.active[:])


class UnnamedHandIsTheOther(Referee):
    def flip_with_other_hand(self, seat, hand):
        return "foul-flip-other-hand" if self.hands[seat] not in (None, hand) else None


class TouchWinsArrowsIn(Referee):
    def wins_race(self, seat, *, left_holding):
        return super().wins_race(seat, left_holding=left_holding or self.inward_open)


@pytest.mark.parametrize(
    ("bug", "clause"),
    [
        (TouchWinsArrowsIn, "totem.last-holder"),
        (CountdownNeverEnds, "outward.countdown"),
        (ArrowsOutIgnoredInDuel, "outward.countdown"),
        (PlacerGetsTurn, "several.resume"),
        (PlayerToGoMayTouch, "foul.touch"),
        (PotIsLost, "table.pot"),
        (OnlyTopCardIsLifted, "table.discard-pile"),
        (PileIsCopiedToPot, "inward.to-pot"),
        (SuddenDeathTooSoon, "duel.causes"),
        (LastPlayerIsRanked, "win.further-places"),
        (UnnamedHandIsTheOther, "hand.one"),
    ],
)
def test_one_bug_is_one_finding(bug, clause):
    adapter = LocalAdapter(bug)
    assert [each.clause for each in diagnose(run_suite(SUITE, adapter), adapter, [])] == [clause]


class Erratic(LocalAdapter):
    """Spoils a part of one reply in four, with nothing that the protocol forbids."""

    def __init__(self, seed):
        super().__init__()
        self.random = random.Random(seed)

    def ask(self, request):
        reply, pick = super().ask(request), self.random.choice
        table = reply.table
        names, player = [p.name for p in table.players] + ["Nobody"], pick(table.players)
        slips = [
            (reply, "refused", None if reply.refused else "no"),
            (table, "turn", pick([None, *names])),
            (table, "duellists", self.random.sample(names, pick(range(len(names))))),
            (table, "ranking", pick([[], [[]], [names[:1]], [names]])),
            (table, "over", not table.over),
            (table, "pot", pick([[], ["star-red"]])),
            (table, "players", pick([[], table.players[1:], [*table.players, Piles("X", [], [])]])),
            (player, "draw", pick([[], player.draw[1:], player.draw[::-1], player.draw * 2])),
            (player, "discard", pick([[], player.discard[:1], [*player.discard, "?"]])),
        ]
        if self.random.random() < 0.25:
            setattr(*pick(slips))
        return reply


@pytest.mark.parametrize("seed", range(3))
def test_every_failure_of_an_erratic_program_stands_in_a_finding(seed):
    adapter = Erratic(seed)
    run = run_suite(SUITE, adapter)
    failed = {result.scenario.id for result in run.results if result.status != "passed"}
    assert len(failed) > 100
    assert failed == {name for finding in diagnose(run, adapter) for name in finding.scenarios}
