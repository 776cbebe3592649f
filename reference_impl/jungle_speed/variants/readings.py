"""The other readings that can be run. Each replaces one clause's or ruling's piece of code."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from ..rules.cards import OUTWARD, Card
from ..rules.errors import JungleSpeedError
from ..rules.referee import Referee, combined
from ..rules.state import Breach, Seat
from ..spec.ruleset import published

READINGS: dict[str, type[Referee]] = {}


def reading(name: str) -> Callable[[type[Referee]], type[Referee]]:
    """`name` is the reading's id in spec/ambiguities.yaml."""
    return lambda rules: READINGS.setdefault(name, rules)


def rules_with(names: Iterable[str]) -> type[Referee]:
    """The rules with all of these readings in place of their rulings."""
    return combined(*(READINGS[name] for name in sorted(set(names))))


def resolve(names: Iterable[str]) -> list[str]:
    """The readings that these names stand for: their own ids, or their ambiguities'."""
    ids = {key: r.id for a, r in published().runnable for key in (r.id, a.id, f"{a.id}/{r.id}")}
    for name in names:
        if name not in ids:
            near = get_close_matches(name, [key for key in ids if "/" not in key])
            hint = f"; did you mean {' or '.join(near)}?" if near else ""
            raise JungleSpeedError(f"{name} is no reading that runs (see --list){hint}")
    return list(dict.fromkeys(ids[name] for name in names))


@reading("deal-every-card")
class DealEveryCard(Referee):
    def leave_spare(self, cards: Sequence[Card]) -> None:
        for seat, card in enumerate(cards):
            self.draw[seat].append(card)


@reading("game-ends-unplaced")
class GameEndsUnplaced(Referee):
    def open_sudden_death(self) -> None:
        self.over = self.is_stuck()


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

    def lapse_countdown(self) -> None:
        if self.caller is not None and not self.holders(OUTWARD, [self.caller, *self.calling]):
            self.caller = None
        super().lapse_countdown()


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
