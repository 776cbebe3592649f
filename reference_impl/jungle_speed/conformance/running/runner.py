"""Runs scenarios on an adapter, and carries on past whatever the adapter does."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from time import perf_counter
from typing import Literal, get_args

import msgspec
from msgspec import Struct

from ...protocol.breakage import Broken, NoHello
from ...protocol.messages import Hello, Reply, Subject
from ...spec.features import Scenario
from ..scenarios.script import Exchange
from ..scenarios.suite import Case
from .failure import Failure, failure_of, quote_rules

Status = Literal["passed", "failed", "error", "skipped", "known"]
Verdict = Literal["conforms", "partial", "fails"]

GIVE_UP_AFTER = 5
_LARGEST_KEPT = 16_384


class Result(Struct):
    case: Case
    status: Status
    seconds: float = 0
    skipped_for: list[str] = []
    failure: Failure | None = None
    broken: Broken | None = None
    exchange: Exchange = []  # Kept for a failure, as evidence.

    @property
    def scenario(self) -> Scenario:
        return self.case.scenario

    @property
    def message(self) -> str:
        if self.failure:
            return self.failure.differences[0]
        if self.broken:
            return self.broken.cause
        return f"needs {', '.join(self.skipped_for)}" if self.skipped_for else "not run"

    def describe(self) -> list[str]:
        if self.failure:
            return quote_rules(self.scenario.rules) + self.failure.describe(self.scenario)
        return self.broken.describe() if self.broken else []


class SeenReading(Struct):
    """Another reading that the adapter follows, and the failures that it accounts for."""

    ambiguity: str
    reading: str
    symptom: str
    scenarios: list[str]


class Run(Struct):
    hello: Hello
    results: list[Result]
    stopped: str | None = None
    published: bool = True
    unselected: int = 0
    stale: list[str] = []
    readings: list[SeenReading] = []

    @property
    def counts(self) -> dict[Status, int]:
        found = Counter(result.status for result in self.results)
        return {status: found[status] for status in get_args(Status)}

    @property
    def verdict(self) -> Verdict:
        counts = self.counts
        if counts["failed"] or counts["error"] or self.stale:
            return "fails"
        whole = counts["passed"] == len(self.results) and not self.unselected
        return "conforms" if whole else "partial"

    @property
    def not_covered(self) -> dict[str, int]:
        """How many scenarios each missing capability or player limit kept from running."""
        return dict(Counter(why for r in self.results for why in r.skipped_for).most_common())


def simplicity(case: Case) -> tuple[int, int, int]:
    return len(case.scenario.needs), len(case.script.beats), case.script.most_players


def run_suite(
    cases: Sequence[Case],
    adapter: Subject,
    known: Collection[str] = (),
    *,
    fail_fast: bool = False,
    on_start: Callable[[Case], None] = lambda case: None,
) -> Run:
    """The simplest go first, so that a young adapter completes some before it breaks."""
    run = Run(adapter.greet(), [])
    completed = broken = 0
    for case in sorted(cases, key=simplicity):
        missing = case.beyond(run.hello)
        if missing or run.stopped:
            run.results.append(Result(case, "skipped", skipped_for=missing))
            continue
        on_start(case)
        try:
            result = run_case(case, adapter)
        except NoHello as error:
            run.results.append(Result(case, "error", broken=error.broken))
            run.stopped = f"Gave up: when it was started again, {error}."
            continue
        if result.status != "passed" and case.scenario.id in known:
            result.status = "known"
        run.results.append(result)
        completed += result.broken is None
        broken += result.status == "error"
        if broken == GIVE_UP_AFTER and not completed:
            run.stopped = f"Gave up: the adapter broke in {broken} scenarios and completed none."
        elif fail_fast and result.status in ("failed", "error"):
            run.stopped = "Stopped at the first failure, as asked."
    return run


def run_case(case: Case, adapter: Subject) -> Result:
    began = perf_counter()
    exchange: Exchange = []
    try:
        mismatch = case.script.play(adapter, exchange)
    except Broken as broken:
        # Its traceback and context would keep the reply, which may be large.
        broken.__context__ = None
        return Result(case, "error", perf_counter() - began, broken=broken.with_traceback(None))
    if mismatch is None:
        return Result(case, "passed", perf_counter() - began)
    kept = [(request, trimmed(reply)) for request, reply in exchange]
    return Result(case, "failed", perf_counter() - began, [], failure_of(mismatch), None, kept)


def trimmed(reply: Reply) -> Reply:
    """The reply as evidence, in bounded memory. No table of any rules is that large."""
    kept = Reply(
        None, reply.table, reply.refused and "refused", reply.unsupported and "unsupported"
    )
    return kept if len(msgspec.json.encode(kept)) <= _LARGEST_KEPT else Reply(None)
