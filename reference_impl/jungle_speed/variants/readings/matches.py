"""Other readings of which cards match, and of how losers share."""

from ...rules.cards import Card, colour_of
from ...rules.referee import Referee
from ...rules.state import Choice, Seat
from .catalogue import Seats, face, reading


@reading("twins-match")
class TwinsMatch(Referee):
    """Two equal arrows cards are a match."""

    def symbol_shown(self, seat: Seat) -> str | None:
        card = self.showing(seat)
        twin = card if card and not colour_of(card) else None
        return super().symbol_shown(seat) or twin


@reading("colour-too")
class ColourToo(Referee):
    def matches(self) -> list[list[Seat]]:
        found = [set(match) for match in super().matches()]
        colours = {s: colour_of(self.discard[s][0]) for s in self.active if self.symbol_shown(s)}
        for colour in filter(None, set(colours.values())):
            alike = {seat for seat in colours if colours[seat] == colour}
            joined = alike.union(*(match for match in found if match & alike))
            found = [*(match for match in found if not match & alike), joined]
        return sorted(sorted(match) for match in found if len(match) > 1)


@reading("one-big-duel")
class OneBigDuel(Referee):
    """Two pairs are played as one duel of four."""

    def matches(self) -> list[list[Seat]]:
        everyone = sorted(seat for match in super().matches() for seat in match)
        return [everyone] if everyone else []


@reading("third-stays-out")
class ThirdStaysOut(Referee):
    latecomers = Seats()

    def play_card(self, seat: Seat) -> None:
        super().play_card(seat)
        self.latecomers |= {seat}

    def settle(self) -> None:
        taken = {face(self, seat) for match in self.matches() for seat in match}
        self.latecomers = Seats(seat for seat in self.latecomers if face(self, seat) in taken)
        super().settle()

    def symbol_shown(self, seat: Seat) -> str | None:
        return None if seat in self.latecomers else super().symbol_shown(seat)


class SetsCardsAside(Referee):
    """A top card that is set aside makes no match until its symbol is flipped again."""

    aside = Seats()

    def flip_card(self, seat: Seat) -> None:
        super().flip_card(seat)
        self.aside = Seats(other for other in self.aside if face(self, other) != face(self, seat))

    def symbol_shown(self, seat: Seat) -> str | None:
        return None if seat in self.aside else super().symbol_shown(seat)


@reading("only-new-cards-match")
class OnlyNewCardsMatch(SetsCardsAside):
    def flip_together(self, caller: Seat, flippers: list[Seat]) -> None:
        stayed = Seats(self.active) - Seats(self.joint_flippers())
        super().flip_together(caller, flippers)
        self.aside |= stayed


@reading("matches-cancelled")
class MatchesCancelled(SetsCardsAside):
    """Winning Arrows In cancels the matches that still show."""

    def spend_inward(self, duel: Choice) -> None:
        super().spend_inward(duel)
        if duel == "inward":
            self.aside = self.aside.union(*self.matches())


@reading("odd-cards-stay")
class OddCardsStay(Referee):
    def share_out(self, cards: list[Card], losers: list[Seat]) -> None:
        even = len(cards) - len(cards) % len(losers)
        super().share_out(cards[:even], losers)
        self.pot += cards[even:]


@reading("loser-before-winner")
class LoserBeforeWinner(Referee):
    def nearest_loser_starts(self, winner: Seat, losers: list[Seat]) -> None:
        self.turn = losers[-1]
        self.say("loser-starts", self.turn)
