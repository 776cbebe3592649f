"""Faults in the piles, the deal and who has won."""

from collections.abc import Sequence

from ...rules.cards import OUTWARD, Card, default_deck
from ...rules.errors import InvalidTable
from ...rules.referee import Referee
from ...rules.state import Seat
from .catalogue import fault


@fault("last-card-stuck", "table.draw-pile")
class LastCardStuck(Referee):
    """A draw pile of one card counts as empty."""

    def can_flip(self, seat: Seat) -> bool:
        return len(self.draw[seat]) > 1


@fault("bottom-card-shows", "table.discard-pile")
class BottomCardShows(Referee):
    """A discard pile is judged by its bottom card."""

    def showing(self, seat: Seat) -> Card | None:
        return self.discard[seat][-1] if self.discard[seat] else None


@fault("pot-copied", "table.pot", from_field=True)
class PotCopied(Referee):
    """Whoever collects the pot gets a copy, and the cards stay in the pot too."""

    def lift_pot(self) -> list[Card]:
        return self.pot[:]


@fault("draw-pile-reordered", "pile-order")
class DrawPileReordered(Referee):
    """Collecting cards turns the order of the old draw pile round."""

    def put_under(self, seat: Seat, cards: Sequence[Card]) -> None:
        self.draw[seat] = [*cards, *self.draw[seat]][::-1]


@fault("ten-is-too-many", "player-count")
class TenIsTooMany(Referee):
    """A game of ten players is turned down."""

    def check_player_count(self) -> None:
        if len(self.seats) not in range(2, 10):
            raise InvalidTable("too many or too few players")


@fault("deal-stops-early", "deal.even")
class DealStopsEarly(Referee):
    """When the deck divides evenly, the last round is not dealt but left in the pot."""

    def deal_cards(self, deck: Sequence[Card]) -> None:
        players = len(self.seats)
        dealt = max((len(deck) - 1) // players, 1) * players
        super().deal_cards(deck[:dealt])
        self.pot += deck[dealt:]


@fault("deals-own-deck", "deck")
class DealsOwnDeck(Referee):
    """The default deck is dealt, whichever deck was agreed."""

    def deal_cards(self, deck: Sequence[Card]) -> None:
        super().deal_cards(default_deck())


@fault("spare-cards-to-one-player", "deal-remainder")
class SpareCardsToOnePlayer(Referee):
    """The last player is dealt all the cards that are left over."""

    def leave_spare(self, cards: Sequence[Card]) -> None:
        self.draw[-1] += cards


@fault("first-seat-starts", "first-player")
class FirstSeatStarts(Referee):
    """The first player listed starts, whoever was agreed."""

    def begin_with(self, seat: Seat) -> None:
        super().begin_with(self.flippers()[0])


@fault("last-flip-wins", "win.no-cards", from_field=True)
class LastFlipWins(Referee):
    """A player wins on emptying their draw pile, with a discard pile still in front of them."""

    def is_out_of_cards(self, seat: Seat) -> bool:
        return not self.draw[seat]


@fault("no-win-beside-a-pot", "win.no-cards")
class NoWinBesideAPot(Referee):
    """Nobody finishes while there are cards in the pot."""

    def is_out_of_cards(self, seat: Seat) -> bool:
        return super().is_out_of_cards(seat) and not self.pot


@fault("last-outward-wins", "last-card")
class LastOutwardWins(Referee):
    """A player whose last card is Arrows Out wins by flipping it."""

    def is_out_of_cards(self, seat: Seat) -> bool:
        return not self.draw[seat] and self.showing(seat) in (None, OUTWARD)


@fault("no-win-check-after-penalty", "win-by-foul")
class NoWinCheckAfterPenalty(Referee):
    """After a penalty, nobody looks for players who have run out of cards."""

    def is_out_of_cards(self, seat: Seat) -> bool:
        penalty = any(happening.what == "penalised" for happening in self.happenings)
        return super().is_out_of_cards(seat) and not penalty


@fault("tie-broken-by-seat", "shared-place")
class TieBrokenBySeat(Referee):
    """Players who finish together get a place each, in seat order."""

    def rank(self, finishers: list[Seat]) -> None:
        for seat in finishers:
            super().rank([seat])


@fault("first-win-ends-game", "win.further-places")
class FirstWinEndsGame(Referee):
    """The game ends with its first winner, however many places were agreed."""

    def end_if_decided(self) -> None:
        self.over = True


@fault("shared-place-counts-once", "further-places")
class SharedPlaceCountsOnce(Referee):
    """Players who share a place count as one towards the agreed number."""

    def end_if_decided(self) -> None:
        self.over = len(self.ranking) >= self.places or len(self.active) < 2


@fault("last-player-plays-on", "further-places")
class LastPlayerPlaysOn(Referee):
    """The game goes on with one player left, if places remain."""

    def end_if_decided(self) -> None:
        self.over = len(self.seats) - len(self.active) >= self.places or not self.active
