"""Visits every reachable state of a small table, and checks what must hold in each."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from typing import Any, NamedTuple

from ..conformance.fuzzing.random_play import NAMES
from ..conformance.fuzzing.smaller import setup_of
from ..protocol.messages import Request
from ..protocol.reference import play_event
from ..protocol.text import counted
from ..rules import start
from ..rules.cards import INWARD, OUTWARD, Card
from ..rules.errors import JungleSpeedError, Refused
from ..rules.game import table_of
from ..rules.referee import Referee

Key = tuple[Any, ...]


class SmallTable(NamedTuple):
    """`cards` are symbols, with their colours merged, and arrows."""

    players: int
    cards: tuple[str, ...]
    places: int = 1

    def __str__(self) -> str:
        places = f", {self.places} places" * (self.places > 1)
        return f"{self.players} players with {' '.join(self.cards)}{places}"

    @property
    def deck(self) -> list[Card]:
        plain = (INWARD, OUTWARD)
        return sorted(c if c in plain else f"{c.partition('-')[0]}-red" for c in self.cards)


STANDARD_TABLES = (
    SmallTable(2, ("star", "star", "ring", "ring", INWARD, OUTWARD)),
    SmallTable(3, ("star", "star", "star", INWARD, OUTWARD), places=2),
    SmallTable(4, ("star", "star", "star", INWARD, OUTWARD)),
)


class Flaw(NamedTuple):
    claim: str
    requests: list[Request]  # A shortest way there.


class Exploration(NamedTuple):
    deals: int
    states: int
    events: int
    flaw: Flaw | None


class TooManyStates(JungleSpeedError):
    pass


class BareText(Referee):
    """The rules without the nobody-can-flip ruling."""

    def open_sudden_death(self) -> None:
        pass


class _Silent(Referee):
    """Telling what happened takes time, and changes no state."""

    def say(self, *_: Any, **__: Any) -> None:
        pass


class Explorer:
    def __init__(self, table: SmallTable, rules: type[Referee] = Referee) -> None:
        self.table = table
        self.rules: type[_Silent] = type("Explored", (_Silent, rules), {})
        self.names = NAMES[: table.players]
        self.events = list(_events(self.names))
        self.numbers: dict[Key, int] = {}
        self.states: list[Key] = []
        self.came_from: list[tuple[int, Request] | None] = []
        self.fair_moves: list[array[int]] = []  # For each state: next state, event, and so on.

    def explore(self, limit: int, on_state: Callable[[], None] = lambda: None) -> Exploration:
        """Breadth first, from every order of the deck."""
        self.limit = limit
        for deck in dict.fromkeys(permutations(self.table.deck)):
            game = start.deal(self.names, deck, None, self.table.places, self.rules)
            self._number(_key(game), None)
        deals, flaw = len(self.states), None
        while not flaw and len(self.fair_moves) < len(self.states):
            flaw = self._visit(len(self.fair_moves))
            on_state()
        events = len(self.fair_moves) * len(self.events)
        return Exploration(deals, len(self.states), events, flaw or self._dead_end(deals))

    def _number(self, key: Key, came_from: tuple[int, Request] | None) -> int:
        number = self.numbers.setdefault(key, len(self.states))
        if number == len(self.states):
            if number == self.limit:
                raise TooManyStates(
                    f"stopped at the limit of {counted(self.limit, 'state')} for {self.table}; "
                    "nothing is shown for this table. Raise --max-states, or use fewer cards"
                )
            self.states.append(key)
            self.came_from.append(came_from)
        return number

    def _visit(self, number: int) -> Flaw | None:
        key, moves = self.states[number], array("l")
        self.fair_moves.append(moves)
        game = self._restore(key)
        if problem := _ill_formed(game, self.table.deck):
            return Flaw(problem, self._way_to(number))
        for index, event in enumerate(self.events):
            try:
                refused = _is_refused(game, event)
            except Exception as error:
                return Flaw(f"an event has no outcome: {error!r}", [*self._way_to(number), event])
            after = _key(game)
            if after == key:
                continue
            if refused:
                return Flaw("a refusal changes the game", [*self._way_to(number), event])
            if after not in self.numbers:
                _is_refused(again := self._restore(key), event)
                if _key(again) != after:
                    return Flaw("an event has two outcomes", [*self._way_to(number), event])
            following = self._number(after, (number, event))
            if not game.breach:
                moves.extend((following, index))
            game = self._restore(key)
        return None

    def _restore(self, key: Key) -> _Silent:
        game = self.rules(self.names, self.table.places)
        draw, discard, pot, offenders, ranking, *flags = key
        game.draw, game.discard = list(map(list, draw)), list(map(list, discard))
        game.pot, game.offenders, game.ranking = (
            list(pot),
            list(offenders),
            list(map(list, ranking)),
        )
        game.turn, game.inward_open, game.caller, game.restart_owed, game.over = flags
        if ranking:
            game.active = [seat for seat in game.seats if not any(seat in p for p in ranking)]
        return game

    def _way_to(self, number: int) -> list[Request]:
        way: list[Request] = []
        while came_from := self.came_from[number]:
            number, request = came_from
            way.insert(0, request)
        dealt = self._restore(self.states[number])
        return [setup_of(table_of(dealt), dealt.places), *way]

    def _dead_end(self, deals: int) -> Flaw | None:
        """A state from which fair play reaches no end; at best, one that fair play leads to."""
        leads_here: list[list[int]] = [[] for _ in self.states]
        for number, moves in enumerate(self.fair_moves):
            for following in moves[::2]:
                leads_here[following].append(number)
        can_end = {number for number, key in enumerate(self.states) if key[-1]}
        queue = deque(can_end)
        while queue:
            new = set(leads_here[queue.popleft()]) - can_end
            can_end |= new
            queue += new
        if len(can_end) == len(self.states):
            return None
        for number, way in self._fair_ways(deals):
            if number not in can_end and not self.fair_moves[number]:
                return Flaw("the game is stuck: it is not over, and only a foul can move it", way)
        first = next(number for number in range(len(self.states)) if number not in can_end)
        return Flaw("fair play cannot reach an end", self._way_to(first))

    def _fair_ways(self, deals: int) -> Iterator[tuple[int, list[Request]]]:
        queue = deque((number, self._way_to(number)) for number in range(deals))
        seen = set(range(deals))
        while queue:
            number, way = queue.popleft()
            yield number, way
            moves = self.fair_moves[number]
            for following, index in zip(moves[::2], moves[1::2], strict=True):
                if following not in seen:
                    seen.add(following)
                    queue.append((following, [*way, self.events[index]]))


def _events(names: Iterable[str]) -> Iterator[Request]:
    """One kind of `foul` stands for all four, which have one penalty."""
    yield from ({"op": "flip_all"}, {"op": "enforce"})
    for name in names:
        yield from ({"op": op, "player": name} for op in ("flip", "touch", "take", "place"))
        yield from ({"op": "take", "player": name, "choice": c} for c in ("match", "inward"))
        yield {"op": "foul", "player": name, "kind": "other"}


def _is_refused(game: Referee, event: Request) -> bool:
    try:
        play_event(game, event)
    except Refused:
        return True
    return False


def _key(game: Referee) -> Key:
    return (
        tuple(map(tuple, game.draw)),
        tuple(map(tuple, game.discard)),
        tuple(sorted(game.pot)),
        tuple(game.offenders),
        tuple(map(tuple, game.ranking)),
        game.turn,
        game.inward_open,
        game.caller,
        game.restart_owed,
        game.over,
    )


def _ill_formed(game: Referee, deck: list[Card]) -> str | None:
    if sorted(card for pile in (*game.draw, *game.discard, game.pot) for card in pile) != deck:
        return "cards are not conserved"
    if game.active != [seat for seat in game.seats if game.draw[seat] or game.discard[seat]]:
        return "the players who have finished are not those without cards"
    if not game.over and (game.offenders or game.restart_owed) and not game.duellists():
        return "a penalty or a restart waits with no duel open"
    return None
