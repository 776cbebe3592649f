"""Section 8: several duels at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .errors import Refused
from .state import Breach, Choice, Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


def count_duels(game: Rules) -> int:
    return len(game.matches()) + game.inward_open


@implements("several.first", "first-duel")
def duels_of(game: Rules, seat: Seat) -> list[Choice]:
    """The duels that this player wins one of by taking the totem."""
    duels: list[Choice] = ["match"] if game.rivals(seat) else []
    return [*duels, "inward"] if game.inward_open else duels


@implements("several.choice", "winner-chooses")
def duel_chosen(game: Rules, seat: Seat, choice: Choice | None) -> Choice:
    duels = game.duels_of(seat)
    if choice is None and len(duels) > 1:
        raise Refused(f"{game.names[seat]} is in two duels and must choose: match or inward")
    if choice is not None and choice not in duels:
        raise Refused(f"{game.names[seat]} is in no {choice} duel, so cannot choose it")
    return choice or duels[0]


@implements("inward-after-match", "matches-after-inward")
def spend_inward(game: Rules, duel: Choice) -> None:
    """Matches need no such step: they are whatever the top cards still show."""
    if game.inward_open:
        game.inward_open = False
        if duel == "match":
            game.say("inward-spent")


@implements("totem.join-struggle")
def may_touch(game: Rules, seat: Seat) -> bool:
    """A duellist of any open duel may."""
    return seat in game.duellists()


@implements("several.restart", "restart-when")
def call_restart(game: Rules) -> None:
    if not game.over and (duellists := game.duellists()):
        game.restart_owed = True
        game.say("restart-owed", seats=duellists)


@implements("restart-conduct")
def flip_before_restart(game: Rules) -> Breach:
    return "foul-flip-before-restart" if game.restart_owed else None


@implements("restart-conduct")
def touch_before_restart(game: Rules, seat: Seat) -> Breach:
    return "foul-touch-before-restart" if game.restart_owed and seat in game.duellists() else None


@implements("several.resume")
def resume(game: Rules, seat: Seat) -> None:
    game.restart_owed = False
    game.say("placed", seat)


@implements("several.resume", "restart-conduct")
def is_race_on(game: Rules) -> bool:
    return not game.restart_owed
