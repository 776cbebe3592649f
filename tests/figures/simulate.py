"""Whole games with the default deck: how often each ruling comes up, and the free foul."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from jungle_speed.conformance.fuzzing.random_play import NAMES
from jungle_speed.rules import start
from jungle_speed.rules.cards import Card, default_deck
from jungle_speed.rules.happenings import Happening
from jungle_speed.rules.referee import Referee
from jungle_speed.rules.remarks import Remarks
from jungle_speed.rules.state import Seat

PLAYERS = (2, 4, 8)
# How often someone outside a match, whose turn it is, flips before the totem is taken.
FLIPS_INTO_DUEL = 0.1


class Amended(Referee):
    """An offender who has nothing else to take takes their own discard pile."""

    def penalise(self, offender: Seat) -> None:
        if _nothing_else_to_take(self, offender):
            self.put_under(offender, self.lift_discards(offender))
        super().penalise(offender)


class _Sweeping(Referee):
    """Collected cards are swept up in no particular order."""

    random: Random

    def put_under(self, seat: Seat, cards: Sequence[Card]) -> None:
        super().put_under(seat, self.random.sample(cards, len(cards)))


def play(
    players: int, random: Random, rules: type[Referee] = Referee, trickster: Seat | None = None
) -> tuple[Referee, set[str]]:
    """One game between equally quick players, and the names of all that happened in it."""
    deck, names = default_deck(), NAMES[:players]
    random.shuffle(deck)
    sweeping = type("Simulated", (Remarks, _Sweeping, rules), {"random": random})
    game = start.deal(names, deck, random.choice(names), 1, sweeping)
    told = {each.what for each in game.happenings}
    while not game.over:
        _move(game, random, trickster)
        told.update([each.what for each in game.happenings])
    return game, told


def _move(game: Referee, random: Random, trickster: Seat | None) -> None:
    if duellists := game.duellists():
        may_flip = game.turn not in duellists and game.caller is None and game.can_flip(game.turn)
        if game.restart_owed:
            game.place(next(seat for seat in game.seats if seat not in duellists))
        elif may_flip and random.random() < FLIPS_INTO_DUEL:
            game.flip(game.turn)
        else:
            winner = random.choice(duellists)
            game.take(winner, choice=random.choice(game.duels_of(winner)))
    elif game.caller is not None:
        game.flip_all()
    elif trickster is not None and _foul_pays(game, trickster):
        game.touch(trickster)
    else:
        game.flip(game.turn)


def _nothing_else_to_take(game: Referee, offender: Seat) -> bool:
    return not game.pot and not any(game.discard[seat] for seat in game.seats if seat != offender)


def _foul_pays(game: Referee, seat: Seat) -> bool:
    """It would win the turn and cost no card, by the rules being played."""
    if game.turn == seat or not game.can_flip(seat) or not _nothing_else_to_take(game, seat):
        return False
    trial = game.copy()
    trial.touch(seat)
    return len(trial.draw[seat]) == len(game.draw[seat])


def margin(games: int) -> float:
    """Of a share, at 95% confidence, where it is widest."""
    return round(1.96 * sqrt(0.25 / games), 4)


def measure_frequency(games: int) -> dict[str, Any]:
    counts: dict[int, Counter[str]] = {players: Counter() for players in PLAYERS}
    for players, seen in counts.items():
        for number in range(games):
            _, told = play(players, Random(f"frequency/{players}/{number}"))
            seen.update(
                {rule for what in told for rule in Happening(what).under if "." not in rule}
            )
    rulings = sorted(set[str]().union(*counts.values()))
    share = {r: {str(n): round(counts[n][r] / games, 4) for n in PLAYERS} for r in rulings}
    return {
        "games": games,
        "players": list(PLAYERS),
        "flips_into_duel": FLIPS_INTO_DUEL,
        "margin": margin(games),
        "share": share,
    }


def measure_free_foul(games: int) -> dict[str, Any]:
    def wins(players: int, rules: type[Referee], trickster: Seat | None) -> float:
        seeds = (Random(f"free-foul/{players}/{number}") for number in range(games))
        won = sum(0 in play(players, seed, rules, trickster)[0].ranking[0] for seed in seeds)
        return round(won / games, 4)

    rows = [
        {
            "players": players,
            "fair": wins(players, Referee, None),
            "trick": wins(players, Referee, 0),
            "amended": wins(players, Amended, 0),
        }
        for players in PLAYERS
    ]
    return {"games": games, "margin": margin(games), "rows": rows}
