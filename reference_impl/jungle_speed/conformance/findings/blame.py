"""Groups failures by the clause most likely at fault, so that one bug reads as one bug.

Every reply is compared in full, so one bug fails scenarios of many clauses. A rule is suspect
when it is at work in the scenarios that fail and seldom in those that pass (the Ochiai measure
of fault localisation). A ruling counts for the clause that it is printed under.
"""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

from ...protocol.reference import Reference
from ...spec.ruleset import published
from ..running.runner import Result, Run, simplicity

# These set the turn and nothing else, and always come with a clause that moves cards.
_SET_THE_TURN = {
    "turn.clockwise", "match.loser-starts", "match.nearest-starts",
    "inward.winner-starts", "outward.next-starts", "foul.offender-starts",
}  # fmt: skip
_TURN_BONUS = 0.3


class Group(NamedTuple):
    """`clause` is None where no rule is at work. The result to read comes first."""

    clause: str | None
    results: list[Result]


class _Failed(NamedTuple):
    result: Result
    suspects: set[str]
    only_the_turn: bool


def group_failures(run: Run) -> list[Group]:
    failed = {r.scenario.id: r for r in run.results if r.status == "failed"}
    if not failed:
        return []
    groups: dict[str | None, list[Result]] = {}
    for seen in run.readings:
        for name in failed.keys() & seen.scenarios:
            groups.setdefault(_clause_of(seen.ambiguity), []).append(failed.pop(name))
    passed = [result for result in run.results if result.status == "passed"]
    tagged = _count(result.scenario.rules for result in passed)
    at_work = _count(set(result.scenario.rules).union(*_at_work(result)) for result in passed)
    left = [_examine(result) for result in failed.values()]
    while left:
        rule = _prime_suspect(left, tagged, at_work)
        blamed = [each.result for each in left if rule is None or rule in each.suspects]
        groups.setdefault(rule and _clause_of(rule), []).extend(blamed)
        left = [each for each in left if rule is not None and rule not in each.suspects]
    for clause, results in groups.items():
        results.sort(
            key=lambda r: (clause not in r.scenario.clauses, simplicity(r.case), r.scenario.id)
        )
    found = [Group(clause, results) for clause, results in groups.items()]
    return sorted(found, key=lambda group: min(simplicity(r.case) for r in group.results))


def _prime_suspect(
    failed: list[_Failed], passed_tagged: Counter[str], passed_at_work: Counter[str]
) -> str | None:
    at_work = _count(each.suspects for each in failed)
    tagged = _count(each.suspects.intersection(each.result.scenario.rules) for each in failed)
    turn_only = _count(each.suspects for each in failed if each.only_the_turn)

    def suspicion(rule: str) -> float:
        score = _ochiai(at_work[rule], passed_at_work[rule])
        score += _ochiai(tagged[rule], passed_tagged[rule])
        if _clause_of(rule) in _SET_THE_TURN:
            score *= 1 + _TURN_BONUS * turn_only[rule] / at_work[rule]
        return score

    return max(sorted(at_work), key=suspicion, default=None)


def _examine(result: Result) -> _Failed:
    assert result.failure
    at_work, reached, tags = _at_work(result), len(result.exchange), set(result.scenario.rules)
    # A rule that the scenario only gets to later cannot be the cause.
    later = set[str]().union(*at_work[reached:]).difference(*at_work[:reached])
    suspects = (tags - later).union(at_work[reached - 1], *at_work[1:reached]) or tags
    if "turn" not in result.failure.aspects:
        suspects = {r for r in suspects if _clause_of(r) not in _SET_THE_TURN} or suspects
    return _Failed(result, suspects, result.failure.aspects == ["turn"])


def _at_work(result: Result) -> list[set[str]]:
    """For each request of the scenario, the rules that the reference applies."""
    reference = Reference()
    return [
        set()
        if reference.play(request)
        else {rule for each in reference.game.happenings for rule in each.under}
        for request in result.case.script.requests
    ]


def _clause_of(rule: str) -> str:
    ambiguity = published().ambiguities.get(rule)
    return ambiguity.clauses[0] if ambiguity else rule


def _count(sets: Iterable[Iterable[str]]) -> Counter[str]:
    return Counter(rule for rules in sets for rule in rules)


def _ochiai(failed: int, passed: int) -> float:
    return failed / sqrt(failed + passed) if failed else 0
