"""Section 9: what is a foul, and what it costs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .state import Breach, FoulKind, Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("foul.any-breach")
def commit_foul(game: Rules, seat: Seat, breach: str) -> None:
    game.breach = breach
    game.say(breach, seat)
    game.add_offender(seat)
    game.penalise_or_wait(seat)


@implements("foul.any-breach", "physical-fouls")
def other_breach(game: Rules, kind: FoulKind) -> Breach:
    return "foul-other" if kind == "other" else None


@implements("impossible-events")
def why_impossible(game: Rules, event: str, seat: Seat | None) -> str | None:
    if game.over:
        return "the game is over"
    if seat is not None and seat not in game.active and event != "place":
        return f"{game.names[seat]} has finished"
    if seat is not None and event == "flip" and not game.can_flip(seat):
        return f"{game.names[seat]} has no draw pile"
    if event == "flip_all" and not game.is_countdown_due():
        return "no countdown is owed" if game.caller is None else "a duel is still open"
    if event == "place" and not game.restart_owed:
        return "no restart is owed"
    if event == "enforce" and not game.offenders:
        return "no penalty is pending"
    return None


@implements("foul.touch", "outward-race")
def touch_outside_duel(game: Rules, seat: Seat) -> Breach:
    if game.restart_owed or game.may_touch(seat):
        return None
    return "foul-touch" if game.caller is None else "foul-touch-for-countdown"


@implements("foul.out-of-turn")
def flip_out_of_turn(game: Rules, seat: Seat) -> Breach:
    return "foul-out-of-turn" if seat != game.turn and not game.duellists() else None


@implements("flip-before-countdown")
def flip_before_countdown(game: Rules) -> Breach:
    return "foul-flip-before-countdown" if game.caller is not None else None


@implements("illegal-flip")
def flip_unless_foul(game: Rules, seat: Seat, breach: Breach) -> None:
    if breach:
        game.commit_foul(seat, breach)
    else:
        game.play_card(seat)


@implements("foul.flip-in-duel", "flip-during-duel", "duellist-flips")
def flip_in_duel(game: Rules, seat: Seat) -> Breach:
    duellists = game.duellists()
    if seat in duellists:
        return "foul-duellist-flips"
    return "foul-out-of-turn-in-duel" if duellists and seat != game.turn else None


@implements("card-flipped-in-duel")
def play_card(game: Rules, seat: Seat) -> None:
    """The same whether or not others are in a duel."""
    game.flip_card(seat)
    game.open_inward([seat])
    game.call_countdown(seat)
    game.pass_turn(seat)


@implements("several-offenders")
def add_offender(game: Rules, seat: Seat) -> None:
    if seat not in game.offenders:
        game.offenders.append(seat)


@implements("several-offenders")
def penalise_offenders(game: Rules) -> None:
    offenders, game.offenders = game.offenders, []
    if len(offenders) > 1:
        game.say("offenders-in-order", seats=offenders)
    game.end_duels()
    for offender in offenders:
        game.penalise(offender)
    game.offender_starts(offenders[-1])


@implements("foul.penalty", "offender-own-pile", "free-foul")
def penalise(game: Rules, offender: Seat) -> None:
    others = [seat for seat in game.seats if seat != offender and game.discard[seat]]
    cards = game.lift_discards(*others) + game.lift_pot()
    game.put_under(offender, cards)
    game.say("penalised" if cards else "free-foul", offender, others, cards)


@implements("penalty-ends-duels")
def end_duels(game: Rules) -> None:
    """Matches end by themselves: the penalty leaves at most one discard pile."""
    if game.duellists() or game.caller is not None:
        game.say("duels-ended")
    game.inward_open = False
    game.caller = None
    game.restart_owed = False


@implements("foul.offender-starts")
def offender_starts(game: Rules, offender: Seat) -> None:
    game.turn = offender
    game.say("offender-starts", offender)


@implements("who-annuls")
def clean_duellists(game: Rules) -> list[Seat]:
    return [seat for seat in game.duellists() if seat not in game.offenders]


@implements("annulment-window", "restart-conduct")
def may_be_annulled(game: Rules) -> bool:
    return game.is_race_on() and bool(game.clean_duellists())


@implements("foul.annul", "annulment-window")
def penalise_or_wait(game: Rules, offender: Seat) -> None:
    if game.may_be_annulled():
        game.say("penalty-pending", offender, game.clean_duellists())
    else:
        game.penalise_offenders()


@implements("foul.annul")
def annul(game: Rules, winner: Seat) -> None:
    if game.offenders:
        game.say("annulled", winner, game.offenders)
        game.offenders = []
