"""What came of an event, and under which clauses and rulings."""

from typing import NamedTuple

from .cards import Card


class Happening(NamedTuple):
    """One thing that came of an event. `jungle_speed.tell` puts it into words."""

    what: str
    player: str | None = None
    players: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def under(self) -> tuple[str, ...]:
        """The ids of the clauses and rulings behind it."""
        # Imported here, so that playing a game reads no file.
        from ..spec.ruleset import published

        return tuple(published().tellings[self.what].under)
