"""The other readings that can be run. Each replaces one clause's or ruling's piece of code."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from ..rules.cards import OUTWARD, Card
from ..rules.fouls import Breach
from ..rules.referee import Referee
from ..rules.state import Seat

READINGS: dict[str, type[Referee]] = {}


def reading(name: str) -> Callable[[type[Referee]], type[Referee]]:
    """`name` is the reading's id in spec/ambiguities.yaml."""
    return lambda rules: READINGS.setdefault(name, rules)


def rules_with(names: Iterable[str]) -> type[Referee]:
    """The rules with all of these readings in place of their rulings."""
    return _combined(tuple(sorted(set(names))))


@cache
def _combined(names: tuple[str, ...]) -> type[Referee]:
    return type("OtherReading", tuple(READINGS[name] for name in names) or (Referee,), {})


@reading("deal-every-card")
class DealEveryCard(Referee):
    def leave_spare(self, cards: Sequence[Card]) -> None:
        for seat, card in enumerate(cards):
            self.draw[seat].append(card)


@reading("game-ends-unplaced")
class GameEndsUnplaced(Referee):
    def open_sudden_death(self) -> None:
        self.over = True
        self.say("game-over")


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


@reading("duel-cancels-countdown")
class DuelCancelsCountdown(Referee):
    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        if not self.duellists():
            super().call_again(caller, flipped)


@reading("gone-card-calls-nothing")
class GoneCardCallsNothing(Referee):
    # Only a joint flip can put a new Arrows Out into an Arrows In duel, and so into the pot.
    calling: Sequence[Seat] = ()

    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        super().call_again(caller, flipped)
        self.calling = self.holders(OUTWARD, flipped)

    def keep_countdown(self, caller: Seat) -> None:
        if self.holders(OUTWARD, [caller, *self.calling]):
            super().keep_countdown(caller)
        else:
            self.caller = None


@reading("own-pile-too")
class OwnPileToo(Referee):
    def penalise(self, offender: Seat) -> None:
        self.put_under(offender, self.lift_discards(offender))
        super().penalise(offender)


@reading("outsiders-flip-freely")
class OutsidersFlipFreely(Referee):
    def flip_in_duel(self, seat: Seat) -> Breach:
        return super().flip_in_duel(seat) if seat in self.duellists() else None


@reading("only-first-penalised")
class OnlyFirstPenalised(Referee):
    def penalise_offenders(self) -> None:
        del self.offenders[1:]
        super().penalise_offenders()
