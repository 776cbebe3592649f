"""Groups failures by the clause most likely at fault, so that one bug reads as one bug.

Every reply is compared in full, so one bug fails scenarios of many clauses. A clause is
suspect when it is at work where replies go wrong and seldom where they go right (the Ochiai
measure of fault localisation).
"""

from collections import Counter
from math import sqrt
from typing import NamedTuple

from ..protocol.messages import Request
from ..protocol.reference import Reference
from ..spec.ruleset import published
from .expected import Aspect
from .runner import Result, Run, simplicity

# These set the turn and nothing else, and always come with a clause that moves cards.
_SET_THE_TURN = {
    "turn.clockwise", "match.loser-starts", "match.nearest-starts",
    "inward.winner-starts", "outward.next-starts", "foul.offender-starts",
}  # fmt: skip


class Group(NamedTuple):
    """`clause` is None for users' scenarios that name none. The one to read comes first."""

    clause: str | None
    results: list[Result]


def group_failures(run: Run) -> list[Group]:
    failed = {r.scenario.id: r for r in run.results if r.status == "failed"}
    if not failed:
        return []
    groups = []
    for seen in run.readings:
        if explained := [failed.pop(name) for name in seen.scenarios if name in failed]:
            groups.append(_group(published().ambiguities[seen.ambiguity].clauses[0], explained))
    passed = [result for result in run.results if result.status == "passed"]
    passed_tags = Counter(clause for result in passed for clause in result.scenario.clauses)
    passed_work = Counter(
        clause
        for result in passed
        for clause in set(result.scenario.clauses).union(*_at_work(result.case.script.requests))
    )
    suspects = {name: _suspects(result) for name, result in failed.items()}
    while failed:
        at_work = Counter(clause for name in failed for clause in sorted(suspects[name]))
        tagged = Counter(
            c for name, each in failed.items() for c in each.scenario.clauses if c in suspects[name]
        )
        suspicion = {
            clause: _ochiai(count, passed_work[clause])
            + _ochiai(tagged[clause], passed_tags[clause])
            for clause, count in at_work.items()
        }
        clause = max(suspicion, key=suspicion.__getitem__, default=None)
        names = [name for name in failed if clause is None or clause in suspects[name]]
        groups.append(_group(clause, [failed.pop(name) for name in names]))
    return sorted(groups, key=lambda group: min(simplicity(r.case) for r in group.results))


def _ochiai(failed: int, passed: int) -> float:
    return failed / sqrt(failed + passed) if failed else 0


def _group(clause: str | None, results: list[Result]) -> Group:
    results.sort(
        key=lambda result: (clause not in result.scenario.clauses, simplicity(result.case))
    )
    return Group(clause, results)


def _suspects(result: Result) -> set[str]:
    assert result.failure
    at_work, reached = _at_work(result.case.script.requests), len(result.exchange)
    # A clause that the scenario only gets to later cannot be the cause.
    later = set[str]().union(*at_work[reached:]).difference(*at_work[:reached])
    suspects = at_work[reached - 1] | set(result.scenario.clauses) - later
    return _able_to_cause(result.failure.aspects, suspects or set(result.scenario.clauses))


def _able_to_cause(aspects: list[Aspect], clauses: set[str]) -> set[str]:
    able = clauses & _SET_THE_TURN if aspects == ["turn"] else clauses - _SET_THE_TURN
    return able or clauses


def _at_work(requests: list[Request]) -> list[set[str]]:
    """For each request, the clauses that the reference applies."""
    reference = Reference()
    return [
        set()
        if reference.play(request)
        else {rule for each in reference.game.happenings for rule in each.under if "." in rule}
        for request in requests
    ]
