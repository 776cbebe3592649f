"""Faults in flipping, in whose turn it is, and in the rule on hands."""

from ...rules.referee import Referee
from ...rules.state import Breach, Hand, Seat
from .catalogue import fault


@fault("flips-bottom-card", "turn.flip")
class FlipsBottomCard(Referee):
    """The bottom card of the draw pile is flipped."""

    def flip_card(self, seat: Seat) -> None:
        self.discard[seat].insert(0, self.draw[seat].pop())


@fault("flips-under-discards", "turn.flip")
class FlipsUnderDiscards(Referee):
    """A flipped card goes under the discard pile."""

    def flip_card(self, seat: Seat) -> None:
        self.discard[seat].append(self.draw[seat].pop(0))


@fault("anticlockwise", "turn.clockwise")
class Anticlockwise(Referee):
    """The turn passes anticlockwise."""

    def pass_turn(self, seat: Seat) -> None:
        if self.caller is None:
            self.turn = self.clockwise_after(seat - 1, among=self.active)[-1]


@fault("waits-for-empty-draw", "empty-draw", from_field=True)
class WaitsForEmptyDraw(Referee):
    """The turn waits for ever at a player with no draw pile."""

    def pass_over_empty_draw(self) -> None:
        pass


@fault("crashes-on-empty-draw", "empty-draw", from_field=True)
class CrashesOnEmptyDraw(Referee):
    """The program crashes when the turn reaches a player with no draw pile."""

    def pass_over_empty_draw(self) -> None:
        if self.caller is None and not self.can_flip(self.turn) and self.flippers():
            raise IndexError("pop from empty list")


@fault("passes-over-only-one", "empty-draw")
class PassesOverOnlyOne(Referee):
    """Of two neighbours with no draw pile, only the first is passed over."""

    def pass_over_empty_draw(self) -> None:
        if not self.can_flip(self.turn):
            self.pass_turn(self.turn)


@fault("either-hand-flips", "hand.one")
class EitherHandFlips(Referee):
    """A card may be flipped with either hand."""

    def flip_with_other_hand(self, seat: Seat, hand: Hand | None) -> Breach:
        return None


@fault("either-hand-takes", "totem.other-hand")
class EitherHandTakes(Referee):
    """The totem may be touched with either hand."""

    def touch_with_other_hand(self, seat: Seat, hand: Hand | None) -> Breach:
        return None


@fault("latest-hand-counts", "which-hand")
class LatestHandCounts(Referee):
    """After a foul with the other hand, that hand becomes the player's own."""

    def use_hand(self, seat: Seat, hand: Hand | None) -> None:
        self.hands[seat] = hand or self.hands[seat]


@fault("right-hand-assumed", "which-hand")
class RightHandAssumed(Referee):
    """An event that names no hand chooses the right hand."""

    def use_hand(self, seat: Seat, hand: Hand | None) -> None:
        super().use_hand(seat, hand or "right")
