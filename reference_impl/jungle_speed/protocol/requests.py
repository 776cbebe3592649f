"""The shape of each request, for the reference's own checks and for the JSON Schema."""

from typing import Annotated, Any, Union

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from ..rules.state import Choice, FoulKind, Hand
from .messages import PROTOCOL, Hello, Piles, Reply

Places = Annotated[int, Meta(ge=1)]


class Message(Struct, tag_field="op"):
    id: int


class HelloRequest(Message, tag="hello"):
    """Asks who the adapter is and what it handles."""


class Setup(Message, tag="setup"):
    """Starts a game from a quiet table."""

    players: list[Piles]
    pot: list[str]
    turn: str
    places: Places


class Deal(Message, tag="deal"):
    """Starts a game by dealing this deck."""

    players: list[str]
    deck: list[str]
    turn: str
    places: Places


class Flip(Message, tag="flip"):
    """The player flipped a card alone."""

    player: str
    hand: Hand | UnsetType = UNSET


class FlipAll(Message, tag="flip_all"):
    """The countdown ended and all flipped."""


class Touch(Message, tag="touch"):
    """The player had a hand on the totem, but did not get it."""

    player: str
    hand: Hand | UnsetType = UNSET


class Take(Message, tag="take"):
    """The player was left holding the totem."""

    player: str
    hand: Hand | UnsetType = UNSET
    choice: Choice | UnsetType = UNSET


class Place(Message, tag="place"):
    """The player put the totem back, to restart the race."""

    player: str


class Foul(Message, tag="foul"):
    """The table saw a breach."""

    player: str
    kind: FoulKind


class Enforce(Message, tag="enforce"):
    """No duellist annulled the pending fouls."""


SHAPES: dict[str, type[Message]] = {
    str(shape.__struct_config__.tag): shape
    for shape in (HelloRequest, Setup, Deal, Flip, FlipAll, Touch, Take, Place, Foul, Enforce)
}


def json_schema() -> dict[str, Any]:
    any_request: Any = Union[*SHAPES.values()]
    (request, _, _), shapes = msgspec.json.schema_components([any_request, Hello, Reply])
    shapes["Request"] = {"description": "Any request.", "anyOf": request["anyOf"]}
    shapes["Reply"]["anyOf"] = [
        {"required": [field]} for field in ("table", "unsupported", "error")
    ]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Jungle Speed adapter protocol {PROTOCOL}",
        "description": "One line of the exchange, in either direction.",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ("Request", "Hello", "Reply")],
        "$defs": shapes,
    }
