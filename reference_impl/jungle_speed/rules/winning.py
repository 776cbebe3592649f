"""Section 2: who has won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("win.no-cards", "last-card", "win-by-foul")
def is_out_of_cards(game: Rules, seat: Seat) -> bool:
    return not game.draw[seat] and not game.discard[seat]


@implements("win.no-cards", "shared-place")
def rank(game: Rules, finishers: list[Seat]) -> None:
    game.ranking.append(finishers)
    for seat in finishers:
        game.active.remove(seat)
        game.say("finished", seat)


@implements("win.further-places", "further-places")
def end_if_decided(game: Rules) -> None:
    finished = len(game.seats) - len(game.active)
    game.over = finished >= game.places or len(game.active) < 2
