"""Runs the suite on each mutant, and checks the reason given for each that survives."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from ...conformance.fuzz import Fuzzer
from ...conformance.suite import Case, load_suite
from ...protocol.local import LocalAdapter
from ...spec.yaml_file import load
from .mutants import Mutant, all_mutants
from .scope import SCOPE

GAMES = 1000
UNEXPLAINED = "unexplained"


class Explanation(Struct, forbid_unknown_fields=True):
    reason: str
    changes: dict[str, list[str]]  # By function.


def measure_mutation(mutants: Iterable[Mutant] | None = None, games: int = GAMES) -> dict[str, Any]:
    """By default, every mutant. A survivor must also keep step through `games` random games."""
    cases, known = load_suite(), reasons()
    tried = list(all_mutants() if mutants is None else mutants)
    survivors = [mutant for mutant in tried if not is_killed(mutant, cases)]
    return {
        "mutants": len(tried),
        "killed": len(tried) - len(survivors),
        "scope": SCOPE,
        "games": games,
        "survivors": [
            {
                "file": mutant.file,
                "function": mutant.name,
                "change": mutant.change,
                "reason": _reason(mutant, known, games),
            }
            for mutant in survivors
        ],
    }


def reasons() -> dict[tuple[str, str], str]:
    """By function and change."""
    entries = load(Path(__file__).with_name("survivors.yaml"), list[Explanation])
    return {
        (function, change): each.reason
        for each in entries
        for function, changes in each.changes.items()
        for change in changes
    }


def is_killed(mutant: Mutant, cases: list[Case]) -> bool:
    """The scenario that kills moves to the front, since it will likely kill the next mutant too."""
    for position, case in enumerate(cases):
        try:
            failed = case.script.play(mutant) is not None
        except Exception:  # A mutant may crash in any way, and `check` counts that as an error.
            failed = True
        if failed:
            cases.insert(0, cases.pop(position))
            return True
    return False


def _reason(mutant: Mutant, known: dict[tuple[str, str], str], games: int) -> str:
    adapter = LocalAdapter()
    adapter.peer = mutant
    if finding := next(Fuzzer(adapter, seed=0).findings(games), None):
        difference = finding.problems[0]
        return f"{UNEXPLAINED}: it changes behaviour, so a scenario is missing ({difference})"
    return known.get((mutant.name, mutant.change), UNEXPLAINED)
