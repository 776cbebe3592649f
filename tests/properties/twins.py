"""The same game at a table that differs in a way that must not matter."""

from jungle_speed.rules.cards import COLOURS, SYMBOLS
from tests.properties.table import Line, Table


def _start(rules, dealt, players, rename):
    """By `setup`, since a deal may give other cards to players who sit elsewhere."""
    piles = [{"name": p, "draw": rename(dealt.draw[p]), "discard": []} for p in players]
    request = {**dealt.requests[0], "op": "setup", "players": piles}
    return Table(Line(rules), {**request, "pot": rename(dealt.line.reference.game.pot)})


def _outcome(table):
    return table.refused, table.turn, table.duellists, table.ranking, table.over


class Renamed:
    """Symbols have swapped names, and so have colours."""

    def __init__(self, rules, dealt, random):
        symbols = dict(zip(SYMBOLS, random.sample(SYMBOLS, len(SYMBOLS)), strict=True))
        colours = dict(zip(COLOURS, random.sample(COLOURS, len(COLOURS)), strict=True))
        self.names = {f"{s}-{c}": f"{symbols[s]}-{colours[c]}" for s in SYMBOLS for c in COLOURS}
        self.table = _start(rules, dealt, dealt.players, self.rename)

    def rename(self, pile):
        return [self.names.get(card, card) for card in pile]

    def follow(self, real):
        twin = self.table = self.table.event(**real.requests[-1])
        assert (
            _outcome(twin) == _outcome(real)
            and twin.pot == sorted(self.rename(real.pot))
            and all(twin.draw[p] == self.rename(real.draw[p]) for p in real.players)
            and all(twin.discard[p] == self.rename(real.discard[p]) for p in real.players)
        ), "renaming symbols and colours changes nothing"


class Turned:
    """The same circle of players, listed from another seat."""

    def __init__(self, rules, dealt, random):
        seat = random.randrange(1, len(dealt.players))
        self.table = _start(rules, dealt, dealt.players[seat:] + dealt.players[:seat], list)

    def follow(self, real):
        twin = self.table = self.table.event(**real.requests[-1])
        reordered = [p for p in real.players if twin.draw[p] != real.draw[p]]
        assert (
            _outcome(twin) == _outcome(real)
            and (twin.pot, twin.discard) == (real.pot, real.discard)
            and all(twin.collected(p) and twin.collected(p) == real.collected(p) for p in reordered)
        ), "turning the seats changes nothing"
        # The order of collected cards is free, and no request sets it, so it is copied over.
        for player in reordered:
            twin.draw[player] = real.draw[player]
            twin.line.reference.game.draw[twin.players.index(player)] = real.draw[player][:]
