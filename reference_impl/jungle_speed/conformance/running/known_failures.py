"""The known-failures file: one scenario id on a line, and comments after #."""

from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from ...spec.files import FileError, opening, place, read_text
from ..scenarios.suite import Case, suggest
from .results import Run

HEADER = "# jungle-speed known failures: one scenario id on a line. Text after # is a comment."
MOST_ENTRIES = 100_000
_HINTS = 20  # Finding a likely id is slow.


class KnownFailures:
    def __init__(self, path: Path, *, must_exist: bool = True) -> None:
        self.path = path
        text = read_text(path) if must_exist or opening(path) else ""
        self.lines = text.removesuffix("\n").split("\n") if text.strip() else [HEADER]
        self.entries: dict[int, str] = {}
        for number, line in enumerate(self.lines, 1):
            words = line.partition("#")[0].split()
            if len(words) > 1:
                raise FileError(
                    path, number, "give one scenario id on a line, and comments after #"
                )
            if words:
                self.entries[number] = words[0]
            if len(self.entries) > MOST_ENTRIES:
                raise FileError(path, number, f"is past the limit of {MOST_ENTRIES:,} ids")

    @cached_property
    def ids(self) -> set[str]:
        return set(self.entries.values())

    def check_is_ours(self, existing: Collection[str]) -> None:
        if self.entries and HEADER not in self.lines and self.ids.isdisjoint(existing):
            raise FileError(self.path, None, "is not a list of known failures, so it is left alone")

    def stale(self, run: Run, existing: Collection[str]) -> dict[int, str]:
        """By line. An entry whose scenario was skipped or not selected is not stale."""
        passed = {result.scenario.id for result in run.results if result.status == "passed"}
        found: dict[int, str] = {}
        for number, name in self.entries.items():
            if name in passed:
                found[number] = f"{place(self.path, number)}: remove this line: {name} now passes"
            elif name not in existing:
                hint = suggest(name, existing) if len(found) < _HINTS else ""
                problem = f"there is no scenario {name}{hint}"
                found[number] = f"{place(self.path, number)}: remove this line: {problem}"
        return found

    def excuse_newer(self, run: Run, suite: Iterable[Case]) -> None:
        """A list that was complete stays so when a later release adds scenarios for its causes."""
        age = max((_release(case) for case in suite if case.scenario.id in self.ids), default=None)
        failing = [result for result in run.results if result.status in ("failed", "error")]
        if age is None or any(_release(result.case) <= age for result in failing):
            return
        new_causes = [f.scenarios for f in run.findings if self.ids.isdisjoint(f.scenarios)]
        for result in failing:
            if not any(result.scenario.id in scenarios for scenarios in new_causes):
                result.status = "known"
                run.newer += 1

    def updated(self, run: Run, existing: Collection[str]) -> str:
        """The file less its stale entries and with the new failures; comments are kept."""
        stale = self.stale(run, existing)
        kept = [line for number, line in enumerate(self.lines, 1) if number not in stale]
        failing = {result.scenario.id for result in run.results if result.failure or result.broken}
        return "\n".join([*kept, *sorted(failing - self.ids)]) + "\n"


def _release(case: Case) -> list[tuple[int, str]]:
    return [(len(part), part) for part in case.scenario.since.split(".")]
