"""How well `check` names the faults of programs that have several."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from jungle_speed.conformance.findings.blame import clause_of
from jungle_speed.conformance.findings.diagnosis import diagnose
from jungle_speed.conformance.running.results import Finding
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import Case, load_suite
from jungle_speed.protocol.local import LocalAdapter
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
    for names in mixes(faults, PROGRAMS):
        wanted = [clauses_of(faults[name][0]) for name in names]
        found = [each.clause for each in findings([faults[name] for name in names], suite)]
        counts["named"] += sum(not clauses.isdisjoint(found) for clauses in wanted)
        counts["findings"] += len(found)
        counts["wrong"] += sum(all(clause not in each for each in wanted) for clause in found)
    alone = [(rule, findings([(rule, rules)], suite)) for rule, rules in faults.values()]
    exact = sum(len(found) == 1 and found[0].clause in clauses_of(rule) for rule, found in alone)
    return {"faults": len(faults), "alone": exact, **counts}


def mixes(faults: Mapping[str, Fault], count: int) -> Iterator[list[str]]:
    """Five faults of five clauses. No two replace one piece, where one would undo the other."""
    random = Random(0)
    while count:
        names = random.sample(sorted(faults), 5)
        pieces = [p for n in names for p, code in vars(faults[n][1]).items() if callable(code)]
        if len({clause_of(faults[n][0]) for n in names}) == 5 and len({*pieces}) == len(pieces):
            count -= 1
            yield names


def findings(faults: Sequence[Fault], suite: Sequence[Case]) -> list[Finding]:
    program = LocalAdapter(combined(*(rules for _, rules in faults)))
    return diagnose(run_suite(suite, program), program)


def clauses_of(rule: str) -> set[str | None]:
    ambiguity = published().ambiguities.get(rule)
    return {*ambiguity.clauses} if ambiguity else {rule}
