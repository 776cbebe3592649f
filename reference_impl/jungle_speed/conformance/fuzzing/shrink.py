"""Shrinks a finding to a short game that fails this adapter and no conforming one."""

from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from ...protocol.messages import Request, Subject
from ...protocol.reference import is_start
from ...rules.errors import InvalidEvent, InvalidTable
from ..scenarios.replay import Moment, is_fair, replay
from ..scenarios.writer import write_steps
from .fuzz import Finding, Fuzzer, try_requests
from .smaller import size, smaller

# Bounds on work are counts, not times, so that a seed always gives the same scenario.
_TRIALS = 3000
_TRIALS_IN_NEW_PROCESSES = 150
_HANGS = 20
_HANG_TIMEOUT = 0.5
_FINDINGS = 10
_SHORT = 20


class Shrunk(NamedTuple):
    game: int
    finding: Finding
    recurs: bool  # In a new process.
    fair: bool  # It depends on no free choice.

    @property
    def steps(self) -> int:
        return sum(not line.startswith(" ") for line in write_steps(self.finding.moments))

    @property
    def shortcomings(self) -> tuple[bool, bool, bool]:
        return not self.recurs, not self.fair, self.steps >= _SHORT


def first_difference(
    fuzzer: Fuzzer, games: int, on_game: Callable[[], None] = lambda: None
) -> Shrunk | None:
    """Should the first not make a sound and short scenario, a few more are tried."""
    found = []
    for finding in islice(fuzzer.findings(games, on_game), _FINDINGS):
        found.append(_shrink(fuzzer, finding))
        if not any(found[-1].shortcomings) or finding.broken:
            break
    return min(found, key=lambda shrunk: shrunk.shortcomings, default=None)


def _shrink(fuzzer: Fuzzer, found: Finding) -> Shrunk:
    subject = fuzzer.subject

    def afresh(requests: list[Request]) -> Finding | None:
        subject.stop()
        return try_requests(subject, requests)

    timeout, subject.timeout = subject.timeout, min(subject.timeout, _HANG_TIMEOUT)
    try:
        small = _descend(subject, found, lambda each: try_requests(subject, each), _TRIALS)
    finally:
        subject.timeout = timeout
    confirmed = afresh(small.requests)
    # An adapter that remembers the game before misleads trials that share a process.
    if not confirmed and (again := afresh(fuzzer.previous_game + found.requests)):
        confirmed = _descend(subject, again, afresh, _TRIALS_IN_NEW_PROCESSES)
    best = confirmed or found
    return Shrunk(fuzzer.games, best, bool(confirmed), is_fair(best.moments))


def _descend(
    subject: Subject, best: Finding, trial: Callable[[list[Request]], Finding | None], budget: int
) -> Finding:
    fewest, hangs = subject.greet().limits.min, 0
    tried: set[str] = set()
    resume = 0
    while True:
        fair = is_fair(best.moments)
        # Going on from the last success saves trying again all that failed before it.
        for position, requests in islice(enumerate(smaller(best.moments)), resume, None):
            if len(tried) >= budget or hangs >= _HANGS:
                return best
            if (key := repr(requests)) in tried or not (played := _valid(requests, fewest)):
                continue
            if (not is_fair(played), size(requests)) >= (not fair, size(best.requests)):
                continue
            tried.add(key)
            finding = trial(requests)
            hangs += bool(finding and finding.broken and finding.broken.kind == "silence")
            if finding and bool(finding.broken) == bool(best.broken):
                best, resume = finding, position
                break
        else:
            if not resume:
                return best
            resume = 0


def _valid(requests: list[Request], fewest: int) -> list[Moment] | None:
    if any(is_start(request) and len(request["players"]) < fewest for request in requests):
        return None
    if any(is_start(request) and request["turn"] is None for request in requests):
        return None
    try:
        return list(replay(requests))
    except (InvalidTable, InvalidEvent):
        return None
