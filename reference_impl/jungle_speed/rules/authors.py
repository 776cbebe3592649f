"""Which piece last wrote each part of the table, learnt by watching the tied pieces at work."""

from collections.abc import Callable, Sized
from typing import Any

from .cards import Card
from .referee import Referee, combined
from .state import Seat
from .ties import TIES

# A field of the state, "duellists", or a pile such as ("draw", 0).
Part = str | tuple[str, Seat]
# A piece's name, and then those of the pieces that called it.
Chain = tuple[str, ...]

RULES_OF = {piece.__name__: ids for piece, ids in TIES.items()}

# Setting one of these is writing it, also where the value stays the same.
_SET = frozenset(("turn", "over", "caller", "inward_open", "restart_owed"))


def with_authors(rules: type[Referee]) -> type[Referee]:
    return combined(Authored, rules)


class Authored(Referee):
    """A piece that returns an answer writes on behalf of the piece that asked."""

    _chain: Chain = ()

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.authors: dict[Part, Chain] = {}
        self.writes: list[tuple[Part, Chain]] = []  # Of the latest event.
        self.answers: list[tuple[Chain, object]] = []  # Likewise, of the pieces that give one.
        self._seen, self._duel = self._sizes(), (False, list[Seat]())

    def rules_behind(self, part: Part) -> list[str]:
        """The rule that last wrote this part, and then those that called on it."""
        return [RULES_OF[piece][0] for piece in self.authors.get(part, ())]

    def __setattr__(self, field: str, value: object) -> None:
        self.__dict__[field] = value
        if field in _SET and self._chain:
            self._wrote(field, self._chain)

    def admit(self, event: str, seat: Seat | None = None) -> None:
        self._seen, self._duel = self._sizes(), (self.inward_open, self.duellists())
        self.writes, self.answers = [], []
        super().admit(event, seat)

    def lift_discards(self, *seats: Seat) -> list[Card]:
        for seat in seats:
            self._wrote(("discard", seat), self._chain)
        return super().lift_discards(*seats)

    def settle(self) -> None:
        super().settle()
        asked = len(self.answers)
        duel = self.inward_open, self.duellists()
        if duel[0] != self._duel[0] and "inward_open" in self.authors:
            self._wrote("duellists", self.authors["inward_open"])
        elif duel != self._duel:
            self._wrote("duellists", self.answers[asked:][-2:][0][0])
        self._duel = duel
        del self.answers[asked:]

    def _wrote(self, part: Part, chain: Chain) -> None:
        self.authors[part] = chain
        self.writes.append((part, chain))

    def _sizes(self) -> list[object]:
        lists: tuple[Sized, ...] = (
            *self.draw,
            *self.discard,
            self.pot,
            self.ranking,
            self.offenders,
        )
        return [*map(len, lists), self.hands[:]]

    def _look(self) -> None:
        if (sizes := self._sizes()) != self._seen:
            piles = [(kind, seat) for kind in ("draw", "discard") for seat in self.seats]
            parts: list[Part] = [*piles, "pot", "ranking", "offenders", "hands"]
            for part, old, new in zip(parts, self._seen, sizes, strict=True):
                if old != new and self._chain:
                    self._wrote(part, self._chain)
            self._seen = sizes


def _watched(name: str) -> Callable[..., object]:
    gives = getattr(Referee, name).__annotations__["return"]
    acts = gives == "None"

    def piece(game: Authored, *arguments: object, **named: object) -> object:
        if acts:
            game._look()
        outer = game._chain
        chain = game.__dict__["_chain"] = (name, *outer)
        answer = None
        try:
            answer = getattr(super(Authored, game), name)(*arguments, **named)
        finally:
            if acts:
                game._look()
            else:
                game.answers.append((chain, answer))
            game.__dict__["_chain"] = outer
        if answer and gives == "Breach":
            game._wrote("breach", chain)
        return answer

    return piece


for _name in RULES_OF:
    setattr(Authored, _name, _watched(_name))
