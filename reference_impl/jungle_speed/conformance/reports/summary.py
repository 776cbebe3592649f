"""A run as a person reads it in a terminal."""

from collections.abc import Callable, Iterator

from ...protocol.messages import CAPABILITIES
from ...protocol.text import counted, printable
from ...spec.ruleset import published
from ..running.runner import Result, Run
from ..scenarios.suite import suggest

Line = tuple[str, str]  # Text, and its style on a terminal.

_GROUPS_IN_FULL = 3
_IDS_LISTED = 4
_STYLES = {"conforms": "bold green", "partial": "bold yellow", "fails": "bold red"}


def implementation(run: Run) -> str:
    return printable(f"{run.hello.name} {run.hello.version}".strip(), 200)


def verdict_sentence(run: Run) -> str:
    edition = f"ruleset {published().edition.version}"
    subject = edition if run.published else f"the given scenarios ({edition})"
    return {
        "conforms": f"conforms to {subject}",
        "partial": f"partial: nothing unexpected failed, but not all of {subject} has passed",
        "fails": f"fails {subject}",
    }[run.verdict]


def tally(run: Run) -> str:
    names = {"error": "in error", "known": "known to fail"}
    counts = [(status, n) for status, n in run.counts.items() if n or status == "passed"]
    return ", ".join(f"{n} {names.get(status, status)}" for status, n in counts)


def gaps(run: Run) -> Iterator[str]:
    if run.not_covered:
        missing = ", ".join(f"{why} ({count})" for why, count in run.not_covered.items())
        yield f"Not covered, with the number of scenarios that need each: {missing}."
    if run.unselected:
        yield f"Not selected: {counted(run.unselected, 'scenario')}."
    if run.stopped:
        yield run.stopped


def summary(run: Run, again: Callable[[str], str], *, verbose: bool = False) -> Iterator[Line]:
    """`again` gives the command that runs one scenario."""
    yield f"Checked {implementation(run)}", "bold"
    for name in run.hello.capabilities[:20]:
        if name not in CAPABILITIES:
            hint = suggest(name[:40], CAPABILITIES)
            yield f'Its hello lists an unknown capability "{printable(name, 40)}"{hint}', "yellow"
    for number, (title, results) in enumerate(_problems(run)):
        yield "", ""
        yield f"{title} ({counted(len(results), 'scenario')})", "bold red"
        shown = results if verbose else results[:1]
        for result in shown:
            yield from _problem(result, again, in_full=verbose or number < _GROUPS_IN_FULL)
        if rest := [result.scenario.id for result in results[len(shown) :]]:
            more = f" and {len(rest) - _IDS_LISTED} more" * (len(rest) > _IDS_LISTED)
            yield f"  Likely the same cause: {', '.join(rest[:_IDS_LISTED])}{more}", "dim"
    yield "", ""
    for seen in run.readings:
        yield f"Another reading: it {seen.symptom}: see {seen.ambiguity}.", "bold yellow"
    yield from ((printable(entry), "red") for entry in run.stale)
    yield from ((gap, "yellow") for gap in gaps(run))
    yield f"{counted(len(run.results), 'scenario')}: {tally(run)}.", ""
    yield f"Verdict: {verdict_sentence(run)}.", _STYLES[run.verdict]


def _problems(run: Run) -> Iterator[tuple[str, list[Result]]]:
    errors: dict[str, list[Result]] = {}
    for result in run.results:
        if result.status == "error" and result.broken:
            errors.setdefault(result.broken.kind, []).append(result)
    for kind, results in errors.items():
        yield f"ERROR the adapter broke: {kind}", results
    if run.counts["failed"]:
        from ..findings.blame import group_failures

        for clause, results in group_failures(run):
            title = f"{clause}: {published().clauses[clause].title.en}" if clause else "no clause"
            yield f"FAILED {title}", results


def _problem(result: Result, again: Callable[[str], str], *, in_full: bool) -> Iterator[Line]:
    yield f"  {result.scenario.id}: {printable(result.scenario.name)}", "bold"
    lines = result.describe() if in_full else [f"  - {result.message}"]
    yield from ((f"  {line}", "red" if line[:3] in ("  -", "  >") else "") for line in lines)
    yield f"  Run it again: {printable(again(result.scenario.id), 10_000)}", "cyan"
