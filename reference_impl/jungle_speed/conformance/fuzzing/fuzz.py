"""Plays random games on an adapter and on the reference, until they differ."""

from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from ...protocol.breakage import Broken
from ...protocol.messages import CAPABILITIES, Request, Subject
from ...protocol.reference import Reference
from ...rules.game import table_of
from ...rules.happenings import Happening
from ..running.oracle import Oracle
from ..scenarios.needs import play_and_tell_needs
from ..scenarios.replay import Moment, play_moment
from ..scenarios.script import Exchange
from .random_play import RandomPlay

_TRIES = 12
_EVENTS_AFTER_THE_END = 2


class Finding(NamedTuple):
    """Requests whose last reply was wrong, or broke the protocol."""

    moments: list[Moment]  # By the rules, with the adapter's free choices.
    problems: list[str]
    broken: Broken | None

    @property
    def requests(self) -> list[Request]:
        return [moment.request for moment in self.moments]


class Fuzzer:
    def __init__(self, subject: Subject, seed: int) -> None:
        self.subject = subject
        self.seed = seed
        self.hello = subject.greet()
        self.games = 0
        self.requests = 0
        self.previous_game: list[Request] = []
        self._told: Counter[str] = Counter()
        self._lacks = set(CAPABILITIES) - set(self.hello.capabilities)

    @property
    def reached(self) -> set[str]:
        """The clauses and rulings that have been applied."""
        reached = {
            rule for what in self._told.keys() - {"refused"} for rule in Happening(what).under
        }
        reached |= {"player-count"} if self.games else set()
        return reached | ({"impossible-events"} if "refused" in self._told else set())

    def findings(self, games: int, on_game: Callable[[], None] = lambda: None) -> Iterator[Finding]:
        while self.games < games:
            self.games += 1
            played: Exchange = []
            finding = self._play_game(played)
            self.requests += len(played) + bool(finding)
            on_game()
            if finding:
                yield finding
            self.previous_game = [request for request, _ in played]

    def _play_game(self, played: Exchange) -> Finding | None:
        # A game depends on its seed and number alone, not on the games before it.
        play, oracle = RandomPlay(Random(f"{self.seed}/{self.games}"), self.hello), Oracle()
        request: Request | None = play.start()
        left = play.length
        while request:
            self.subject.send(request)
            # The reference plays while the adapter does.
            refused = oracle.play(request)
            self._told.update(["refused"] if refused else [h.what for h in oracle.game.happenings])
            left = min(left - 1, _EVENTS_AFTER_THE_END if oracle.game.over else left)
            # Which cards lie where in a draw pile does not bear on the choice, only on its needs.
            early = self._next_event(play, oracle) if left and not self._lacks else None
            if finding := _hear(self.subject, oracle, request, played):
                return finding
            request = early or (self._next_event(play, oracle) if left else None)
        return None

    def _next_event(self, play: RandomPlay, oracle: Oracle) -> Request | None:
        for _ in range(_TRIES):
            request = play.event(oracle.game)
            if not self._lacks:
                return request
            trial = Reference()
            trial.game = oracle.game.copy()
            if self._lacks.isdisjoint(play_and_tell_needs(trial, request)):
                return request
        return None


def _hear(subject: Subject, oracle: Oracle, request: Request, played: Exchange) -> Finding | None:
    try:
        reply = subject.receive()
    except Broken as broken:
        return Finding(_moments(played, request), [broken.cause], broken)
    if differences := oracle.compare(reply):
        return Finding(_moments(played, request), [each.text for each in differences], None)
    reply.debug = None
    played.append((request, reply))
    return None


def _moments(played: Exchange, last: Request) -> list[Moment]:
    oracle, moments = Oracle(), []
    for request, reply in played:
        moment = play_moment(oracle, request)
        oracle.compare(reply)
        moments.append(moment._replace(after=table_of(oracle.game)))
    return [*moments, play_moment(oracle, last)]


def try_requests(subject: Subject, requests: list[Request]) -> Finding | None:
    """Play these, as far as the adapter's capabilities allow, up to the first difference."""
    oracle, offers = Oracle(), {"pot", "touch", *subject.greet().capabilities}
    played: Exchange = []
    for request in requests:
        if not play_and_tell_needs(oracle, request) <= offers:
            return None
        subject.send(request)
        if finding := _hear(subject, oracle, request, played):
            return finding
    return None
