"""Section 4: who is in a duel, and the race for the totem."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import Breach, Choice, FoulKind, Hand, Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("duel.causes")
def duellists(game: Rules) -> list[Seat]:
    if game.inward_open:
        return game.inward_duellists()
    return sorted([seat for match in game.matches() for seat in match])


@implements("arrows-fire-once")
def holders(game: Rules, arrows: str, flipped: list[Seat]) -> list[Seat]:
    """Who has just flipped this arrows card. One that was already on top is spent."""
    return [seat for seat in flipped if game.showing(seat) == arrows]


def is_stuck(game: Rules) -> bool:
    return not any(map(game.can_flip, game.active)) and not game.duellists()


@implements("nobody-can-flip")
def open_sudden_death(game: Rules) -> None:
    if game.caller is None and game.is_stuck():
        game.inward_open = True
        game.say("sudden-death")


@implements("totem.last-holder", "struggle")
def wins_race(game: Rules, seat: Seat, *, left_holding: bool) -> bool:
    return left_holding and game.is_race_on() and seat in game.clean_duellists()


@implements("duel.race", "turn-after-several")
def win(game: Rules, winner: Seat, duel: Choice) -> None:
    if duel == "match":
        game.win_match(winner)
    else:
        game.discard_to_pot(winner)
        game.winner_starts(winner)


@implements("totem.other-hand")
def touch_with_other_hand(game: Rules, seat: Seat, hand: Hand | None) -> Breach:
    return "foul-touch-other-hand" if hand and game.hands[seat] not in (None, hand) else None


@implements("totem.force", "physical-fouls")
def violence(game: Rules, kind: FoulKind) -> Breach:
    return f"foul-{kind}" if kind in ("hit", "kick") else None
