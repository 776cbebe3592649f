"""Each cause is named once, and a reading is named only where it is followed."""

import random

import pytest

from jungle_speed.conformance.findings.blame import clause_of
from jungle_speed.conformance.findings.diagnosis import diagnose, variants
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import load_suite, select
from jungle_speed.protocol.local import LocalAdapter
from jungle_speed.rules.referee import Referee, combined
from jungle_speed.spec.ruleset import published
from jungle_speed.variants.faults import FAULTS
from jungle_speed.variants.readings import READINGS, rules_with
from tests.suite.free_adapter import FreeAdapter

SUITE = load_suite()
RUNNABLE = {reading.id: ambiguity for ambiguity, reading in published().runnable}
each_reading = pytest.mark.parametrize("reading", RUNNABLE)

# Bugs that hide little else.
BUGS = [
    "bottom-card-left-behind", "caller-goes-again", "deal-stops-early", "first-win-ends-game",
    "foul-leaves-turn", "inward-leaves-turn", "kick-allowed", "loser-leaves-pot",
    "offender-leaves-pot", "peek-allowed", "pot-overwritten", "winners-neighbour-starts",
]  # fmt: skip


class Free(LocalAdapter):
    """Follows these readings, and uses every freedom of the protocol."""

    def __init__(self, readings):
        super().__init__()
        self.ask = FreeAdapter(3, readings).ask


def playing(*names):
    return LocalAdapter(
        combined(*(READINGS[name] if name in READINGS else FAULTS[name].rules for name in names))
    )


def check(adapter, declared=(), suite=SUITE, known=None):
    run = run_suite(suite, adapter, rules=rules_with(declared))
    run.declared, run.unselected = list(declared), len(SUITE) - len(suite)
    run.findings = diagnose(run, adapter, known)
    return run


def readings_in(run):
    return {finding.reading for finding in run.findings if finding.reading}


def unrelated_bugs(reading, count):
    sections = {clause.partition(".")[0] for clause in RUNNABLE[reading].clauses}
    bugs = {}
    for name in random.Random(reading).sample(BUGS, len(BUGS)):
        bugs.setdefault(FAULTS[name].rule.partition(".")[0], name)
    return [name for section, name in bugs.items() if section not in sections][:count]


@each_reading
def test_a_reading_is_named_alone(reading):
    (finding,) = check(Free([reading])).findings
    assert (finding.reading, finding.rule) == (reading, RUNNABLE[reading].id)
    assert finding.kind == ("text" if RUNNABLE[reading].basis == "inferred" else "reading")


@each_reading
def test_a_reading_is_named_among_three_unrelated_faults(reading):
    bugs = unrelated_bugs(reading, 3)
    assert len(bugs) == 3
    assert readings_in(check(playing(*bugs, reading))) == {reading}


@each_reading
def test_a_declared_reading_passes(reading):
    run = check(Free([reading]), [reading])
    assert (run.verdict, run.findings, run.counts["passed"]) == ("partial", [], len(SUITE))


@each_reading
def test_a_declared_reading_fails_beside_a_fault(reading):
    (bug,) = unrelated_bugs(reading, 1)
    run = check(playing(bug, reading), [reading])
    assert run.verdict == "fails"
    assert FAULTS[bug].rule in [finding.clause for finding in run.findings]


def test_a_bug_is_found_in_a_scenario_that_the_declared_reading_changes():
    adapter = playing("foul-leaves-turn", "own-pile-too")
    (result,) = check(adapter, ["own-pile-too"], select(SUITE, ["offender-keeps-own-pile"])).results
    assert (result.held, result.status) == (True, "failed")


def test_a_reading_that_is_declared_must_be_followed():
    (finding,) = check(LocalAdapter(), ["odd-cards-stay"]).findings
    assert (finding.kind, finding.reading) == ("declared", "odd-cards-stay")


