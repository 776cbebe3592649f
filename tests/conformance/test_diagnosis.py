import pytest

from jungle_speed.conformance.findings.diagnosis import diagnose
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import load_suite
from jungle_speed.protocol.local import LocalAdapter
from jungle_speed.variants.faults import FAULTS
from jungle_speed.variants.readings import READINGS, rules_with
from tests.suite.free_adapter import FreeAdapter

SUITE = load_suite()


class Free(LocalAdapter):
    """Follows these readings, and uses every freedom of the protocol."""

    def __init__(self, readings):
        super().__init__()
        self.ask = FreeAdapter(3, readings).ask


def named(adapter):
    return {seen.reading for seen in diagnose(run_suite(SUITE, adapter), adapter)}


@pytest.mark.parametrize("reading", READINGS)
def test_each_reading_is_named_rightly_and_alone(reading):
    assert named(LocalAdapter(rules_with([reading]))) == {reading}
    assert named(Free([reading])) == {reading}


@pytest.mark.parametrize(
    "readings",
    [
        {"odd-cards-stay", "loser-before-winner"},
        {"own-pile-too", "only-first-penalised"},
        READINGS.keys() - {"gone-card-calls-nothing"},
    ],
    ids=["sharing", "penalty", "all"],
)
def test_several_readings_are_all_named(readings):
    assert named(Free(readings)) == readings


def test_a_reading_is_named_beside_an_unrelated_bug():
    bug = next(fault.rules for fault in FAULTS.values() if fault.rule == "deal.even")
    both = type("Both", (READINGS["own-pile-too"], bug), {})
    assert named(LocalAdapter(both)) == {"own-pile-too"}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_plain_bug_is_a_plain_failure(fault):
    assert named(LocalAdapter(fault.rules)) == set()
