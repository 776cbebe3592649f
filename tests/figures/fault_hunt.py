"""Sets `check` and `fuzz` on each seeded fault, and records how they do."""

from statistics import median
from typing import Any

from jungle_speed.conformance.findings.blame import group_failures
from jungle_speed.conformance.fuzzing.fuzz import Fuzzer
from jungle_speed.conformance.fuzzing.shrink import first_difference
from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import load_suite
from jungle_speed.protocol.local import LocalAdapter
from jungle_speed.spec.ruleset import published
from jungle_speed.variants.faults import FAULTS

GAMES = 1000


def measure_faults() -> dict[str, Any]:
    suite, ambiguities = load_suite(), published().ambiguities
    games, steps, missed = [], [], []
    caught = with_failures = named_first = one_group = 0
    for fault in FAULTS.values():
        run = run_suite(suite, LocalAdapter(fault.rules))
        caught += any(
            fault.rule in each.scenario.rules for each in run.results if each.failure or each.broken
        )
        if groups := group_failures(run):
            own = ambiguities[fault.rule].clauses if fault.rule in ambiguities else [fault.rule]
            with_failures += 1
            named_first += groups[0].clause in own
            one_group += len(groups) == 1
        found = first_difference(Fuzzer(LocalAdapter(fault.rules), seed=0), GAMES)
        if found and found.fair:
            games.append(found.game)
            steps.append(found.steps)
        else:
            missed.append(fault.id)
    return {
        "faults": len(FAULTS),
        "from_field": sum(fault.from_field for fault in FAULTS.values()),
        "caught_by_own_scenario": caught,
        "with_wrong_replies": with_failures,
        "own_clause_first": named_first,
        "one_group": one_group,
        "fuzz_limit": GAMES,
        "fuzz_missed": missed,
        "fuzz_games": {"median": median(games), "most": max(games)},
        "fuzz_steps": {"median": median(steps), "most": max(steps)},
    }
