"""The library's face: a game played by names, with every argument checked."""

from collections.abc import Sequence
from typing import NamedTuple, Self, get_args

from . import start
from .cards import Card, default_deck
from .errors import InvalidEvent, InvalidTable
from .happenings import Happening
from .referee import Referee
from .remarks import Remarks
from .start import Player
from .state import Choice, FoulKind, Hand, Seat

Story = tuple[Happening, ...]


class Table(NamedTuple):
    """A game at one moment. `turn` is None while it is nobody's turn."""

    players: tuple[Player, ...]
    pot: tuple[Card, ...]
    turn: str | None
    duellists: tuple[str, ...]
    ranking: tuple[tuple[str, ...], ...]
    over: bool
    caller: str | None
    restart_owed: bool
    offenders: tuple[str, ...]


def table_of(game: Referee) -> Table:
    names, going, turn = game.names, not game.over, game.whose_turn()
    return Table(
        players=tuple(map(Player, names, map(tuple, game.draw), map(tuple, game.discard))),
        pot=tuple(game.pot),
        turn=names[turn] if turn is not None and game.draw[turn] else None,
        duellists=tuple([names[seat] for seat in game.duellists()]) if going else (),
        ranking=tuple([tuple([names[seat] for seat in place]) for place in game.ranking]),
        over=game.over,
        caller=names[game.caller] if going and game.caller is not None else None,
        restart_owed=game.restart_owed,
        offenders=tuple([names[seat] for seat in game.offenders]),
    )


class Game:
    """One game. Start it with `Game.deal` or `Game.setup`, then report what happens.

    Each event returns what came of it. One that cannot have happened raises `Refused`.
    """

    def __init__(self, referee: object = None, *_: object, **__: object) -> None:
        if not isinstance(referee, Referee):
            raise InvalidTable(
                "start a game with Game.deal(names) or Game.setup(players), not with Game(...)"
            )
        self._referee = referee

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        deck: Sequence[Card] | None = None,
        *,
        turn: str | None = None,
        places: int = 1,
    ) -> Self:
        """Deal the deck in the order given, so shuffle it first."""
        return cls(
            start.deal(players, default_deck() if deck is None else deck, turn, places, Remarks)
        )

    @classmethod
    def setup(
        cls,
        players: Sequence[Player],
        pot: Sequence[Card] = (),
        *,
        turn: str | None = None,
        places: int = 1,
    ) -> Self:
        """Start from given piles, with no match and no arrows card showing."""
        return cls(start.set_up(players, pot, turn, places, Remarks))

    @property
    def table(self) -> Table:
        return table_of(self._referee)

    def flip(self, player: str, hand: Hand | None = None) -> Story:
        """The player flipped a card alone."""
        _check("hand", hand, Hand)
        self._referee.flip(self._seat(player), hand)
        return self._story()

    def flip_all(self) -> Story:
        """The countdown ended and everyone flipped."""
        self._referee.flip_all()
        return self._story()

    def touch(self, player: str, hand: Hand | None = None) -> Story:
        """The player had a hand on the totem, but did not get it."""
        _check("hand", hand, Hand)
        self._referee.touch(self._seat(player), hand)
        return self._story()

    def take(self, player: str, hand: Hand | None = None, choice: Choice | None = None) -> Story:
        """The player was left holding the totem."""
        _check("hand", hand, Hand)
        _check("choice", choice, Choice)
        self._referee.take(self._seat(player), hand, choice)
        return self._story()

    def place(self, player: str) -> Story:
        """The player put the totem back, to restart the race."""
        self._referee.place(self._seat(player))
        return self._story()

    def foul(self, player: str, kind: FoulKind = "other") -> Story:
        """The table saw the player break a rule."""
        _check("kind", kind, FoulKind, optional=False)
        self._referee.foul(self._seat(player), kind)
        return self._story()

    def enforce(self) -> Story:
        """Nobody annulled the pending penalties, so the table carries them out."""
        self._referee.enforce()
        return self._story()

    def _story(self) -> Story:
        return tuple(self._referee.happenings)

    def _seat(self, player: str) -> Seat:
        names = self._referee.names
        if player not in names:
            raise InvalidEvent(f"{player!r} is not at the table; it seats {', '.join(names)}")
        return names.index(player)


def _check(field: str, value: object, literal: object, *, optional: bool = True) -> None:
    if not (value is None and optional) and value not in get_args(literal):
        raise InvalidEvent(f"{field} must be one of {', '.join(get_args(literal))}, not {value!r}")
