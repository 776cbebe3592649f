"""Writes a game as a Gherkin scenario, in the vocabulary of `steps`."""

from collections.abc import Iterator, Sequence

from ...protocol.messages import Request
from ...protocol.text import counted
from ...rules.game import Table
from ...spec.features import Step
from ...spec.telling import list_names
from .needs import needs_of
from .replay import Moment, is_fair
from .steps import BREACHES, CHOICES

_BREACHES = {kind: words for words, kind in BREACHES.items()}
_CHOICES = {choice: words for words, choice in CHOICES.items()}


def write_scenario(moments: Sequence[Moment], name: str, title: str) -> str:
    """Tagged with the rules that its last event comes under."""
    last = moments[-1]
    rules = dict.fromkeys(rule for each in last.happenings for rule in each.under)
    if last.refused:
        rules = dict.fromkeys(["foul.any-breach", "impossible-events"])
    tags = [f"id={name}", "ruling", *(rule for rule in rules if "." in rule)]
    tags += [f"ruling={rule}" for rule in rules if "." not in rule]
    tags += [f"needs={need}" for need in needs_of(moment.request for moment in moments)]
    lines = [" ".join(f"@{tag}" for tag in tags), f"Scenario: {title}"]
    lines += [f"  {line}" for line in write_steps(moments)]
    return "".join(f"  {line}\n" for line in lines)


def write_steps(moments: Sequence[Moment]) -> Iterator[str]:
    previous = ""
    for keyword, step in _steps(moments):
        yield f"{'And' if keyword == previous else keyword} {step.text}"
        yield from (f"  {row}" for row in step.table_lines())
        previous = keyword


def _steps(moments: Sequence[Moment]) -> Iterator[tuple[str, Step]]:
    flips: list[Moment] = []
    named = is_fair(moments)  # Otherwise which card is flipped is not ours to say.
    for moment in moments:
        request, results = moment.request, list(_results(moment, last=moment is moments[-1]))
        if request["op"] == "flip" and _flipped(moment) and not results and "hand" not in request:
            flips.append(moment)
            continue
        if len(flips) > 2:
            yield "When", _step(f"{_names([m.request['player'] for m in flips])} flip in turn")
        else:
            yield from (("When", _step(_event(each, named))) for each in flips)
        flips = []
        if moment.before is None:
            yield from (("Given", step) for step in _start(request))
        else:
            yield "When", _step(_event(moment, named))
        yield from (("Then", _step(result)) for result in results)


def _step(text: str, table: list[list[str]] | None = None) -> Step:
    return Step("", text, 0, table)


def _names(names: Sequence[str]) -> str:
    return list_names(names, "en")


def _start(request: Request) -> Iterator[Step]:
    players, turn = request["players"], request["turn"]
    if request["op"] == "deal":
        deck = " ".join(request["deck"])
        yield _step(f"a deal of {deck} to {_names(players)}, with {turn} to play")
    else:
        rows = [[p["name"], " ".join(p["draw"]), " ".join(p["discard"])] for p in players]
        yield _step(f"this table, with {turn} to play:", [["player", "draw", "discard"], *rows])
        if request["pot"]:
            yield _step(f"the pot holds {' '.join(request['pot'])}")
    if request["places"] > 1:
        yield _step(f"they play for {request['places']} places")


def _flipped(moment: Moment) -> list[str]:
    return [each.cards[0] for each in moment.happenings if each.what == "flipped"]


def _event(moment: Moment, named: bool) -> str:
    request, cards = moment.request, _flipped(moment)
    player, card = request.get("player"), f" {cards[0]}" if cards and named else ""
    hand = f" with the {request['hand']} hand" if "hand" in request else ""
    choice = f", choosing {_CHOICES[request['choice']]}" if "choice" in request else ""
    return {
        "flip": f"{player} flips{card}{hand}" if cards else f"{player} tries to flip{hand}",
        "flip_all": "everyone flips" if cards else "everyone tries to flip",
        "touch": f"{player} touches the totem{hand}",
        "take": f"{player} takes the totem{hand}{choice}",
        "place": f"{player} places the totem",
        "foul": f"{player} {_BREACHES[request.get('kind', 'other')]}",
        "enforce": "the table enforces the penalty",
    }[request["op"]]


def _results(moment: Moment, *, last: bool) -> Iterator[str]:
    before, after = moment.before, moment.after
    if moment.refused:
        yield "that is refused"
        return
    if moment.request["op"] == "deal":
        share = counted(len(after.players[0].draw), "card")
        yield f"each player has {share} and the pot has {len(after.pot)}"
    if before is not None:
        yield from _moves(moment, before)
        for place in after.ranking[len(before.ranking) :]:
            yield f"{_names(place)} {'has' if len(place) == 1 else 'have'} finished"
    was, now = _status(before or after), _status(after)
    implied = moment.request["op"] == "flip" and _flipped(moment) and was[:5] == now[:5] == "it is"
    if last or (now != was and not implied):
        yield now


def _status(table: Table) -> str:
    if table.over:
        return "the game is over"
    if table.duellists:
        return f"the duellists are {_names(table.duellists)}"
    if table.caller:
        return "a countdown is due"
    # Only rules with no answer to nobody-can-flip get to the second; it is no step.
    return f"it is {table.turn}'s turn" if table.turn else "nobody can flip, and no duel is open"


def _moves(moment: Moment, before: Table) -> Iterator[str]:
    pot = ["the pot"] * bool(before.pot)

    def piles(*owners: str | None) -> list[str]:
        return [f"{owner}'s discard pile" for owner in owners]

    for what, player, players, cards in moment.happenings:
        if what == "loser-took":
            yield f"{player} collects {_names(piles(*players, player) + pot)}"
        elif what == "penalised":
            yield f"{player} collects {_names(piles(*players) + pot)}"
            pot = []
        elif what == "discard-to-pot" and cards:
            yield f"{player}'s discard pile goes into the pot"
        elif what == "losers-shared":
            yield from (f"{loser} collects {loser}'s discard pile" for loser in players)
            shares = [f"{len(cards[n :: len(players)])} to {p}" for n, p in enumerate(players)]
            verb = "are" if pot else "is"
            yield f"{_names(piles(player) + pot)} {verb} shared: {_names(shares)}"
