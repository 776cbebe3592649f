"""Duels between players who show the same symbol."""

from .cards import Card, symbol_of
from .state import Seat
from .ties import implements
from .turns import TurnRules


class MatchRules(TurnRules):
    @implements("same-symbol", "arrows-match")
    def symbol_shown(self, seat: Seat) -> str | None:
        card = self.showing(seat)
        return symbol_of(card) if card else None

    @implements("match.two", "two-pairs")
    def matches(self) -> list[list[Seat]]:
        showing: dict[str, list[Seat]] = {}
        for seat in self.active:
            if symbol := self.symbol_shown(seat):
                showing.setdefault(symbol, []).append(seat)
        return [seats for seats in showing.values() if len(seats) > 1]

    @implements("match.several", "match-without-outward")
    def rivals(self, seat: Seat) -> list[Seat]:
        """Everyone else in this player's match, clockwise from them."""
        others = [s for match in self.matches() if seat in match for s in match if s != seat]
        return self.clockwise_after(seat, among=others)

    def win_match(self, winner: Seat) -> None:
        losers = self.rivals(winner)
        if len(losers) == 1:
            self.loser_takes(winner, losers[0])
            self.loser_starts(winner, losers[0])
        else:
            self.losers_share(winner, losers)
            self.nearest_loser_starts(winner, losers)

    @implements("match.loser-takes")
    def loser_takes(self, winner: Seat, loser: Seat) -> None:
        cards = self.lift_discards(winner, loser) + self.lift_pot()
        self.put_under(loser, cards)
        self.say("loser-took", loser, [winner], cards)

    @implements("match.loser-starts")
    def loser_starts(self, winner: Seat, loser: Seat) -> None:
        self.turn = loser
        self.say("loser-starts", loser)

    @implements("match.losers-share")
    def losers_share(self, winner: Seat, losers: list[Seat]) -> None:
        for loser in losers:
            self.put_under(loser, self.lift_discards(loser))
        cards = self.lift_discards(winner) + self.lift_pot()
        self.say("losers-shared", winner, losers, cards)
        self.share_out(cards, losers)

    @implements("share-remainder")
    def share_out(self, cards: list[Card], losers: list[Seat]) -> None:
        for position, loser in enumerate(losers):
            self.put_under(loser, cards[position :: len(losers)])
        if odd := len(cards) % len(losers):
            self.say("odd-cards", seats=losers[:odd])

    @implements("match.nearest-starts", "nearest-loser")
    def nearest_loser_starts(self, winner: Seat, losers: list[Seat]) -> None:
        self.turn = losers[0]
        self.say("nearest-loser-starts", self.turn)