@pytest.mark.parametrize(
    "readings",
    [
        {"odd-cards-stay", "loser-before-winner"},
        {"own-pile-too", "only-first-penalised"},
        {"spare-cards-leave", "one-big-duel", "same-caller", "clockwise-tie-break", "own-pile-too"},
    ],
    ids=["sharing", "penalty", "five"],
)
def test_several_readings_are_all_named(readings):
    run = check(Free(readings))
    assert readings_in(run) == readings and len(run.findings) == len(readings)


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_seeded_fault_gives_one_finding_on_its_own_clause(fault):
    findings = check(LocalAdapter(fault.rules)).findings
    findings = [each for each in findings if each.kind != "error"] or findings
    assert [finding.reading for finding in findings] == [fault.reading]
    assert findings[0].clause == clause_of(fault.rule) or findings[0].kind == "error"


@pytest.mark.parametrize(
    "bug",
    [
        "foul-leaves-turn",
        "no-restart",
        "no-second-countdown",
        "spare-cards-to-one-player",
        "offender-keeps-only-top",
        "last-flip-wins",
    ],
)
def test_a_bug_that_is_not_recognised_is_not_taken_for_a_reading(bug):
    run = check(playing(bug), known=[each for each in variants() if each.is_reading])
    assert readings_in(run) == set()
    assert [finding.clause for finding in run.findings] == [clause_of(FAULTS[bug].rule)]


def test_a_penalty_that_never_moves_the_turn_follows_no_reading():
    class KeepsTurn(FAULTS["foul-leaves-turn"].rules):
        def pass_turn(self, seat):
            self.turn = self.clockwise_after(seat, among=self.active)[0]

    findings = check(LocalAdapter(KeepsTurn)).findings
    assert [(each.clause, each.reading) for each in findings] == [("foul.offender-starts", None)]


def test_cards_that_always_go_on_top_are_one_finding():
    class OnTop(Referee):
        def put_under(self, seat, cards):
            self.draw[seat][:0] = cards

    assert [each.clause for each in check(LocalAdapter(OnTop)).findings] == ["match.loser-takes"]


def test_one_scenario_is_not_enough_to_name_a_reading():
    suite = select(SUITE, ["deal-one-spare"])
    assert readings_in(check(playing("spare-cards-to-one-player"), suite=suite)) == set()
    assert readings_in(check(playing("deal-every-card"), suite=suite)) == {"deal-every-card"}


def test_bugs_in_one_reply_are_blamed_on_the_clauses_that_wrote_each_part():
    adapter = playing("collected-on-top", "match-winner-starts", "offender-leaves-pot")
    found = {each.clause: each.what for each in check(adapter, known=[]).findings}
    assert found == {
        "match.loser-takes": "collected cards do not go under the draw pile after a take",
        "match.loser-starts": "the wrong player has the turn after a take",
        "foul.penalty": "the pot is wrong after a foul",
    }


@pytest.mark.parametrize(
    ("bug", "kind", "rule"),
    [
        ("bottom-card-left-behind", "text", "match.loser-takes"),  # The duel that stays follows.
        ("anyone-may-flip", "text", "foul.out-of-turn"),  # Not the penalty.
        ("no-second-countdown", "text", "outward.again"),  # Not the refusal.
        ("eyes-stay-closed", "text", "several.resume"),  # It shows only later.
        ("waits-for-empty-draw", "ruling", "empty-draw"),
    ],
)
def test_what_merely_follows_is_no_second_finding(bug, kind, rule):
    findings = check(playing(bug), known=[]).findings
    assert [(each.kind, each.rule) for each in findings] == [(kind, rule)]


def test_nonsense_for_a_table_is_diagnosed_without_a_crash():
    class Nonsense(Referee):
        def settle(self):
            self.draw, self.discard = [["?"] for _ in self.seats], [[""] for _ in self.seats]

    run = check(LocalAdapter(Nonsense))
    failed = {result.scenario.id for result in run.results if result.status != "passed"}
    assert failed == {name for finding in run.findings for name in finding.scenarios}


@pytest.mark.parametrize(
    ("bug", "said"), [("deal-keeps-hands", "the game before"), ("player-by-initial", "names")]
)
def test_a_bug_around_the_game_is_said_to_be_one(bug, said):
    (finding,) = check(playing(bug), known=[]).findings
    assert said in finding.what


@pytest.mark.parametrize(
    ("bug", "reading"),
    [("caller-goes-again", "same-caller"), ("match-winner-starts", "first-result-stands")],
)
def test_a_reading_is_named_beside_a_bug_in_the_same_turn(bug, reading):
    assert readings_in(check(playing(bug, reading))) == {reading}
