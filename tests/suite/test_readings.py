"""Text scenarios lean on no ruling, and witnesses show where a reading leaves its ruling."""

import pytest

from jungle_speed.protocol.reference import Reference
from jungle_speed.spec.ruleset import published
from jungle_speed.variants.readings import READINGS, rules_with
from tests.suite.free_adapter import FreeAdapter
from tests.suite.published import cases, failures

RUNNABLE = {reading.id: (ambiguity, reading) for ambiguity, reading in published().runnable}
each_reading = pytest.mark.parametrize("name", READINGS)


def witnesses(name):
    return [cases()[scenario] for scenario in RUNNABLE[name][1].witnesses]


def outcomes(case, peer):
    """The replies to the very end, less all that is free."""
    seen = []
    for request in case.script.requests:
        reply = peer.ask(request)
        table = reply.table
        sizes = [len(player.draw) for player in table.players]
        seen.append(
            (
                reply.refused is None,
                sorted(sizes) if request["op"] == "deal" else sizes,
                [player.discard for player in table.players],
                len(table.pot),
                [sorted(place) for place in table.ranking],
                table.over or sorted(table.duellists),
            )
        )
    return seen


@pytest.mark.parametrize("name", [n for n in READINGS if RUNNABLE[n][0].basis != "inferred"])
def test_text_scenarios_pass_under_every_reading_that_the_text_allows(name):
    assert failures(FreeAdapter(readings=[name]), "text") == []


@each_reading
def test_the_first_witness_parts_ways_at_its_last_event(name):
    first, exchange = witnesses(name)[0], []
    assert first.script.play(Reference(rules_with([name])), exchange)
    assert len(exchange) == len(first.script.requests)
    assert RUNNABLE[name][0].id in first.scenario.rulings


@each_reading
def test_witnesses_include_a_near_miss(name):
    assert 3 <= len(witnesses(name)) <= 6
    assert not all(case.script.play(Reference(rules_with([name]))) for case in witnesses(name))


@each_reading
def test_witnesses_tell_a_reading_from_every_other(name):
    def passed(reading):
        return [not case.script.play(Reference(rules_with([reading]))) for case in witnesses(name)]

    assert [other for other in READINGS if passed(other) == passed(name)] == [name]


@each_reading
def test_under_its_reading_a_witness_depends_on_no_free_choice(name):
    for case in witnesses(name):
        plain = outcomes(case, Reference(rules_with([name])))
        for seed in range(8):
            assert outcomes(case, FreeAdapter(seed, [name])) == plain, case.scenario.id
