"""Plays requests on the reference, to learn what they mean and what they need."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...protocol.messages import CAPABILITIES, Request
from ...protocol.reference import Reference, is_start
from ...rules.cards import INWARD, OUTWARD
from ...rules.game import Story, Table, table_of
from ...rules.referee import Referee

_NEEDED_BY_OP = {
    "deal": {"deal"},
    "flip_all": {"outward"},
    "touch": {"fouls"},
    "place": {"simultaneous"},
    "foul": {"physical", "fouls"},
    "enforce": {"annulment"},
}
_NEEDED_BY_HAPPENING = {
    "sudden-death": {"sudden-death", "inward"},
    "several-matched": {"outward"},
    "countdown-waits": {"simultaneous"},
    "restart-owed": {"simultaneous"},
}


class Moment(NamedTuple):
    """One request and what came of it. `before` is None when it starts a game."""

    request: Request
    before: Table | None
    after: Table
    happenings: Story
    refused: str | None


def replay(requests: Iterable[Request], rules: type[Referee] = Referee) -> Iterator[Moment]:
    reference = Reference(rules)
    return (play_moment(reference, request) for request in requests)


def play_moment(reference: Reference, request: Request) -> Moment:
    before = None if is_start(request) else table_of(reference.game)
    refused = reference.play(request)
    story = () if refused else tuple(reference.game.happenings)
    return Moment(request, before, table_of(reference.game), story, refused)


def needs_of(requests: Iterable[Request]) -> list[str]:
    """The capabilities that these requests call on."""
    reference, needs = Reference(), set[str]()
    for request in requests:
        needs |= play_and_tell_needs(reference, request)
    return [capability for capability in CAPABILITIES if capability in needs]


def play_and_tell_needs(reference: Reference, request: Request) -> set[str]:
    """Where two capabilities might cover an event, it needs both: a skip beats a false failure."""
    op = request["op"]
    needs = set(_NEEDED_BY_OP.get(op, ()))
    if is_start(request):
        reference.play(request)
        game = reference.game
        cards = {card for pile in (*game.draw, *game.discard, game.pot) for card in pile}
        return needs | cards & {INWARD, OUTWARD} | ({"places"} if game.places > 1 else set())
    game = reference.game
    in_duel, in_restart = bool(game.duellists()), game.restart_owed
    refused = reference.play(request)
    told = set() if refused else {happening.what for happening in game.happenings}
    fouled = any(what.startswith("foul-") for what in told)
    for what in told & _NEEDED_BY_HAPPENING.keys():
        needs |= _NEEDED_BY_HAPPENING[what]
    called_on = {
        "refusals": refused is not None,
        "physical": "hand" in request,
        "inward": request.get("choice") == INWARD,
        "fouls": fouled,
        "annulment": fouled and in_duel,
        "restart": (in_restart or op == "place") and "placed" not in told,
        "simultaneous": "choice" in request or game.count_duels() > 1 or (in_duel and op == "flip"),
    }
    return needs | {capability for capability, called in called_on.items() if called}


def is_fair(moments: Iterable[Moment]) -> bool:
    """No card is flipped whose place in its pile was an implementation's own choice."""
    certain: dict[str, int] = {}  # How many cards from the top.
    for request, before, after, happenings, _ in moments:
        if before is None:
            dealt = request["op"] == "deal"
            certain = {name: 0 if dealt else len(draw) for name, draw, _ in after.players}
            continue
        shared = any(each.what == "losers-shared" for each in happenings)
        for (name, old, _), (_, new, _) in zip(before.players, after.players, strict=True):
            if len(new) < len(old):
                certain[name] -= 1
                if certain[name] < 0:
                    return False
            elif len(new) == len(old) + 1 and certain[name] == len(old) and not shared:
                certain[name] += 1
    return True
