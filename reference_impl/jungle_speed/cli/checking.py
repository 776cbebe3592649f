"""The work of `jungle-speed check`: selects, runs and reports."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TextIO

from ..conformance.reports.summary import summary
from ..conformance.running.known_failures import KnownFailures
from ..conformance.running.results import Run
from ..conformance.running.runner import run_suite
from ..conformance.scenarios.suite import Case, check_scenario, check_tags, load_suite
from ..protocol.client import Adapter
from ..protocol.text import counted, printable
from ..rules.errors import JungleSpeedError
from ..rules.referee import Referee
from ..spec.ruleset import published
from . import AT_FAULT, OK, outputs
from .arguments import check_again
from .console import Progress, show
from .selecting import selected


def check(
    arguments: Namespace, adapter: Adapter, reports: Mapping[str, Path], stream: TextIO
) -> int:
    suite = load_suite(arguments.features)
    cases, ids = selected(arguments, suite), {case.scenario.id for case in suite}
    known, to_write = _known_failures(arguments, ids), arguments.write_known_failures
    expected = ids if to_write else known.ids if known else set()
    result = _run(cases, adapter, expected, arguments)
    result.published, result.unselected = not arguments.features, len(suite) - len(cases)
    if any(each.failure or each.broken for each in result.results):
        from ..conformance.findings.diagnosis import diagnose

        # The published suite is taken on trust for speed, but a checkout's may have been edited.
        for each in result.results:
            (check_scenario if each.broken else check_tags)(each.scenario, published())
        adapter.wire = None
        result.findings = diagnose(result, adapter)
    elif arguments.markdown:
        for case in cases:
            check_tags(case.scenario, published())
    adapter.stop(politely=True)
    if known and to_write:
        outputs.write(to_write, known.updated(result, ids))
    elif known:
        known.excuse_newer(result, suite)
        result.stale = list(known.stale(result, ids).values())
    for name, path in reports.items():
        from ..conformance.reports import formats

        outputs.write(path, getattr(formats, f"as_{name}")(result))
    show(summary(result, partial(_again, arguments), verbose=arguments.verbose), stream)
    if to_write:
        count = counted(result.counts["known"], "known failure")
        print(f"Wrote {count} to {printable(str(to_write))}.", file=stream)
    arguments.kept = arguments, suite, result  # A cycle: freeing them would only delay the exit.
    return AT_FAULT if result.verdict == "fails" else OK


def _known_failures(arguments: Namespace, ids: set[str]) -> KnownFailures | None:
    if path := arguments.write_known_failures:
        known = KnownFailures(path, must_exist=False)
        known.check_is_ours(ids)
        return known
    return KnownFailures(arguments.known_failures) if arguments.known_failures else None


def _run(cases: Sequence[Case], adapter: Adapter, known: set[str], arguments: Namespace) -> Run:
    declared, rules = _readings(arguments.reading) if arguments.reading else ([], Referee)
    with Progress("scenarios", len(cases), quiet=adapter.wire is not None) as progress:

        def on_start(case: Case) -> None:
            progress.advance()
            if adapter.wire:
                adapter.wire(f"# {case.scenario.id}")

        result = run_suite(
            cases,
            adapter,
            known,
            rules=rules,
            fail_fast=arguments.fail_fast,
            play_on=not adapter.wire,  # On the wire, a scenario ends with its wrong reply.
            on_start=on_start,
        )
    if result.counts["skipped"] == len(cases):
        missing = ", ".join(result.not_covered)
        raise JungleSpeedError(f"no scenario was run: those selected need {missing}")
    result.declared = declared
    return result


def _readings(names: list[str]) -> tuple[list[str], type[Referee]]:
    from ..variants.readings import resolve, rules_with

    return resolve(names), rules_with(names)


def _again(arguments: Namespace, scenario: str) -> str:
    selection = ["--id", scenario]
    for path in arguments.features:
        selection += ["--features", str(path)]
    return check_again(arguments, selection, arguments.reading)
