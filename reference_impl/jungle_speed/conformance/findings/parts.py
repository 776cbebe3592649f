"""Each wrong part of a reply, with the rule that wrote it."""

from collections.abc import Callable, Iterator
from functools import partial

from ...rules.authors import Part
from ...rules.cards import INWARD, OUTWARD
from ...rules.referee import Referee
from .symptoms import OUT_OF_ORDER, Examined, Symptom, is_pile
from .wrong_reply import adopt_piles


def wrong_parts(wrong: Examined) -> Iterator[Symptom]:
    """What merely follows from wrong piles, or from a wrong ranking, is no second fault."""
    aspects = wrong.right.wrong
    if "cards" in aspects:
        yield _cards(wrong)
        followed = (
            wrong.outcome(partial(_follow, wrong)) if wrong.before and len(aspects) > 1 else None
        )
        aspects &= followed.wrong if followed else {"turn"}
    if "ranking" in aspects:
        yield _ranking(wrong)
    elif "over" in aspects:
        yield _over(wrong)
    elif "duellists" in aspects:
        yield _duellists(wrong)
    elif "turn" in aspects:
        yield _turn(wrong)


def _over(wrong: Examined) -> Symptom:
    writers = wrong.writers(lambda part: part == "over")
    writers = writers or wrong.writers(lambda part: part == "inward_open")
    rule = ["win.further-places" if wrong.before else "deal.even", *writers][-1]
    what = "the game ends too soon" if wrong.table.over else "the game goes on too long"
    return Symptom(wrong, "over", what, rule)


def _turn(wrong: Examined) -> Symptom:
    writers = wrong.writers(lambda part: part == "turn") or [wrong.last_turn]
    if wrong.table.turn is None:
        writers = _awaited(wrong) or writers
        return Symptom(wrong, "turn", "nobody has the turn", writers[0], writers)
    idle = any(p.name == wrong.table.turn and not p.draw for p in wrong.table.players)
    who = "a player with no draw pile" if idle else "the wrong player"
    return Symptom(
        wrong, "turn", f"{who} has the turn", writers[-1 if idle else 0], writers + _setting(wrong)
    )


def _awaited(wrong: Examined) -> list[str]:
    """A program that gives nobody the turn likely waits for a countdown or a restart."""
    game, earlier = wrong.right.game, wrong.earlier_events if wrong.before else []
    signs = {
        "penalty-ends-duels": game.breach and wrong.earlier[-1].whose_turn() is None,
        "arrows-fire-once": "flip" in wrong.request["op"]
        and OUTWARD in map(game.showing, game.seats),
        "several.resume": any(each.restart_owed for each in earlier),
        "outward.countdown": any(each.caller is not None for each in earlier),
    }
    return [rule for rule, sign in signs.items() if sign]


def _setting(wrong: Examined) -> list[str]:
    """A foul may have been misread, and of several duels the wrong one may have been played."""
    if wrong.right.game.breach:
        return wrong.writers(lambda part: part == "breach")
    if not wrong.before or wrong.course != "won" or wrong.before.count_duels() < 2:
        return []
    return ["several.choice" if "choice" in wrong.request else "first-duel"]


def _ranking(wrong: Examined) -> Symptom:
    rule, placed = "deal.even", len(wrong.before.ranking) if wrong.before else 0
    if wrong.before:
        upset = wrong.table.ranking[:placed] != wrong.right.expected.ranking[:placed]
        one_more = (
            wrong.right.game.over and wrong.table.ranking[:-1] == wrong.right.expected.ranking
        )
        rule = "win.further-places" if upset or one_more else "win.no-cards"
    return Symptom(wrong, "ranking", "the ranking is wrong", rule)


def _cards(wrong: Examined) -> Symptom:
    piles, what, pile_rule = _wrong_piles(wrong)
    writers = wrong.writers(piles.__contains__) or wrong.writers(is_pile)
    if not wrong.before and not writers:
        return Symptom(wrong, "cards", what, pile_rule)
    op, game = wrong.request["op"], wrong.right.game
    if op == "flip" and game.breach and _moved_own_card(wrong):
        rule = "illegal-flip"
    elif op == "flip" and game.caller is not None and {*piles} - {("discard", game.caller)}:
        rule = "outward.countdown"  # The others flipped with no countdown.
    elif op == "flip_all" and _size_errors(wrong):
        rule = "outward-who-flips"  # What is wrong is who flipped, not how.
    elif not writers and "foul.penalty" in wrong.told:
        rule = "foul.penalty"
    else:
        rule = writers[-1] if writers else [*wrong.told, "impossible-events"][0]
    others = [] if wrong.course == "played" else _shared(wrong, piles) + _setting(wrong)
    return Symptom(wrong, "cards", what, rule, others)


