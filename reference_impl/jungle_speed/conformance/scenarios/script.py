"""A scenario as requests to send, each with the claims that its reply must meet."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ...protocol.messages import Peer, Piles, Reply, Request
from ...rules.errors import JungleSpeedError
from ...spec.features import Step
from ...spec.files import FileError
from .expected import Aspect, Difference, Expected


class StepError(JungleSpeedError):
    """The step is at fault, not the implementation."""


class Claim(NamedTuple):
    """A change that the scenario says there is. What no claim mentions is unchanged."""

    step: Step
    aspects: tuple[Aspect, ...]
    apply: Callable[[Expected], None]


class Beat(NamedTuple):
    step: Step
    request: Request
    claims: list[Claim]


class Mismatch(NamedTuple):
    """The first reply that was not as expected."""

    step: Step
    request: Request
    expected: Expected
    reply: Reply
    differences: list[Difference]


Exchange = list[tuple[Request, Reply]]


class Script:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.beats: list[Beat] = []
        self.names: list[str] = []  # At the latest table.
        self.most_players = 0
        self.fewest_players = 0

    @property
    def requests(self) -> list[Request]:
        return [beat.request for beat in self.beats]

    def play(self, peer: Peer, exchange: Exchange | None = None) -> Mismatch | None:
        """Compare every reply in full, up to the first that differs."""
        expected = None
        for beat in self.beats:
            expected = self._expect(beat, expected)
            reply = peer.ask(beat.request)
            if exchange is not None:
                exchange.append((beat.request, reply))
            if differences := expected.differences(reply):
                about = [c.step for c in beat.claims if differences[0].aspect in c.aspects]
                step = next((s for s in about if s is not beat.step), beat.step)
                return Mismatch(step, beat.request, expected, reply, differences)
            assert reply.table is not None
            expected = expected.unchanged_from(reply.table)
        return None

    def rehearse(self) -> None:
        """Find the steps that contradict their own scenario, before any adapter is blamed."""
        expected = None
        for beat in self.beats:
            expected = self._expect(beat, expected)
            expected = expected.unchanged_from(expected.example())

    def _expect(self, beat: Beat, expected: Expected | None) -> Expected:
        request = beat.request
        if request["op"] == "setup":
            players = [Piles(**player) for player in request["players"]]
            expected = Expected(players, request["pot"], request["turn"])
        elif request["op"] == "deal":
            players = [Piles(name, [], []) for name in request["players"]]
            expected = Expected(players, [], request["turn"])
            expected.pool = request["deck"]
        assert expected is not None
        for claim in beat.claims:
            try:
                claim.apply(expected)
            except StepError as error:
                raise FileError(self.path, claim.step.line, str(error)) from None
        if (placed := sum(expected.shares) + expected.pot_share + expected.gone) != len(
            expected.pool
        ):
            problem = (
                f"{len(expected.pool)} cards are shared out here, but the steps place {placed}"
            )
            raise FileError(self.path, beat.step.line, problem)
        return expected
