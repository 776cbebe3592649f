"""The piles, the deal, and who has won."""

from collections.abc import Sequence

from .cards import Card
from .errors import InvalidTable
from .state import Seat, State
from .ties import implements


class TableRules(State):
    @implements("table.draw-pile")
    def can_flip(self, seat: Seat) -> bool:
        return bool(self.draw[seat])

    @implements("table.discard-pile")
    def showing(self, seat: Seat) -> Card | None:
        pile = self.discard[seat]
        return pile[0] if pile else None

    @implements("table.pot")
    def lift_pot(self) -> list[Card]:
        cards, self.pot = self.pot, []
        if cards:
            self.say("pot-emptied", cards=cards)
        return cards

    def lift_discards(self, *seats: Seat) -> list[Card]:
        cards = []
        for seat in seats:
            cards += self.discard[seat]
            self.discard[seat] = []
        return cards

    @implements("pile-order")
    def put_under(self, seat: Seat, cards: Sequence[Card]) -> None:
        self.draw[seat] += cards

    @implements("player-count")
    def check_player_count(self) -> None:
        if not 2 <= len(self.seats) <= 10:
            raise InvalidTable(f"a game has 2 to 10 players, not {len(self.seats)}")

    @implements("deal.even", "deck")
    def deal_cards(self, deck: Sequence[Card]) -> None:
        players = len(self.seats)
        dealt = len(deck) - len(deck) % players
        for seat in self.seats:
            self.draw[seat] = list(deck[seat:dealt:players])
        self.say("dealt", cards=self.draw[0])
        if deck[dealt:]:
            self.leave_spare(deck[dealt:])

    @implements("deal-remainder")
    def leave_spare(self, cards: Sequence[Card]) -> None:
        self.pot += cards
        self.say("spare-to-pot", cards=cards)

    @implements("first-player")
    def begin_with(self, seat: Seat) -> None:
        self.turn = seat
        self.say("plays-first", seat)

    @implements("win.no-cards", "last-card", "win-by-foul")
    def is_out_of_cards(self, seat: Seat) -> bool:
        return not self.draw[seat] and not self.discard[seat]

    @implements("shared-place")
    def rank(self, finishers: list[Seat]) -> None:
        self.ranking.append(finishers)
        for seat in finishers:
            self.active.remove(seat)
            self.say("finished", seat)
        if len(finishers) > 1:
            self.say("place-shared", seats=finishers)

    @implements("win.further-places", "further-places")
    def is_decided(self) -> bool:
        finished = len(self.seats) - len(self.active)
        return finished >= self.places or len(self.active) < 2
