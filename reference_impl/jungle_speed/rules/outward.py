"""Section 7: Arrows Out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .cards import OUTWARD
from .state import Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("outward.countdown", "outward-race")
def call_countdown(game: Rules, seat: Seat) -> None:
    if game.holders(OUTWARD, [seat]):
        game.caller = seat
        game.say("countdown-called", seat)


@implements("outward-who-flips")
def joint_flippers(game: Rules) -> list[Seat]:
    return game.flippers()


@implements("outward.countdown")
def flip_together(game: Rules, caller: Seat, flippers: list[Seat]) -> None:
    game.caller = None
    game.say("counted-down", caller)
    for seat in flippers:
        game.flip_card(seat)


@implements("outward-no-cards", "outward-collected")
def lapse_countdown(game: Rules) -> None:
    """It does not lapse because its card has gone into the pot."""
    if game.caller is not None and game.is_stuck():
        game.caller = None
        game.say("countdown-lapsed")


@implements("outward.duels", "outward-with-duel")
def is_countdown_due(game: Rules) -> bool:
    return game.caller is not None and not game.duellists()


@implements("outward.next-starts", "turn-after-joint-flip")
def next_after_caller_starts(game: Rules, caller: Seat) -> None:
    if game.caller is None:
        game.turn = game.clockwise_after(caller, among=game.active)[0]
        game.say("next-after-caller", game.turn)


@implements("outward.again", "outward-again")
def call_again(game: Rules, caller: Seat, flipped: list[Seat]) -> None:
    if holders := game.holders(OUTWARD, flipped):
        game.caller = game.clockwise_after(caller, among=holders)[0]
        game.say("countdown-again", game.caller)
