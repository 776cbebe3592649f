"""Faults in Arrows In and Arrows Out."""

from ...rules.cards import INWARD, OUTWARD
from ...rules.referee import Referee
from ...rules.state import Breach, Seat
from .catalogue import fault


@fault("inward-missed-in-joint-flip", "inward.duel")
class InwardMissedInJointFlip(Referee):
    """Arrows In starts no duel when it comes up among other cards in a joint flip."""

    def open_inward(self, flipped: list[Seat]) -> None:
        if len(flipped) == 1:
            super().open_inward(flipped)


@fault("two-inward-cancel", "several-inward")
class TwoInwardCancel(Referee):
    """Two Arrows In that are flipped together start no duel."""

    def open_inward(self, flipped: list[Seat]) -> None:
        if len(self.holders(INWARD, flipped)) == 1:
            super().open_inward(flipped)


@fault("pot-overwritten", "inward.to-pot", from_field=True)
class PotOverwritten(Referee):
    """The winner's discard pile replaces the cards that were in the pot."""

    def discard_to_pot(self, winner: Seat) -> None:
        self.pot = self.lift_discards(winner)


@fault("inward-leaves-turn", "inward.winner-starts")
class InwardLeavesTurn(Referee):
    """After Arrows In, the turn goes on as if there had been no duel."""

    def winner_starts(self, winner: Seat) -> None:
        pass


@fault("outward-is-a-blank", "outward.countdown")
class OutwardIsABlank(Referee):
    """Flipping Arrows Out calls for no countdown."""

    def call_countdown(self, seat: Seat) -> None:
        pass


@fault("outward-is-a-race", "outward-race")
class OutwardIsARace(Referee):
    """Arrows Out puts everyone in a race for the totem before its countdown."""

    def call_countdown(self, seat: Seat) -> None:
        super().call_countdown(seat)
        self.inward_open |= self.caller is not None


@fault("touch-free-in-countdown", "outward-race")
class TouchFreeInCountdown(Referee):
    """Touching the totem is no foul while a countdown is owed."""

    def touch_outside_duel(self, seat: Seat) -> Breach:
        return super().touch_outside_duel(seat) if self.caller is None else None


@fault("caller-does-not-flip", "outward-who-flips")
class CallerDoesNotFlip(Referee):
    """The caller is left out of the joint flip."""

    def joint_flippers(self) -> list[Seat]:
        return [seat for seat in self.flippers() if seat != self.caller]


@fault("no-second-countdown", "outward.again")
class NoSecondCountdown(Referee):
    """An Arrows Out that comes up in a joint flip does nothing."""

    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        pass


@fault("first-listed-holder-calls", "outward-again")
class FirstListedHolderCalls(Referee):
    """Of several new Arrows Out, the one whose holder is listed first names the caller."""

    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        self.caller = min(self.holders(OUTWARD, flipped), default=None)


@fault("caller-goes-again", "outward.next-starts", from_field=True)
class CallerGoesAgain(Referee):
    """After a joint flip, the caller has another turn."""

    def next_after_caller_starts(self, caller: Seat) -> None:
        self.turn = caller


@fault("turn-stays-during-joint-duel", "turn-after-joint-flip")
class TurnStaysDuringJointDuel(Referee):
    """When a joint flip starts a duel, the turn stays with the caller meanwhile."""

    def next_after_caller_starts(self, caller: Seat) -> None:
        self.turn = caller
        if not self.duellists():
            super().next_after_caller_starts(caller)


@fault("caller-lost-with-card", "outward-collected")
class CallerLostWithCard(Referee):
    """When the Arrows Out has gone into the pot, the next player becomes the caller."""

    def lapse_countdown(self) -> None:
        if self.caller is not None and self.showing(self.caller) != OUTWARD:
            self.caller = self.clockwise_after(self.caller, among=self.active)[0]
        super().lapse_countdown()


@fault("countdown-overtakes-duel", "outward.duels")
class CountdownOvertakesDuel(Referee):
    """A joint flip may go ahead before the open duels are played."""

    def is_countdown_due(self) -> bool:
        return self.caller is not None


@fault("countdown-overtakes-inward", "outward-with-duel")
class CountdownOvertakesInward(Referee):
    """A countdown waits for matches, but not for an Arrows In duel."""

    def is_countdown_due(self) -> bool:
        return self.caller is not None and not self.matches()


@fault("caller-flips-early", "flip-before-countdown")
class CallerFlipsEarly(Referee):
    """The caller still has the turn while the countdown is owed, and may flip alone."""

    def flip_before_countdown(self) -> Breach:
        return None


@fault("duel-excuses-early-flip", "flip-before-countdown")
class DuelExcusesEarlyFlip(Referee):
    """An owed countdown does not forbid a lone flip while others are in a duel."""

    def flip_before_countdown(self) -> Breach:
        return None if self.duellists() else super().flip_before_countdown()
