"""Plays requests and tells them: worked examples, and a ruling beside another reading."""

from collections.abc import Sequence
from typing import NamedTuple

from ..analysis.readings import rules_with
from ..conformance.replay import Moment, replay
from ..protocol.messages import Request
from ..rules.game import Table
from ..rules.happenings import Happening
from ..spec.telling import list_names, name_card, tell
from .words import Words


class Panel(NamedTuple):
    """A table, and the sentences of each event that led to it."""

    label: str
    events: list[list[str]]
    table: Table


class Witness(NamedTuple):
    """The last table that two readings agree on, the event, and what each makes of it."""

    situation: Panel | None
    event: str
    ruled: Panel
    other: Panel
    requests: list[Request]


def story(requests: Sequence[Request], words: Words) -> list[Panel]:
    """Before and after, and between them the last table that shows a duel, if there is one."""
    moments = _last_game(list(replay(requests)))
    last = len(moments) - 1
    duels = [at for at in range(1, last) if moments[at].after.duellists]
    fullest = [last - 1] if last > 1 else []
    stops = {0: "before", **dict.fromkeys(duels[-1:] or fullest, "then"), last: "after"}
    panels, start = [], 0
    for stop, label in stops.items():
        events = [_told(moment, words) for moment in moments[start : stop + 1]]
        panels.append(Panel(words(label), events, moments[stop].after))
        start = stop + 1
    return panels


def stuck_story(requests: Sequence[Request], words: Words) -> list[Panel]:
    """A way to sudden death, told as it goes without that ruling."""
    *start, end = story(requests, words)
    ruled = tell(Happening("sudden-death"), words.language)
    events = [[words("stuck") if each == ruled else each for each in told] for told in end.events]
    return [*start, Panel(end.label, events, end.table._replace(duellists=()))]


def witness(requests: Sequence[Request], reading: str, words: Words) -> Witness | None:
    """Told from the tables alone: a reading need not keep its happenings true."""
    agreed: list[Moment] = []
    pairs = zip(replay(requests), replay(requests, rules_with([reading])), strict=True)
    for ours, theirs in pairs:
        ruled, other = facts(ours.after, words), facts(theirs.after, words)
        if ruled == other:
            agreed.append(ours)
            continue
        game = _last_game([*agreed, ours])
        situation = None
        if ours.before:
            events = [_told(moment, words) for moment in game[:-1]]
            situation = Panel(words("situation"), events, ours.before)
        return Witness(
            situation,
            _event(ours.request, words),
            Panel(words("our-ruling"), [[f for f in ruled if f not in other]], ours.after),
            Panel(words("other-reading"), [[f for f in other if f not in ruled]], theirs.after),
            [moment.request for moment in game],
        )
    return None


def facts(table: Table, words: Words) -> list[str]:
    """All that the drawing of a table shows, in words."""

    def names(players: Sequence[str]) -> str:
        return list_names(players, words.language)

    told = []
    for player in table.players:
        counts = {"draw": len(player.draw), "discard": len(player.discard)}
        top = name_card(player.discard[0], words.language) if player.discard else None
        told.append(
            words("fact-piles" if top else "fact-draw", player=player.name, card=top, **counts)
        )
    told.append(words("fact-pot" if table.pot else "fact-no-pot", count=len(table.pot)))
    if table.duellists:
        told.append(words("fact-duel", players=names(table.duellists)))
    if table.offenders:
        told.append(words("fact-pending", players=names(table.offenders)))
    if table.caller:
        told.append(words("fact-countdown", player=table.caller))
    if table.restart_owed:
        told.append(words("fact-restart"))
    if table.turn:
        told.append(words("fact-turn", player=table.turn))
    told += [words("fact-finished", players=names(place)) for place in table.ranking]
    return told + [words("fact-over")] * table.over


def _last_game(moments: list[Moment]) -> list[Moment]:
    return moments[max(at for at, moment in enumerate(moments) if moment.before is None) :]


def _told(moment: Moment, words: Words) -> list[str]:
    if moment.refused:
        return [_event(moment.request, words), words("refused")]
    return [tell(happening, words.language) for happening in moment.happenings]


def _event(request: Request, words: Words) -> str:
    if request["op"] == "deal":
        players = list_names(request["players"], words.language)
        return words("event-deal", count=len(request["deck"]), players=players)
    return words(f"event-{request['op']}", player=request.get("player"))
