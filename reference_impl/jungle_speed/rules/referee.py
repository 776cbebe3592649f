"""The events of a game, each judged by the rules in turn."""

from .errors import Refused
from .remarks import Remarks
from .state import Choice, FoulKind, Hand, Seat
from .ties import implements


class Referee(Remarks):
    """An event raises `Refused` before it changes anything, or is played out in full."""

    def flip(self, seat: Seat, hand: Hand | None = None) -> None:
        self.admit("flip", seat)
        breach = self.breach_by_flip(seat, hand)
        self.use_hand(seat, hand)
        if breach:
            self.commit_foul(seat, breach)
            self.void_flip(seat)
            self.penalise_or_wait(seat)
        else:
            self.play_card(seat)
        self.settle()

    @implements("card-flipped-in-duel")
    def play_card(self, seat: Seat) -> None:
        """The same whether or not others are in a duel."""
        if self.matches():
            self.say("flip-in-duel-allowed", seat)
        self.flip_card(seat)
        self.open_inward([seat])
        self.call_countdown(seat)
        self.remark_on_flip([seat], together=False)
        if self.caller is None:
            self.pass_turn(seat)

    def flip_all(self) -> None:
        self.admit("flip_all")
        caller, self.caller = self.caller, None
        assert caller is not None
        flipped = self.flip_together(caller)
        self.open_inward(flipped)
        self.call_again(caller, flipped)
        self.remark_on_flip(flipped, together=True)
        if self.caller is None:
            self.next_after_caller_starts(caller)
        self.settle()

    def touch(self, seat: Seat, hand: Hand | None = None) -> None:
        self.admit("touch", seat)
        breach = self.breach_by_touch(seat, hand)
        self.use_hand(seat, hand)
        if breach:
            self.commit_foul(seat, breach)
            self.penalise_or_wait(seat)
        elif self.restart_owed:
            self.say("totem-readied", seat)
        else:
            self.struggle(seat)
            if self.count_duels() > 1:
                self.say("any-duellist-may-join")
        self.settle()

    def take(self, seat: Seat, hand: Hand | None = None, choice: Choice | None = None) -> None:
        self.admit("take", seat)
        if self.restart_owed or self.breach_by_touch(seat, hand):
            self.touch(seat, hand)
        elif seat not in self.clean_duellists():
            self.touch(seat, hand)
            self.say("offender-cannot-win", seat)
        else:
            duel = self.duel_chosen(seat, choice)
            self.use_hand(seat, hand)
            self.play_out(seat, duel)

    def play_out(self, winner: Seat, duel: Choice) -> None:
        of_several = self.count_duels() > 1
        self.remark_on_take(winner, duel)
        self.annul(winner)
        self.win(winner, duel)
        self.spend_inward(duel)
        self.remark_on_win(duel, of_several=of_several)
        self.place_finishers()
        if self.over:
            return
        if self.caller is not None:
            self.keep_countdown(self.caller)
        self.keep_play_going()
        self.call_restart()

    def place(self, seat: Seat) -> None:
        self.admit("place", seat)
        if breach := self.touch_before_restart(seat):
            self.commit_foul(seat, breach)
            self.penalise_or_wait(seat)
        else:
            self.resume(seat)
        self.settle()

    def foul(self, seat: Seat, kind: FoulKind) -> None:
        self.admit("foul", seat)
        if breach := self.breach_seen(kind):
            self.commit_foul(seat, breach)
            self.penalise_or_wait(seat)
        self.settle()

    def enforce(self) -> None:
        self.admit("enforce")
        self.say("enforced")
        self.apply_penalties()
        self.settle()

    def penalise_or_wait(self, offender: Seat) -> None:
        if self.may_be_annulled():
            self.say("penalty-pending", offender, self.clean_duellists())
            return
        if self.duellists():
            self.say("no-race-to-annul" if self.restart_owed else "nobody-can-annul")
        self.apply_penalties()

    def apply_penalties(self) -> None:
        self.penalise_offenders()
        for seat in filter(self.is_out_of_cards, self.active):
            self.say("cards-lost-to-offender", seat)

    def settle(self) -> None:
        """What follows from any event: who has finished, and whether play can go on."""
        self.place_finishers()
        if not self.over:
            self.keep_play_going()

    def place_finishers(self) -> None:
        if finishers := list(filter(self.is_out_of_cards, self.active)):
            self.rank(finishers)
            self.over = self.is_decided()
            self.remark_on_finish()

    def keep_play_going(self) -> None:
        if self.is_stuck():
            self.lapse_countdown()
            self.open_sudden_death()
        if self.caller is None:
            self.pass_over_empty_draw()

    @implements("impossible-events")
    def why_impossible(self, event: str, seat: Seat | None) -> str | None:
        if self.over:
            return "the game is over"
        if seat is not None and seat not in self.active and event != "place":
            return f"{self.names[seat]} has finished"
        if seat is not None and event == "flip" and not self.can_flip(seat):
            return f"{self.names[seat]} has no draw pile"
        if event == "flip_all" and not self.is_countdown_due():
            return "no countdown is owed" if self.caller is None else "a duel is still open"
        if event == "place" and not self.restart_owed:
            return "no restart is owed"
        if event == "enforce" and not self.offenders:
            return "no penalty is pending"
        return None

    def admit(self, event: str, seat: Seat | None = None) -> None:
        if reason := self.why_impossible(event, seat):
            raise Refused(reason)
        self.happenings = []
