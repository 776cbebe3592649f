"""Small ways in which a program may have seen an event otherwise than the reference did.

Where the reply is what the reference gives under a doubt, the doubted rule is a suspect too.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ...rules.authors import Chain
from ...rules.referee import Referee
from .wrong_reply import Change, WrongReply

# What a game remembers, and a reply does not always show.
_HIDDEN = ("caller", "restart_owed", "offenders", "hands", "inward_open")
_MOST_AGO = 5


class Doubt(NamedTuple):
    change: Change
    chain: Callable[[], Chain]  # The piece that would be at fault. It may take a replay to find.
    late: bool = False  # It went wrong at an earlier event.
    leftover: bool = False  # It is what an earlier game held.
    ago: int = 0  # How many events back the change is made.


def doubts(wrong: WrongReply) -> Iterator[Doubt]:
    if before := wrong.before:
        yield from _other_answers(wrong)
        yield from _other_memories(wrong, before)
        yield from _other_pasts(wrong)


def _other_answers(wrong: WrongReply) -> Iterator[Doubt]:
    """Each yes or no the other way, and each write to what is hidden left out."""
    game = wrong.authored
    asked = {chain[0]: (chain, answer) for chain, answer in reversed(game.answers)}
    for piece, (chain, answer) in asked.items():
        others: dict[str, object] = {
            "Breach": None if answer else "foul-other",
            "bool": not answer,
            "Choice": "match" if answer == "inward" else "inward",
        }
        gives = getattr(Referee, piece).__annotations__["return"]
        if others.get(gives, answer) != answer and piece != "can_flip":
            yield _instead(chain, lambda *_, other=others[gives], **__: other)
    # Off by one, in the question that most rules ask.
    yield _instead(("can_flip",), lambda game, seat: len(game.draw[seat]) > 1)
    if wrong.earlier[-1].inward_open:
        # While everyone is in a duel, a match that is overlooked does not show.
        yield _instead(("matches",), lambda _: [])
        yield _instead(("rivals",), lambda *_: [])
    for chain in {chain for part, chain in game.writes if part in _HIDDEN}:
        if not any(
            part not in (*_HIDDEN, "duellists") and chain[0] in c for part, c in game.writes
        ):
            yield _instead(chain, lambda *_: None)


def _other_pasts(wrong: WrongReply) -> Iterator[Doubt]:
    """An earlier foul overlooked, or an earlier change of who counts down left out."""
    for ago, game in enumerate(wrong.earlier_events[:-1][:_MOST_AGO], 1):
        for chain in {chain for part, chain in game.writes if part in ("breach", "caller")}:
            yield _instead(chain, lambda *_: None)._replace(late=True, ago=ago)


def _other_memories(wrong: WrongReply, before: Referee) -> Iterator[Doubt]:
    """What a hidden field would hold, had a write to it gone astray or outlived its game."""
    same = [game for game in wrong.earlier if game.names == before.names]
    memories: dict[str, list[Any]] = {f: [getattr(game, f) for game in same] for f in _HIDDEN}
    memories["turn"] = [*before.seats] if before.duellists() and "player" in wrong.request else []
    memories["caller"] += before.seats if before.caller is not None else ()
    if "hand" in wrong.request:
        memories["hands"] += [[hand] * len(before.names) for hand in ("left", "right", None)]
    memories["offenders"] += [before.offenders[::-1], sorted(before.offenders)]
    last_game = wrong.earlier[: -len(wrong.earlier_events)][-1:]
    for field, values in memories.items():
        now = getattr(before, field)
        for at, value in enumerate(values):
            if value != now and value not in values[:at]:
                unseen = field == "offenders" and len(value) < len(now)
                writer = partial(_last_writer, wrong, "breach" if unseen else field)
                leftover = any(value == getattr(game, field) for game in last_game)
                yield Doubt(partial(_remember, field, value), writer, True, leftover)


def _instead(chain: Chain, piece: Callable[..., object]) -> Doubt:
    return Doubt(lambda game: setattr(game, chain[0], partial(piece, game)), lambda: chain)


def _remember(field: str, value: object, game: Referee) -> None:
    setattr(game, field, value[:] if isinstance(value, list) else value)


def _last_writer(wrong: WrongReply, field: str) -> Chain:
    """What nothing has written in this game is left over from the last, or was assumed."""
    piece = "deal_cards" if wrong.is_in_a_later_game else "use_hand"
    return wrong.earlier_authors.get(field, (piece,))
