"""Ties a piece of code to the clause and the rulings that it carries out."""

from collections.abc import Callable
from typing import TypeVar

Piece = TypeVar("Piece", bound=Callable[..., object])


def implements(*ids: str) -> Callable[[Piece], Piece]:
    """`trace` and the site read these ids. A clause has one piece; a ruling may have several."""
    return lambda piece: piece
