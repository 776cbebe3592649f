"""Section 6: Arrows In."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import INWARD
from .state import Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("inward.duel", "several-inward")
def open_inward(game: Rules, flipped: list[Seat]) -> None:
    if holders := game.holders(INWARD, flipped):
        game.inward_open = True
        game.say("inward-opened" if len(holders) == 1 else "several-inward-opened")


@implements("inward.duel", "inward-losers")
def inward_duellists(game: Rules) -> list[Seat]:
    return list(game.active)


@implements("inward.to-pot", "inward-losers")
def discard_to_pot(game: Rules, winner: Seat) -> None:
    cards = game.lift_discards(winner)
    game.pot += cards
    game.say("discard-to-pot", winner, cards=cards)


@implements("inward.winner-starts")
def winner_starts(game: Rules, winner: Seat) -> None:
    game.turn = winner
    game.say("winner-starts", winner)
