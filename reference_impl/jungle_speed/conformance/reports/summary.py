"""A run as a person reads it in a terminal. The findings come last, to stay in view."""

from collections.abc import Callable, Iterator
from itertools import groupby

from ...protocol.text import counted, printable
from ..running.results import Finding, Result, Run
from . import sentences

Line = tuple[str, str]  # Text, and its style on a terminal.

_STYLES = {"conforms": "bold green", "partial": "bold yellow", "fails": "bold red"}


def summary(run: Run, again: Callable[[str], str], *, verbose: bool = False) -> Iterator[Line]:
    """`again` gives the command that runs one scenario."""
    yield f"Checked {sentences.implementation(run)}", "bold"
    findings, results = sentences.to_mend(run), {r.scenario.id: r for r in run.results}
    shown: set[str] = set()
    for number, finding in enumerate(findings):
        yield "", ""
        label = "ERROR the adapter broke:" if finding.kind == "error" else "FAILED"
        yield (
            " ".join(
                filter(
                    None,
                    [label, sentences.title(finding) * (finding.kind != "error"), finding.what],
                )
            ),
            "bold red",
        )
        for name in finding.scenarios[: None if verbose else 1]:
            in_full = name not in shown and (verbose or not number or finding.kind == "error")
            yield from _example(results[name], again, in_full=in_full)
            shown.add(name)
    yield "", ""
    yield from ((entry, "red") for entry in sentences.stale(run))
    yield from ((note, "yellow") for note in sentences.notes(run))
    yield from _listed(findings)
    yield f"{counted(len(run.results), 'scenario')}: {sentences.tally(run)}.", ""
    yield f"Verdict: {sentences.verdict_sentence(run)}.", _STYLES[run.verdict]
    yield from ((line, "cyan") for line in sentences.next_step(run))


def _example(result: Result, again: Callable[[str], str], *, in_full: bool) -> Iterator[Line]:
    yield f"  {result.scenario.id}: {printable(result.scenario.name)}", "bold"
    lines = result.describe() if in_full else [f"  - {result.message}"]
    yield from ((f"  {line}", "red" if line[:3] in ("  -", "  >") else "") for line in lines)
    yield f"  Run it again: {printable(again(result.scenario.id), 10_000)}", "cyan"


def _listed(findings: list[Finding]) -> Iterator[Line]:
    width = max(map(len, map(sentences.title, findings)), default=0)
    for kind, alike in groupby(findings, lambda finding: finding.kind):
        yield sentences.HEADINGS[kind], "bold"
        for finding in alike:
            count = counted(len(finding.scenarios), "scenario")
            name = f"{sentences.title(finding):{width}}  " * bool(finding.rule)
            yield f"  {name}{sentences.advice(finding)} ({count})", ""
