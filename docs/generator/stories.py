"""Plays requests and tells them: worked examples, and a ruling beside another reading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from jungle_speed.conformance.scenarios.replay import Moment, replay
from jungle_speed.protocol.messages import Request
from jungle_speed.rules.cards import COLOURS, Card, symbol_of
from jungle_speed.rules.game import Table
from jungle_speed.spec.telling import count_cards, list_names, name_card, tell
from jungle_speed.variants.readings import rules_with

from .words import Words

# True, but only worth the reader's time at the end of a story or under their own rule.
_ASIDES = {
    "colour-is-no-match", "duels-from-joint-flip", "last-card", "next-after-caller",
    "passed-over", "turn-passed",
}  # fmt: skip


class Said(NamedTuple):
    """A sentence, and the rules behind it."""

    text: str
    under: Sequence[str] = ()
    aside: bool = False


class Panel(NamedTuple):
    """A table, and the sentences of each event that led to it."""

    label: str
    events: list[list[Said]]
    table: Table


class Witness(NamedTuple):
    """The last table that two readings agree on, the event, and what each makes of it."""

    situation: Panel | None
    event: str
    ruled: Panel
    other: Panel
    requests: list[Request]


def story(requests: Sequence[Request], words: Words) -> list[Panel]:
    """Before and after, and between them the final duel, or else the last table but one."""
    moments = _last_game(list(replay(requests)))
    last = len(moments) - 1
    late = range(1, last)[-2:]
    middle = [at for at in late if moments[at].after.duellists][-1:] or late[-1:]
    stops = {0: "before", **dict.fromkeys(middle, "then"), last: "after"}
    panels, start = [], 0
    for stop, label in stops.items():
        events = [_told(moments[at], at == last, words) for at in range(start, stop + 1)]
        panels.append(Panel(words(label), events, moments[stop].after))
        start = stop + 1
    return panels


def recoloured(requests: Sequence[Request]) -> list[Request]:
    """Exploration gives every card one colour, but a real deck holds no card twice."""
    setup, *events = requests
    colours: defaultdict[str, Iterator[str]] = defaultdict(lambda: cycle(COLOURS))

    def pile(cards: Sequence[Card]) -> list[Card]:
        return [f"{s}-{next(colours[s])}" if (s := symbol_of(card)) else card for card in cards]

    players = [
        {**p, "draw": pile(p["draw"]), "discard": pile(p["discard"])} for p in setup["players"]
    ]
    return [{**setup, "players": players, "pot": pile(setup["pot"])}, *events]


def stuck_story(requests: Sequence[Request], words: Words) -> list[Panel]:
    """A way to sudden death, told as it goes without that ruling."""
    *start, end = story(requests, words)
    untold = {"nobody-can-flip", "turn.clockwise"}
    events = [[said for said in told if untold.isdisjoint(said.under)] for told in end.events]
    events[-1].append(Said(words("stuck"), ["nobody-can-flip"]))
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
            situation = Panel(words("situation"), [_scene(ours.before, words)], ours.before)
        return Witness(
            situation,
            _event(ours.request, words),
            Panel(words("our-ruling"), [_unlike(ruled, other)], ours.after),
            Panel(words("other-reading"), [_unlike(other, ruled)], theirs.after),
            [moment.request for moment in game],
        )
    return None


def facts(table: Table, words: Words) -> list[str]:
    """All that the drawing of a table shows, in words."""
    told, count = [], partial(count_cards, language=words.language)
    for name, draw, discard in table.players:
        counts = {"draw": count(draw), "discard": count(discard)}
        top = name_card(discard[0], words.language) if discard else None
        told.append(words("fact-piles" if top else "fact-draw", player=name, card=top, **counts))
    return [*told, words("fact-pot", cards=count(table.pot)), *_state(table, words)]


def _scene(table: Table, words: Words) -> list[Said]:
    """What one sees at a glance."""
    told = [
        words("fact-shows", player=name, card=name_card(discard[0], words.language))
        for name, _, discard in table.players
        if discard
    ]
    if table.pot:
        told.append(words("fact-pot", cards=count_cards(table.pot, words.language)))
    return [Said(text) for text in (*told, *_state(table, words))]


def _state(table: Table, words: Words) -> Iterator[str]:
    for key, players in (
        ("fact-duel", table.duellists),
        ("fact-pending", table.offenders),
        *(("fact-finished", place) for place in table.ranking),
    ):
        if players:
            yield words(key, players=list_names(players, words.language))
    if table.caller:
        yield words("fact-countdown", player=table.caller)
    if table.restart_owed:
        yield words("fact-restart")
    if table.turn:
        yield words("fact-turn", player=table.turn)
    if table.over:
        yield words("fact-over")


def _last_game(moments: list[Moment]) -> list[Moment]:
    return moments[max(at for at, moment in enumerate(moments) if moment.before is None) :]


def _unlike(these: list[str], those: list[str]) -> list[Said]:
    return [Said(fact) for fact in these if fact not in those]


def _told(moment: Moment, is_last: bool, words: Words) -> list[Said]:
    if moment.refused:
        return [Said(_event(moment.request, words)), Said(words("refused"), ["impossible-events"])]
    if moment.request["op"] == "setup":
        return _scene(moment.after, words)
    return [
        Said(tell(each, words.language), each.under, each.what in _ASIDES and not is_last)
        for each in moment.happenings
    ]


def _event(request: Request, words: Words) -> str:
    if request["op"] == "deal":
        players = list_names(request["players"], words.language)
        return words("event-deal", count=len(request["deck"]), players=players)
    key = "-".join(["event", *(request[field] for field in ("op", "choice") if field in request)])
    return words(key, player=request.get("player"))
