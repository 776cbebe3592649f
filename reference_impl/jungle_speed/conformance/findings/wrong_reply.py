"""A wrong reply of a scenario, beside the reference's own game."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, cast

from ...protocol.messages import Table
from ...protocol.reference import is_start, wire_table
from ...rules.authors import Authored, Chain, Part, with_authors
from ...rules.referee import Referee
from ..running.oracle import Oracle
from ..scenarios.expected import Expected
from ..scenarios.script import Exchange

Change = Callable[[Referee], None]


class Outcome(NamedTuple):
    """One way to play the request, and the aspects in which the reply differs from it."""

    game: Referee
    expected: Expected
    course: str
    wrong: frozenset[str]


class WrongReply:
    """The last reply of the exchange, which holds a table, as all before it do."""

    def __init__(self, exchange: Exchange, rules: type[Referee]) -> None:
        self.exchange, self.rules = exchange, rules
        self.request, self.reply = exchange[-1]
        assert self.reply.table
        self.table = self.reply.table
        self.earlier = self._replay(Oracle(rules))  # The game after each earlier request.
        self.before = None if is_start(self.request) else self.earlier[-1]
        self.is_in_a_later_game = sum(is_start(request) for request, _ in exchange) > 1
        self.course = self._course(self.table, self.reply.refused)
        self.right = self._play(Oracle(rules), self.before and self.before.copy())

    def outcome(self, change: Change, ago: int = 0) -> Outcome | None:
        """The game played on from the event so long `ago`, which `change` has altered."""
        oracle = Oracle(self.rules)
        game = oracle.game = self.earlier[-1 - ago].copy()
        fields = set(vars(game))
        change(game)
        try:
            for request, reply in self.exchange[-1 - ago : -1]:
                oracle.play(request)
                if any(each.aspect not in ("cards", "turn") for each in oracle.compare(reply)):
                    return None
                assert reply.table
                adopt(game, reply.table)
                for piece in vars(game).keys() - fields:
                    delattr(game, piece)
            return self._play(oracle, game)
        except Exception:  # No game goes that way.
            return None

    @cached_property
    def authored(self) -> Authored:
        """The game after the request, with what each piece did in it."""
        game: Referee | None = None
        if self.before:
            game = with_authors(self.rules)(self.before.names, self.before.places)
            vars(game).update(vars(self.before.copy()))
        game = self._play(Oracle(with_authors(self.rules)), game).game
        assert isinstance(game, Authored)
        return game

    @cached_property
    def earlier_events(self) -> list[Authored]:
        """The game after each of its earlier requests, the latest first, with what was done."""
        games = cast(list[Authored], self._replay(Oracle(with_authors(self.rules))))
        start = max(at for at, (request, _) in enumerate(self.exchange[:-1]) if is_start(request))
        return games[start:][::-1]

    @property
    def earlier_authors(self) -> dict[Part, Chain]:
        return self.earlier_events[0].authors

    @cached_property
    def told(self) -> list[str]:
        """The rules that the reference gives for this event, in order."""
        happenings = [] if self.right.course == "refused" else self.right.game.happenings
        return [rule for happening in happenings for rule in happening.under]

    @cached_property
    def passed_through(self) -> set[str]:
        return {rule for game in self.earlier for each in game.happenings for rule in each.under}

    def _replay(self, oracle: Oracle) -> list[Referee]:
        games = []
        for request, reply in self.exchange[:-1]:
            oracle.play(request)
            assert reply.table
            adopt(oracle.game, reply.table)
            games.append(oracle.game.copy())
        return games

    def _play(self, oracle: Oracle, game: Referee | None) -> Outcome:
        if game:
            oracle.game = game
        refused = oracle.play(self.request)
        expected = oracle.expected()
        wrong: set[str] = {difference.aspect for difference in expected.differences(self.reply)}
        if "ranking" in wrong and _places(self.table) == _places(expected):
            wrong = wrong - {"ranking"} | {"over"}
        course = self._course(wire_table(oracle.game), refused)
        return Outcome(oracle.game, expected, course, frozenset(wrong))

    def _course(self, table: Table, refused: str | None) -> str:
        """How the event was judged, as far as the piles show it."""
        before, players = self.before, table.players
        if refused is not None:
            return "refused"
        if not before or len(players) != len(before.names):
            return "played"
        grown = [len(p.draw) - len(old) for p, old in zip(players, before.draw, strict=True)]
        laid = any(p.discard for p, more in zip(players, grown, strict=True) if more < 0)
        swept = any(old and not p.discard for p, old in zip(players, before.discard, strict=True))
        if "flip" in self.request["op"] and laid and not swept and max(grown) <= 0:
            return "played"
        if self.request["op"] == "take" and len(table.pot) > len(before.pot):
            return "won"
        if not any(grown) and [player.discard for player in players] == before.discard:
            return "without effect"
        actor = [s for s in before.seats if before.names[s] == self.request.get("player")]
        taker = self.request["op"] == "take" and not any(grown[s] for s in actor)
        return "won" if taker and not any(players[s].discard for s in actor) else "penalised"


def adopt(game: Referee, table: Table) -> None:
    """Goes on from the program's piles, and from its turn where that is compared."""
    adopt_piles(game, table)
    if table.turn in game.names and game.whose_turn() is not None and not game.duellists():
        game.turn = game.names.index(table.turn)


def adopt_piles(game: Referee, table: Table) -> None:
    game.draw = [player.draw[:] for player in table.players]
    game.discard = [player.discard[:] for player in table.players]
    game.pot = table.pot[:]


def _places(table: Table | Expected) -> list[list[str]]:
    return [sorted(place) for place in table.ranking]
