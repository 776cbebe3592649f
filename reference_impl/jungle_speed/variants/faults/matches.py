"""Faults in duels of equal symbols."""

from ...rules.cards import Card, colour_of, symbol_of
from ...rules.referee import Referee
from ...rules.state import Seat
from .catalogue import fault


@fault("colours-match", "same-symbol")
class ColoursMatch(Referee):
    """Top cards are compared by colour instead of by symbol."""

    def symbol_shown(self, seat: Seat) -> str | None:
        card = self.showing(seat)
        return colour_of(card) if card else None


@fault("symbol-shows-through-arrows", "same-symbol")
class SymbolShowsThroughArrows(Referee):
    """A symbol that is covered by an arrows card still matches."""

    def symbol_shown(self, seat: Seat) -> str | None:
        return next(filter(None, map(symbol_of, self.discard[seat])), None)


@fault("card-matches-itself", "match.two", from_field=True)
class CardMatchesItself(Referee):
    """The only card that shows is matched with itself."""

    def matches(self) -> list[list[Seat]]:
        showing = [seat for seat in self.active if self.discard[seat]]
        return [showing] if len(showing) == 1 else super().matches()


@fault("only-neighbours-match", "match.two")
class OnlyNeighboursMatch(Referee):
    """Two equal symbols are noticed only when their players sit side by side."""

    def matches(self) -> list[list[Seat]]:
        beside = (1, len(self.seats) - 1)
        return [m for m in super().matches() if len(m) > 2 or m[1] - m[0] in beside]


@fault("second-pair-penalised", "two-pairs", from_field=True)
class SecondPairPenalised(Referee):
    """Only the first of two pairs is in a duel, so a grab by the second is a foul."""

    def matches(self) -> list[list[Seat]]:
        return super().matches()[:1]


@fault("only-last-card-compared", "two-pairs", from_field=True)
class OnlyLastCardCompared(Referee):
    """Only the card that was flipped last is compared with the others."""

    latest: Seat | None = None

    def flip_card(self, seat: Seat) -> None:
        super().flip_card(seat)
        self.latest = seat

    def matches(self) -> list[list[Seat]]:
        return [match for match in super().matches() if self.latest in match]


@fault("one-loser-of-three", "match.several", from_field=True)
class OneLoserOfThree(Referee):
    """When three or more players match, only one of them loses."""

    def rivals(self, seat: Seat) -> list[Seat]:
        return super().rivals(seat)[:1]


@fault("three-only-after-outward", "match-without-outward")
class ThreeOnlyAfterOutward(Referee):
    """A match has more than one loser only if the latest flip was a joint one."""

    joint = False

    def play_card(self, seat: Seat) -> None:
        self.joint = False
        super().play_card(seat)

    def flip_together(self, caller: Seat, flippers: list[Seat]) -> None:
        self.joint = True
        super().flip_together(caller, flippers)

    def rivals(self, seat: Seat) -> list[Seat]:
        return super().rivals(seat) if self.joint else super().rivals(seat)[:1]


@fault("winner-takes-cards", "match.loser-takes", from_field=True)
class WinnerTakesCards(Referee):
    """The winner of a match is given the cards."""

    def loser_takes(self, winner: Seat, loser: Seat) -> None:
        super().loser_takes(loser, winner)


@fault("collected-on-top", "match.loser-takes", from_field=True)
class CollectedOnTop(Referee):
    """The loser puts the cards on top of their draw pile."""

    def loser_takes(self, winner: Seat, loser: Seat) -> None:
        self.draw[loser][:0] = self.lift_discards(winner, loser) + self.lift_pot()


@fault("bottom-card-left-behind", "match.loser-takes", from_field=True)
class BottomCardLeftBehind(Referee):
    """The loser leaves the bottom card of a discard pile behind."""

    def loser_takes(self, winner: Seat, loser: Seat) -> None:
        left = {
            seat: self.discard[seat].pop() for seat in (winner, loser) if self.discard[seat][1:]
        }
        super().loser_takes(winner, loser)
        for seat, card in left.items():
            self.discard[seat] = [card]


@fault("loser-leaves-pot", "match.loser-takes")
class LoserLeavesPot(Referee):
    """The loser takes both discard piles, but not the pot."""

    def loser_takes(self, winner: Seat, loser: Seat) -> None:
        self.put_under(loser, self.lift_discards(winner, loser))


@fault("match-winner-starts", "match.loser-starts", from_field=True)
class MatchWinnerStarts(Referee):
    """The winner of a match has the next turn."""

    def loser_starts(self, winner: Seat, loser: Seat) -> None:
        self.turn = winner


@fault("own-piles-shared", "match.losers-share")
class OwnPilesShared(Referee):
    """The losers' own discard piles are shared out with the rest."""

    def losers_share(self, winner: Seat, losers: list[Seat]) -> None:
        self.share_out(self.lift_discards(winner, *losers) + self.lift_pot(), losers)


@fault("pot-not-shared", "match.losers-share")
class PotNotShared(Referee):
    """Several losers share the winner's discard pile, but leave the pot."""

    def losers_share(self, winner: Seat, losers: list[Seat]) -> None:
        pot, self.pot = self.pot, []
        super().losers_share(winner, losers)
        self.pot = pot


@fault("odd-cards-to-last-losers", "share-remainder")
class OddCardsToLastLosers(Referee):
    """The shared cards are dealt anticlockwise, so the later losers get the odd ones."""

    def share_out(self, cards: list[Card], losers: list[Seat]) -> None:
        super().share_out(cards, losers[::-1])


@fault("odd-cards-lost", "share-remainder")
class OddCardsLost(Referee):
    """The losers' shares are rounded down, and the odd cards vanish."""

    def share_out(self, cards: list[Card], losers: list[Seat]) -> None:
        super().share_out(cards[len(cards) % len(losers) :], losers)


@fault("winners-neighbour-starts", "match.nearest-starts")
class WinnersNeighbourStarts(Referee):
    """After a match of three or more, the player after the winner starts, loser or not."""

    def nearest_loser_starts(self, winner: Seat, losers: list[Seat]) -> None:
        self.turn = self.clockwise_after(winner, among=self.active)[0]


@fault("first-listed-loser-starts", "nearest-loser")
class FirstListedLoserStarts(Referee):
    """The loser who is listed first starts, wherever the winner sits."""

    def nearest_loser_starts(self, winner: Seat, losers: list[Seat]) -> None:
        self.turn = min(losers)