def _size_errors(wrong: Examined) -> dict[Part, int]:
    """How many cards too many each draw pile has."""
    pairs = enumerate(zip(wrong.table.players, wrong.right.game.draw, strict=True))
    return {("draw", s): more for s, (p, pile) in pairs if (more := len(p.draw) - len(pile))}


def _wrong_piles(wrong: Examined) -> tuple[list[Part], str, str]:
    """Those of the most telling kind, what is wrong with them, and the clause on that kind."""
    game, players = wrong.right.game, wrong.table.players
    up: list[Part] = [("discard", s) for s in game.seats if players[s].discard != game.discard[s]]
    if up:
        return up, "a discard pile is wrong", "table.discard-pile"
    if len(wrong.table.pot) != len(game.pot):
        return ["pot"], "the pot is wrong", "table.pot"
    sizes = [*_size_errors(wrong)]
    what = "a draw pile has the wrong " + ("size" if sizes else "cards or order")
    if wrong.before and wrong.course in ("won", "penalised"):
        pairs = zip(players, wrong.before.draw, strict=True)
        if not sizes or any(player.draw[: len(old)] != old for player, old in pairs):
            what = OUT_OF_ORDER
    return sizes, what, "table.draw-pile"


def _shared(wrong: Examined, piles: list[Part]) -> list[str]:
    """Several rules move cards by way of one piece, which may be the one at fault."""
    if before := wrong.before:
        errors = _size_errors(wrong)
        if piles == [*errors] and 0 < len(before.pot) == -sum(errors.values()):
            return ["table.pot"]
        pairs = zip(wrong.table.players, before.discard, strict=True)
        if any(0 < len(player.discard) < len(old) for player, old in pairs):
            return ["table.discard-pile"]
    return ["table.pot"] if piles == ["pot"] else [] if piles else ["pile-order"]


def _moved_own_card(wrong: Examined) -> bool:
    """The card of a flip that was a foul has left the top of its pile."""
    seat = wrong.right.game.names.index(wrong.request["player"])
    pile, player = wrong.earlier[-1].draw[seat], wrong.table.players[seat]
    at_the_bottom = player.draw[: len(pile)] == pile[1:] + pile[:1]
    return player.draw[:1] != pile[:1] and (at_the_bottom or player.discard[:1] == pile[:1])


def _duellists(wrong: Examined) -> Symptom:
    game, given = wrong.authored, set(wrong.table.duellists or ())
    opened = wrong.writers(lambda part: part == "inward_open")
    matched = {game.names[seat] for match in wrong.right.game.matches() for seat in match}
    everyone = len(given) == len(game.active)
    if wrong.request["op"] == "touch" and not game.breach and len(given) < len(game.duellists()):
        rule = "totem.last-holder"  # The touch has ended a duel.
    elif game.inward_open:
        rule = opened[-1] if opened and given == matched else "inward.duel"
    elif everyone and opened and wrong.before and wrong.before.inward_open:
        rule = opened[-1]
    elif everyone and INWARD in map(game.showing, game.seats):
        rule = "arrows-fire-once"
    elif everyone and len(game.flippers()) < 2:
        rule = "nobody-can-flip"
    else:
        rule = "duel.causes" if everyone and matched else "match.two"
    more = given - set(wrong.right.expected.duellists)
    what = f"too {'many' if more else 'few'} players are in a duel"
    all_show = all(player.discard for player in wrong.table.players if player.name in given)
    others = ["match.two"] * (all_show and not game.inward_open)
    others += ["nobody-can-flip"] * (everyone and len(game.flippers()) < 2)
    if not more and not game.inward_open:
        others += ["outward.duels"] * (wrong.request["op"] == "flip_all")
        others += ["match.several"] * any(len(match) > 2 for match in game.matches())
    return Symptom(wrong, "duellists", what, rule, others)


def _follow(wrong: Examined, game: Referee) -> None:
    """The game takes over the program's piles before it draws any conclusion from them."""

    def adopting(piece: Callable[..., None], *arguments: object) -> None:
        adopt_piles(game, wrong.table)
        piece(*arguments)

    for name in ("open_inward", "settle"):
        setattr(game, name, partial(adopting, getattr(game, name)))
