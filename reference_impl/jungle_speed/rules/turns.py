"""Flipping, whose turn it is, and which hand a player uses."""

from .state import Hand, Seat
from .table import TableRules
from .ties import implements


class TurnRules(TableRules):
    @implements("turn.flip")
    def flip_card(self, seat: Seat) -> None:
        card = self.draw[seat].pop(0)
        self.discard[seat].insert(0, card)
        self.say("flipped", seat, cards=[card])

    @implements("turn.clockwise")
    def pass_turn(self, seat: Seat) -> None:
        self.turn = self.clockwise_after(seat, among=self.active)[0]
        self.say("turn-passed", self.turn)

    def flippers(self) -> list[Seat]:
        return [seat for seat in self.active if self.can_flip(seat)]

    @implements("empty-draw")
    def pass_over_empty_draw(self) -> None:
        if not self.can_flip(self.turn) and (flippers := self.flippers()):
            passed_over = self.turn
            self.turn = self.clockwise_after(passed_over, among=flippers)[0]
            self.say("passed-over", self.turn, [passed_over])

    @implements("which-hand")
    def use_hand(self, seat: Seat, hand: Hand | None) -> None:
        if hand and not self.hands[seat]:
            self.hands[seat] = hand
            self.say(f"chose-{hand}-hand", seat)

    def is_other_hand(self, seat: Seat, hand: Hand | None) -> bool:
        return hand is not None and self.hands[seat] not in (None, hand)
