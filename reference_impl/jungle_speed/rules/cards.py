"""Cards, and the default deck."""

import re
from functools import lru_cache
from typing import Final

Card = str

INWARD: Final = "inward"
OUTWARD: Final = "outward"

SYMBOLS: Final = (
    "star", "ring", "knot", "wave", "moon", "sun", "leaf", "drop", "bolt",
    "cross", "heart", "crown", "spiral", "eye", "key", "fish", "tree", "square",
)  # fmt: skip
COLOURS: Final = ("red", "green", "yellow", "blue")

_CARD = re.compile(r"inward|outward|[a-z]+-[a-z]+")


def is_card(text: object) -> bool:
    return isinstance(text, str) and _CARD.fullmatch(text) is not None


@lru_cache(maxsize=1024)
def symbol_of(card: Card) -> str | None:
    symbol, dash, _ = card.partition("-")
    return symbol if dash else None


@lru_cache(maxsize=1024)
def colour_of(card: Card) -> str | None:
    return card.partition("-")[2] or None


def default_deck() -> list[Card]:
    """The 76 cards, unshuffled: 18 symbols in 4 colours, 2 Arrows In and 2 Arrows Out."""
    symbols = [f"{symbol}-{colour}" for symbol in SYMBOLS for colour in COLOURS]
    return [*symbols, INWARD, INWARD, OUTWARD, OUTWARD]
