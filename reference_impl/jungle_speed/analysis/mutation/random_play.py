"""Tests a claim that a mutant changes nothing, by random play beside the reference."""

from collections.abc import Iterator
from random import Random

from ...conformance.oracle import Oracle
from ...protocol.messages import Peer, Request
from ...rules.cards import COLOURS, INWARD, OUTWARD, SYMBOLS
from ...rules.referee import Referee

MOST_EVENTS = 40


def first_difference(peer: Peer, games: int) -> str | None:
    for seed in range(games):
        oracle = Oracle()
        for request in _game(Random(seed), oracle):
            oracle.play(request)
            try:
                problems = [difference.text for difference in oracle.compare(peer.ask(request))]
            except Exception as crash:
                problems = [repr(crash)]
            if problems:
                return f"game {seed}, {request['op']}: {problems[0]}"
    return None


def _game(random: Random, oracle: Oracle) -> Iterator[Request]:
    """Few symbols and short piles, so that duels and endings come thick and fast."""
    names = [f"P{seat}" for seat in range(random.choice([2, 3, 3, 4, 4, 5, 6, 10]))]
    deck = [f"{symbol}-{colour}" for symbol in SYMBOLS[: len(names)] for colour in COLOURS]
    deck = random.sample(deck + [INWARD, OUTWARD] * 3, random.randint(len(names), 4 * len(names)))
    start = {"turn": random.choice(names), "places": random.randint(1, len(names))}
    if random.random() < 0.3:
        yield {"op": "deal", "players": names, "deck": deck, **start}
    else:
        piles = [deck[seat :: len(names)] for seat in range(len(names))]
        players = [{"name": n, "draw": p, "discard": []} for n, p in zip(names, piles, strict=True)]
        yield {"op": "setup", "players": players, "pot": [], **start}
    for _ in range(MOST_EVENTS):
        was_over = oracle.game.over
        yield random.choices([_fair, _any_event], [2, 1])[0](random, oracle.game)
        if was_over:
            return


def _any_event(random: Random, game: Referee) -> Request:
    # Offenders and duellists are in the rarest states, so they act more often.
    seat = random.choice([*game.seats, *game.duellists(), *game.offenders * 4])
    op = random.choice(["flip", "flip_all", "touch", "take", "place", "foul", "enforce"])
    return {
        "op": op,
        "player": game.names[seat],
        "hand": random.choice([None, "left", "right"]),
        "choice": random.choice([None, "match", "inward"]),
        "kind": random.choice(["hit", "kick", "peek", "other"]),
    }


def _fair(random: Random, game: Referee) -> Request:
    """Fair, that is, but for a hand now and then that may be the wrong one."""
    hand = random.choices([None, "left", "right"], [6, 3, 1])[0]
    duellists, names = game.duellists(), game.names
    if game.restart_owed:
        return {"op": "place", "player": names[min(set(game.seats) - set(duellists))]}
    if duellists and (game.turn in duellists or random.random() < 0.4):
        seat = random.choice(duellists)
        choice = random.choice(game.duels_of(seat))
        return {"op": "take", "player": names[seat], "hand": hand, "choice": choice}
    if game.caller is not None:
        return {"op": "flip_all"}
    return {"op": "flip", "player": names[game.turn], "hand": hand}
