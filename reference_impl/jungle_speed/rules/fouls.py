"""What is a foul, and what it costs.

A method that judges conduct returns the breach, as the name of a happening, or None.
"""

from .duels import DuelRules
from .state import FoulKind, Hand, Seat
from .ties import implements

Breach = str | None


class FoulRules(DuelRules):
    def breach_by_flip(self, seat: Seat, hand: Hand | None) -> Breach:
        return (
            self.flip_with_other_hand(seat, hand)
            or self.flip_before_restart()
            or self.flip_before_countdown()
            or (self.flip_in_duel(seat) if self.duellists() else self.flip_out_of_turn(seat))
        )

    def breach_by_touch(self, seat: Seat, hand: Hand | None) -> Breach:
        if breach := self.touch_with_other_hand(seat, hand):
            return breach
        if self.restart_owed:
            return self.touch_before_restart(seat)
        return self.touch_outside_duel(seat)

    def breach_seen(self, kind: FoulKind) -> Breach:
        return self.violence(kind) or self.peek(kind) or self.other_breach(kind)

    @implements("hand.one")
    def flip_with_other_hand(self, seat: Seat, hand: Hand | None) -> Breach:
        return "foul-flip-other-hand" if self.is_other_hand(seat, hand) else None

    @implements("totem.other-hand")
    def touch_with_other_hand(self, seat: Seat, hand: Hand | None) -> Breach:
        return "foul-touch-other-hand" if self.is_other_hand(seat, hand) else None

    @implements("restart-conduct")
    def flip_before_restart(self) -> Breach:
        return "foul-flip-before-restart" if self.restart_owed else None

    @implements("restart-conduct")
    def touch_before_restart(self, seat: Seat) -> Breach:
        return "foul-touch-before-restart" if seat in self.duellists() else None

    @implements("flip-before-countdown")
    def flip_before_countdown(self) -> Breach:
        return "foul-flip-before-countdown" if self.caller is not None else None

    @implements("foul.out-of-turn")
    def flip_out_of_turn(self, seat: Seat) -> Breach:
        return "foul-out-of-turn" if seat != self.turn else None

    @implements("foul.flip-in-duel", "flip-during-duel", "duellist-flips")
    def flip_in_duel(self, seat: Seat) -> Breach:
        if seat in self.duellists():
            return "foul-duellist-flips"
        return "foul-out-of-turn-in-duel" if seat != self.turn else None

    @implements("totem.join-struggle")
    def may_touch(self, seat: Seat) -> bool:
        """A duellist of any open duel may."""
        return seat in self.duellists()

    @implements("foul.touch", "outward-race")
    def touch_outside_duel(self, seat: Seat) -> Breach:
        if self.may_touch(seat):
            return None
        return "foul-touch" if self.caller is None else "foul-touch-for-countdown"

    @implements("totem.force", "physical-fouls")
    def violence(self, kind: FoulKind) -> Breach:
        return f"foul-{kind}" if kind in ("hit", "kick") else None

    @implements("hand.flip-away", "physical-fouls")
    def peek(self, kind: FoulKind) -> Breach:
        return "foul-peek" if kind == "peek" else None

    @implements("foul.any-breach", "physical-fouls")
    def other_breach(self, kind: FoulKind) -> Breach:
        return "foul-other" if kind == "other" else None

    @implements("illegal-flip")
    def void_flip(self, seat: Seat) -> None:
        self.say("flip-void", seat)

    def commit_foul(self, seat: Seat, breach: str) -> None:
        self.say(breach, seat)
        self.add_offender(seat)

    @implements("several-offenders")
    def add_offender(self, seat: Seat) -> None:
        if seat not in self.offenders:
            self.offenders.append(seat)

    @implements("who-annuls")
    def clean_duellists(self) -> list[Seat]:
        return [seat for seat in self.duellists() if seat not in self.offenders]

    @implements("annulment-window", "restart-conduct")
    def may_be_annulled(self) -> bool:
        return not self.restart_owed and bool(self.clean_duellists())

    @implements("foul.annul")
    def annul(self, winner: Seat) -> None:
        if self.offenders:
            self.say("annulled", winner, self.offenders)
            self.offenders = []

    @implements("several-offenders")
    def penalise_offenders(self) -> None:
        offenders, self.offenders = self.offenders, []
        if len(offenders) > 1:
            self.say("offenders-in-order", seats=offenders)
        self.end_duels()
        for offender in offenders:
            self.penalise(offender)
        self.offender_starts(offenders[-1])

    @implements("foul.penalty", "offender-own-pile", "free-foul")
    def penalise(self, offender: Seat) -> None:
        others = [seat for seat in self.seats if seat != offender and self.discard[seat]]
        cards = self.lift_discards(*others) + self.lift_pot()
        self.put_under(offender, cards)
        self.say("penalised" if cards else "free-foul", offender, others, cards)
        if self.discard[offender]:
            self.say("own-pile-kept", offender)

    @implements("foul.offender-starts")
    def offender_starts(self, offender: Seat) -> None:
        self.turn = offender
        self.say("offender-starts", offender)

    @implements("penalty-ends-duels")
    def end_duels(self) -> None:
        """Matches end by themselves: the penalty leaves at most one discard pile."""
        if self.duellists() or self.caller is not None:
            self.say("duels-ended")
        self.inward_open = False
        self.caller = None
        self.restart_owed = False
