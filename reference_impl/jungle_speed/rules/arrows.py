"""Arrows In and Arrows Out."""

from .cards import INWARD, OUTWARD
from .matches import MatchRules
from .state import Seat
from .ties import implements


class ArrowsRules(MatchRules):
    @implements("arrows-fire-once")
    def holders(self, arrows: str, flipped: list[Seat]) -> list[Seat]:
        """Who has just flipped this arrows card. One that was already on top is spent."""
        return [seat for seat in flipped if self.showing(seat) == arrows]

    @implements("inward.duel", "several-inward")
    def open_inward(self, flipped: list[Seat]) -> None:
        if holders := self.holders(INWARD, flipped):
            self.inward_open = True
            self.say("inward-opened" if len(holders) == 1 else "several-inward-opened")

    @implements("inward-losers")
    def inward_duellists(self) -> list[Seat]:
        return list(self.active)

    @implements("inward.to-pot", "inward-losers")
    def discard_to_pot(self, winner: Seat) -> None:
        cards = self.lift_discards(winner)
        self.pot += cards
        self.say("discard-to-pot", winner, cards=cards)

    @implements("inward.winner-starts")
    def winner_starts(self, winner: Seat) -> None:
        self.turn = winner
        self.say("winner-starts", winner)

    @implements("outward.countdown", "outward-race")
    def call_countdown(self, seat: Seat) -> None:
        if self.holders(OUTWARD, [seat]):
            self.caller = seat
            self.say("countdown-called", seat)

    @implements("outward-who-flips")
    def flip_together(self, caller: Seat) -> list[Seat]:
        flippers = self.flippers()
        self.say("counted-down", caller)
        for seat in flippers:
            self.flip_card(seat)
        return flippers

    @implements("outward.again", "outward-again")
    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        if holders := self.holders(OUTWARD, flipped):
            self.caller = self.clockwise_after(caller, among=holders)[0]
            self.say("countdown-again", self.caller)

    @implements("outward.next-starts", "turn-after-joint-flip")
    def next_after_caller_starts(self, caller: Seat) -> None:
        self.turn = self.clockwise_after(caller, among=self.active)[0]
        self.say("next-after-caller", self.turn)

    @implements("outward-collected")
    def keep_countdown(self, caller: Seat) -> None:
        """After a win the countdown is still owed, wherever its card has gone."""
        gone = self.showing(caller) != OUTWARD
        self.say("countdown-outlives-card" if gone else "countdown-still-owed", caller)
