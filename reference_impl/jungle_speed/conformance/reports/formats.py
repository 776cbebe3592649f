"""A run as JSON, JUnit XML and Markdown."""

import json
import re
from collections import Counter
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

import msgspec

from ... import __version__
from ...protocol.messages import PROTOCOL
from ...protocol.text import counted, printable
from ...spec.ruleset import published
from ..running.results import Finding, Result, Run
from . import sentences
from .sentences import followed, implementation, tally, to_mend, verdict_sentence


def as_json(run: Run) -> str:
    hello, findings, unlocks = run.hello, to_mend(run), sentences.next_capability(run)
    report = {
        "format": 1,
        "verdict": run.verdict,
        "ruleset": published().version,
        "protocol": PROTOCOL,
        "runner": __version__,
        "suite": "published" if run.published else "given",
        "implementation": {
            "name": hello.name,
            "version": hello.version,
            "capabilities": hello.capabilities,
            "players": msgspec.to_builtins(hello.limits),
            "lacks": hello.lacks,
        },
        "counts": run.counts,
        "not_covered": run.not_covered,
        "not_selected": run.unselected,
        "stopped": run.stopped,
        "stale": run.stale,
        "readings": [each._asdict() for each in followed(run)],
        "suspects": [msgspec.to_builtins(each) for each in findings if each.kind != "error"],
        "breakages": [msgspec.to_builtins(each) for each in findings if each.kind == "error"],
        "next": unlocks and {"capability": unlocks[0], "unlocks": unlocks[1]},
        "scenarios": [_entry(result) for result in run.results],
    }
    return json.dumps(report, indent=1) + "\n"


def _entry(result: Result) -> dict[str, Any]:
    scenario = result.scenario
    entry: dict[str, Any] = {
        "id": scenario.id,
        "name": scenario.name,
        "status": result.status,
        "level": scenario.level,
        "clauses": scenario.clauses,
        "rulings": scenario.rulings,
        "needs": scenario.needs,
        "file": scenario.path.name,
        "line": scenario.line,
    }
    if result.status != "passed":
        entry["message"] = result.message
    if failure := result.failure:
        fields = ["request", "differences", "expected", "actual", "debug", "stderr"]
        entry["failure"] = {"step": str(failure.step)} | {f: getattr(failure, f) for f in fields}
    if broken := result.broken:
        fields = ["kind", "cause", "request", "output", "stderr", "hint"]
        entry["error"] = {field: getattr(broken, field) for field in fields}
    return entry


def as_junit(run: Run) -> str:
    counts, add, version = run.counts, ElementTree.SubElement, published().version
    totals = {
        "tests": str(len(run.results) + len(run.stale)),
        "failures": str(counts["failed"] + len(run.stale)),
        "errors": str(counts["error"]),
        "skipped": str(counts["skipped"] + counts["known"]),
        "time": f"{sum(result.seconds for result in run.results):.3f}",
    }
    # The schema of Jenkins' xUnit plug-in allows no `skipped` on the root.
    root = ElementTree.Element("testsuites", {k: v for k, v in totals.items() if k != "skipped"})
    suite = add(root, "testsuite", totals, name=f"jungle-speed ruleset {version}")
    properties = add(suite, "properties")
    facts = {"ruleset": version, "verdict": run.verdict, "implementation": implementation(run)}
    for name, value in [*facts.items(), *(("reading", seen.reading) for seen in followed(run))]:
        add(properties, "property", name=name, value=value)
    for result in run.results:
        scenario = result.scenario
        group = printable(next(iter(scenario.clauses), scenario.path.stem))
        case = add(suite, "testcase", name=scenario.id, classname=group)
        case.set("time", f"{result.seconds:.3f}")
        if result.status != "passed":
            tag = {"failed": "failure", "error": "error"}.get(result.status, "skipped")
            message = "known failure: " * (result.status == "known") + result.message
            add(case, tag, message=message).text = "\n".join(result.describe())
    for entry in map(printable, run.stale):
        add(
            add(suite, "testcase", name=entry, classname="known-failures"), "failure", message=entry
        )
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


def as_markdown(run: Run) -> str:
    ruleset = published()
    lines = [
        f"## Jungle Speed conformance: {_literal(implementation(run))}",
        f"**Verdict: {verdict_sentence(run)}.** {tally(run)}.",
        *map(_literal, sentences.stale(run)),
        *map(_literal, sentences.notes(run)),
    ]
    for kind, findings in groupby(to_mend(run), lambda finding: finding.kind):
        lines += [f"### {sentences.HEADINGS[kind]}", "\n".join(map(_bullet, findings))]
    lines += [*sentences.next_step(run), "### By clause"]
    rows = [
        "| Clause | Result | Passed | Failed | Error | Known | Skipped |",
        "|---|---|--:|--:|--:|--:|--:|",
    ]
    by_clause: dict[str, Counter[str]] = {c: Counter() for c in (*ruleset.clauses, "")}
    for result in run.results:
        for clause in result.scenario.clauses or [""]:
            by_clause[clause][result.status] += 1
    for clause, counts in by_clause.items():
        if counts:
            name = f"{ruleset.numbers[clause]} `{clause}`" if clause else "no clause"
            cells = [str(counts[s]) for s in ("passed", "failed", "error", "known", "skipped")]
            rows.append(f"| {name} | {_outcome(counts)} | {' | '.join(cells)} |")
    return "\n\n".join([*lines, "\n".join(rows)]) + "\n"


def _bullet(finding: Finding) -> str:
    name = f"`{sentences.title(finding)}`: " * bool(finding.rule)
    count = counted(len(finding.scenarios), "scenario")
    example = _literal(finding.scenarios[0])
    return f"- {name}{sentences.advice(finding)} ({count}, such as {example})"


def _outcome(counts: Counter[str]) -> str:
    if counts["failed"] or counts["error"]:
        return "**fails**"
    if counts["skipped"] == counts.total():
        return "not covered"
    return "passes" if counts["passed"] == counts.total() else "partial"


def _literal(text: str) -> str:
    """Entities stay text in every dialect of Markdown; backslashes do not."""
    return re.sub(r"[^\w ,.-]|_|(?<=www)\.", lambda found: f"&#{ord(found[0])};", text)
