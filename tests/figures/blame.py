"""How well `check` names the faults of programs that have several."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from jungle_speed.conformance.findings.blame import clause_of
from jungle_speed.conformance.findings.diagnosis import diagnose
from jungle_speed.conformance.running.results import Finding
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import Case, load_suite
from jungle_speed.protocol.breakage import Broken
from jungle_speed.protocol.local import LocalAdapter
from jungle_speed.protocol.messages import Reply
from jungle_speed.rules.referee import Referee, combined
from jungle_speed.spec.ruleset import published
from jungle_speed.variants.faults import FAULTS

from . import unseen_faults

PROGRAMS = 100
Fault = tuple[str, type[Referee]]  # The rule that it breaks, and the rules with it.


def measure_blame() -> dict[str, Any]:
    seeded = {name: (fault.rule, fault.rules) for name, fault in FAULTS.items()}
    sets = {"unseen": unseen_faults.FAULTS, "seeded": seeded}
    sets["both"] = {**sets["unseen"], **{f"seeded {name}": each for name, each in seeded.items()}}
    suite = load_suite()
    return {"programs": PROGRAMS, **{name: score(faults, suite) for name, faults in sets.items()}}


def score(faults: Mapping[str, Fault], suite: Sequence[Case]) -> dict[str, int]:
    counts = dict.fromkeys(("named", "findings", "wrong"), 0)
    for names in mixes(faults, suite, PROGRAMS):
        wanted = [clauses_of(faults[name][0]) for name in names]
        found = [each.clause for each in findings([faults[name] for name in names], suite)]
        counts["named"] += sum(not clauses.isdisjoint(found) for clauses in wanted)
        counts["findings"] += len(found)
        counts["wrong"] += sum(all(clause not in each for each in wanted) for clause in found)
    alone = [(rule, findings([(rule, rules)], suite)) for rule, rules in faults.values()]
    exact = sum(len(found) == 1 and found[0].clause in clauses_of(rule) for rule, found in alone)
    return {"faults": len(faults), "alone": exact, **counts}


def mixes(faults: Mapping[str, Fault], suite: Sequence[Case], count: int) -> Iterator[list[str]]:
    """Five faults of five clauses, of which each changes some reply beside the other four."""
    random = Random(0)
    while count:
        names = random.sample(sorted(faults), 5)
        rules = [faults[name][1] for name in names]
        if len({clause_of(faults[name][0]) for name in names}) == 5 and all(
            _shows(each, rules, suite) for each in rules
        ):
            count -= 1
            yield names


def _shows(fault: type[Referee], faults: list[type[Referee]], suite: Sequence[Case]) -> bool:
    both = combined(*faults), combined(*(each for each in faults if each is not fault))
    return any(_replies(case, both[0]) != _replies(case, both[1]) for case in suite)


def _replies(case: Case, rules: type[Referee]) -> list[Reply]:
    program, replies = LocalAdapter(rules), []
    with suppress(Broken):
        for request in case.script.requests:
            replies.append(program.ask(request))
    return replies


def findings(faults: Sequence[Fault], suite: Sequence[Case]) -> list[Finding]:
    program = LocalAdapter(combined(*(rules for _, rules in faults)))
    return diagnose(run_suite(suite, program), program)


def clauses_of(rule: str) -> set[str | None]:
    ambiguity = published().ambiguities.get(rule)
    return {*ambiguity.clauses} if ambiguity else {rule}
