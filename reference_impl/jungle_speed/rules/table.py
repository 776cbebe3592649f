"""Section 1: the piles and the pot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import Card
from .state import Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("table.draw-pile")
def can_flip(game: Rules, seat: Seat) -> bool:
    return bool(game.draw[seat])


@implements("table.discard-pile")
def showing(game: Rules, seat: Seat) -> Card | None:
    pile = game.discard[seat]
    return pile[0] if pile else None


@implements("table.pot")
def lift_pot(game: Rules) -> list[Card]:
    cards, game.pot = game.pot, []
    if cards:
        game.say("pot-emptied", cards=cards)
    return cards
