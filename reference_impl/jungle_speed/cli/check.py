"""`jungle-speed check`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TextIO

from ..conformance.known_failures import KnownFailures
from ..conformance.runner import Run, run_suite
from ..conformance.suite import Case, load_suite, select
from ..conformance.summary import summary
from ..protocol.client import REFERENCE_COMMAND, Adapter
from ..protocol.text import command_line, counted, printable
from ..rules.errors import JungleSpeedError
from . import AT_FAULT, OK, outputs
from .console import Progress, show

_REPORTS = ("json", "junit", "markdown")


def run(arguments: Namespace) -> int:
    suite = load_suite(arguments.features)
    cases = select(suite, arguments.id, arguments.clause, arguments.level, arguments.file)
    if arguments.list:
        show((_listed(case), "") for case in cases)
        return OK

    ids = {case.scenario.id for case in suite}
    reports = {name: path for name in _REPORTS if (path := getattr(arguments, name))}
    to_write = arguments.write_known_failures
    known = _known_failures(arguments, ids)
    inputs = [*{case.scenario.file for case in suite}, *arguments.command, arguments.known_failures]
    written = [*reports.values(), *filter(None, [to_write])]
    outputs.check_writable(written, map(Path, filter(None, inputs)))
    stream = sys.stderr if outputs.STANDARD_OUTPUT in written else sys.stdout

    result = _check(arguments, cases, ids if to_write else known.ids if known else set(), stream)
    result.published, result.unselected = not arguments.features, len(suite) - len(cases)
    if known and to_write:
        outputs.write(to_write, known.updated(result, ids))
    elif known:
        result.stale = list(known.stale(result, ids).values())
    for name, path in reports.items():
        from ..conformance import reports as formats

        outputs.write(path, getattr(formats, f"as_{name}")(result))
    show(summary(result, partial(_again, arguments), verbose=arguments.verbose), stream)
    if to_write:
        count = counted(result.counts["known"], "known failure")
        print(f"Wrote {count} to {printable(str(to_write))}.", file=stream)
    return AT_FAULT if result.verdict == "fails" else OK


def _known_failures(arguments: Namespace, ids: set[str]) -> KnownFailures | None:
    if path := arguments.write_known_failures:
        known = KnownFailures(path, must_exist=False)
        known.check_is_ours(ids)
        return known
    return KnownFailures(arguments.known_failures) if arguments.known_failures else None


def _check(arguments: Namespace, cases: Sequence[Case], known: set[str], stream: TextIO) -> Run:
    wire = partial(print, file=stream) if arguments.wire else None
    with (
        Adapter(arguments.command or REFERENCE_COMMAND, arguments.timeout, wire) as adapter,
        Progress("scenarios", len(cases), quiet=arguments.wire) as progress,
    ):

        def on_start(case: Case) -> None:
            progress.advance()
            if wire:
                wire(f"# {case.scenario.id}")

        result = run_suite(cases, adapter, known, fail_fast=arguments.fail_fast, on_start=on_start)
        if result.counts["skipped"] == len(cases):
            missing = ", ".join(result.not_covered)
            raise JungleSpeedError(f"no scenario was run: those selected need {missing}")
        if any(each.failure for each in result.results):
            from ..analysis.diagnosis import diagnose

            adapter.wire = None
            result.readings = diagnose(result, adapter)
    return result


def _listed(case: Case) -> str:
    scenario = case.scenario
    fields = (scenario.id, scenario.level, " ".join(scenario.rules), scenario.name)
    return "\t".join(map(printable, fields))


def _again(arguments: Namespace, scenario: str) -> str:
    words = ["jungle-speed", "check", "--id", scenario]
    for path in arguments.features:
        words += ["--features", str(path)]
    if arguments.timeout != 5:
        words += ["--timeout", f"{arguments.timeout:g}"]
    return command_line([*words, "--", *arguments.command] if arguments.command else words)
