"""Other readings of the deal, turns, hands and who has won."""

from collections.abc import Sequence

from ...rules.cards import OUTWARD, Card
from ...rules.referee import Referee
from ...rules.state import Breach, Choice, Hand, Seat
from .catalogue import KnowsWhoseInward, Seats, reading


@reading("deal-every-card")
class DealEveryCard(Referee):
    def leave_spare(self, cards: Sequence[Card]) -> None:
        for seat, card in enumerate(cards):
            self.draw[seat].append(card)


@reading("spare-cards-leave")
class SpareCardsLeave(Referee):
    """The cards that are left over after the deal vanish."""

    def leave_spare(self, cards: Sequence[Card]) -> None:
        pass


@reading("turn-pile-over")
class TurnPileOver(Referee):
    def pass_over_empty_draw(self) -> None:
        holding = [seat for seat in self.active if self.draw[seat] or self.discard[seat]]
        if self.caller is None and holding:
            self.turn = self.clockwise_after(self.turn - 1, among=holding)[0]
            if self.turn in self.duellists():
                return
            if not self.draw[self.turn]:
                self.draw[self.turn] = self.lift_discards(self.turn)[::-1]
        super().pass_over_empty_draw()


@reading("turn-skips-duellists")
class TurnSkipsDuellists(Referee):
    """The turn slips past the duellists, so the next player outside the duel may flip."""

    def pass_over_empty_draw(self) -> None:
        if self.caller is None and self.matches() and not self.inward_open:
            outsiders = set(self.flippers()) - set(self.duellists())
            self.turn = [*self.clockwise_after(self.turn - 1, among=outsiders), self.turn][0]
        super().pass_over_empty_draw()


@reading("game-ends-unplaced")
class GameEndsUnplaced(Referee):
    def open_sudden_death(self) -> None:
        if self.caller is None and self.is_stuck():
            self.over = True
            self.say("game-over")


@reading("turn-piles-over")
class TurnPilesOver(Referee):
    def lapse_countdown(self) -> None:
        if self.caller is not None and self.is_stuck():
            self.turn = self.clockwise_after(self.caller, among=self.active)[0]
        super().lapse_countdown()

    def open_sudden_death(self) -> None:
        if self.caller is None and self.is_stuck():
            self.draw = [self.lift_discards(seat)[::-1] for seat in self.seats]
        super().open_sudden_death()


@reading("change-between-turns")
class ChangeBetweenTurns(Referee):
    def flip_with_other_hand(self, seat: Seat, hand: Hand | None) -> Breach:
        return None

    def flip(self, seat: Seat, hand: Hand | None = None) -> None:
        super().flip(seat, hand)
        self.hands[seat] = hand or self.hands[seat]


@reading("special-last-card")
class SpecialLastCard(KnowsWhoseInward):
    def settle(self) -> None:
        for seat in self.active:
            if not self.draw[seat] and self.showing(seat) == OUTWARD:
                self.pot += self.lift_discards(seat)
        super().settle()

    def discard_to_pot(self, winner: Seat) -> None:
        super().discard_to_pot(winner)
        losers = [seat for seat in self.openers - {winner} if self.discard[seat]]
        for loser in self.clockwise_after(winner, among=losers):
            if not self.draw[loser]:
                self.put_under(loser, self.lift_discards(*self.seats) + self.lift_pot())


@reading("must-win-a-duel")
class MustWinADuel(Referee):
    stripped = Seats()

    def penalise_offenders(self) -> None:
        self.stripped |= {seat for seat in self.active if not self.draw[seat]}
        super().penalise_offenders()

    def win(self, winner: Seat, duel: Choice) -> None:
        self.stripped -= {winner}
        super().win(winner, duel)

    def is_out_of_cards(self, seat: Seat) -> bool:
        return super().is_out_of_cards(seat) and seat not in self.stripped


@reading("clockwise-tie-break")
class ClockwiseTieBreak(Referee):
    last_offender = -1

    def penalise(self, offender: Seat) -> None:
        self.last_offender = offender
        super().penalise(offender)

    def rank(self, finishers: list[Seat]) -> None:
        for seat in self.clockwise_after(self.last_offender, among=finishers):
            super().rank([seat])
