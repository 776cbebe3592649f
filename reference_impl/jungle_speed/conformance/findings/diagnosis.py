"""Names the other readings that an adapter follows, where the evidence leaves no doubt."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from ...protocol.breakage import Broken, NoHello
from ...protocol.messages import Peer
from ...protocol.reference import Reference
from ...spec.ruleset import published
from ...variants.readings import READINGS, rules_with
from ..running.oracle import agreement
from ..running.runner import Run, SeenReading, trimmed
from ..scenarios.script import Exchange
from ..scenarios.suite import Case, load_suite

Readings = frozenset[str]


def diagnose(run: Run, adapter: Peer) -> list[SeenReading]:
    """A reading is named when all of this holds, alongside any others that are named:

    it accounts for every reply to each of its witnesses, played to the end; it is needed for
    one of them; and nowhere in the run does the adapter follow the ruling in its place.
    """
    failures = {result.scenario.id: result.exchange for result in run.results if result.failure}
    witnessed: dict[str, list[Exchange]] = {}
    for name in READINGS:
        rules = rules_with([name])
        if any(agreement(each, rules) == len(each) > agreement(each) for each in failures.values()):
            try:
                cases = [case for case in _witnesses(name) if not case.beyond(run.hello)]
                witnessed[name] = [_play_to_the_end(case, adapter) for case in cases]
            except (Broken, NoHello):
                continue
    passed = [result.case for result in run.results if result.status == "passed"]
    for size in range(len(witnessed), 0, -1):
        for names in map(frozenset, combinations(witnessed, size)):
            if all(_is_shown(name, names, witnessed[name]) for name in names) and not any(
                _is_contradicted(name, names, passed, list(failures.values())) for name in names
            ):
                return _report(names, failures)
    return []


def _is_shown(name: str, names: Readings, witnesses: Sequence[Exchange]) -> bool:
    rules, without = rules_with(names), rules_with(names - {name})
    return all(agreement(each, rules) == len(each) for each in witnesses) and any(
        agreement(each, without) < len(each) for each in witnesses
    )


def _is_contradicted(
    name: str, names: Readings, passed: Sequence[Case], failures: Sequence[Exchange]
) -> bool:
    rules, without = rules_with(names), rules_with(names - {name})
    return any(agreement(each, without) > agreement(each, rules) for each in failures) or any(
        case.script.play(Reference(rules)) and not case.script.play(Reference(without))
        for case in passed
    )


def _report(names: Readings, failures: dict[str, Exchange]) -> list[SeenReading]:
    return [
        SeenReading(
            ambiguity.id,
            reading.id,
            reading.symptom or "",
            [
                scenario
                for scenario, each in failures.items()
                if agreement(each, rules_with(names))
                == len(each)
                > agreement(each, rules_with(names - {reading.id}))
            ],
        )
        for ambiguity, reading in published().runnable
        if reading.id in names
    ]


def _play_to_the_end(case: Case, adapter: Peer) -> Exchange:
    return [(request, trimmed(adapter.ask(request))) for request in case.script.requests]


def _witnesses(name: str) -> list[Case]:
    reading = next(reading for _, reading in published().runnable if reading.id == name)
    return [_published_cases()[scenario] for scenario in reading.witnesses]


@cache
def _published_cases() -> dict[str, Case]:
    return {case.scenario.id: case for case in load_suite()}
