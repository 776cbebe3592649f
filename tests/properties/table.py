"""A game as a property sees it: the tables that requests bring back, and nothing else."""

from collections import Counter
from itertools import chain

from jungle_speed.protocol.reference import Reference

POT = "the pot"


class Crashed(AssertionError):
    """The implementation raised instead of answering."""


def cards(*piles):
    """The cards of these piles, in no order."""
    return Counter(chain(*piles))


class Line:
    """The line to an implementation. To go back to an earlier table, it replays the game."""

    def __init__(self, rules):
        self.reference = Reference(rules, remarks=False)
        self.sent = ()

    def ask(self, earlier, request):
        replay = () if earlier is self.sent else earlier
        self.sent = (*earlier, request)
        try:
            for each in replay:
                self.reference.ask(each)
            return self.reference.ask(request)
        except Exception as error:
            raise Crashed(f"{request['op']} raised {error!r}") from error


class Table:
    """One moment of a game. An event returns the next, so several can be tried from the same."""

    def __init__(self, line, request, before=None):
        reply = line.ask(before.requests if before else (), request)
        seen = reply.table
        self.line, self.requests, self.before = line, line.sent, before
        self.refused = reply.refused is not None
        self.players = [player.name for player in seen.players]
        self.draw = {player.name: player.draw for player in seen.players}
        self.discard = {player.name: player.discard for player in seen.players}
        self.pot = sorted(seen.pot)
        self.over = seen.over
        self.duellists = set() if seen.over else set(seen.duellists)
        # The protocol leaves the turn free during a duel; `who_may_flip` finds it out.
        self.turn = None if self.over or self.duellists else seen.turn
        self.reported_turn = seen.turn
        self.ranking = [set(place) for place in seen.ranking]

    def __repr__(self):
        return f"<the table after {self.requests[-1]['op']}>"

    # Events

    def event(self, op, player=None, **fields):
        given = {key: value for key, value in {"player": player, **fields}.items() if value}
        return Table(self.line, {"op": op, **given}, self)

    def flip(self, player, hand=None):
        return self.event("flip", player, hand=hand)

    def flip_all(self):
        return self.event("flip_all")

    def touch(self, player, hand=None):
        return self.event("touch", player, hand=hand)

    def take(self, player, hand=None, choice=None):
        return self.event("take", player, hand=hand, choice=choice)

    def place(self, player):
        return self.event("place", player)

    def foul(self, player, kind="other"):
        return self.event("foul", player, kind=kind)

    def enforce(self):
        return self.event("enforce")

    # What is on the table

    @property
    def active(self):
        return set(self.players).difference(*self.ranking)

    @property
    def with_draw_pile(self):
        return {player for player in self.players if self.draw[player]}

    @property
    def all_cards(self):
        return cards(self.pot, *self.draw.values(), *self.discard.values())

    def held_by(self, player):
        return cards(self.draw[player], self.discard[player])

    def top(self, player):
        return next(iter(self.discard[player]), None)

    def symbol(self, player):
        symbol, dash, _ = (self.top(player) or "").partition("-")
        return symbol if dash else None

    def with_equal_symbols(self):
        shown = Counter(filter(None, map(self.symbol, self.players)))
        return {player for player in self.players if shown[self.symbol(player)] > 1}

    def clockwise_after(self, player, among):
        """These players from the next seat on; `player` comes last."""
        seat = self.players.index(player) + 1
        return [each for each in self.players[seat:] + self.players[:seat] if each in among]

    def next_to_flip_after(self, player):
        return next(iter(self.clockwise_after(player, self.with_draw_pile)), None)

    def discards_but(self, player):
        return [card for other in self.players if other != player for card in self.discard[other]]

    # What the latest event did

    @property
    def changed(self):
        """Whose piles it changed, and `POT` if it changed the pot."""
        was = self.before
        return ({POT} if self.pot != was.pot else set()) | {
            player
            for player in self.players
            if (self.draw[player], self.discard[player]) != (was.draw[player], was.discard[player])
        }

    @property
    def is_unchanged(self):
        return not self.changed and all(
            getattr(self, field) == getattr(self.before, field)
            for field in ("turn", "duellists", "ranking", "over")
        )

    def collected(self, player):
        """The cards that went under this draw pile; None if the old ones are not still on top."""
        old = self.before.draw[player]
        now = self.draw[player]
        return cards(now[len(old) :]) if now[: len(old)] == old else None

    def flipped(self, player):
        draw, discard = self.before.draw[player], self.before.discard[player]
        now = self.draw[player], self.discard[player]
        return bool(draw) and now == (draw[1:], draw[:1] + discard)

    def penalised(self, offender):
        """Whether they took the others' piles and the pot, whatever became of their own cards."""
        was = self.before
        return (
            not self.refused
            and self.held_by(offender)
            == was.held_by(offender) + cards(was.discards_but(offender), was.pot)
            and not self.discards_but(offender) + self.pot
            and (self.over or self.turn == offender)
        )

    # What a further event shows

    def is_foul_by(self, offender):
        """Penalised at once, or else void for now and penalised when enforced."""
        if self.duellists and self.is_unchanged and not self.refused:
            return self.enforce().penalised(offender)
        return self.penalised(offender)

    def who_may_flip(self):
        return {p for p in self.players if self.draw[p] and self.flip(p).flipped(p)}

    def has_pending_penalty(self):
        return not self.enforce().refused

    def has_countdown_due(self):
        return not self.flip_all().refused

    def owes_restart(self):
        return not self.place(self.players[0]).refused
