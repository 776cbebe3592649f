"""Splits a wrong reply into its wrong parts, each with the rule that wrote it."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from ...protocol.reference import wire_table
from ...rules.authors import RULES_OF, Chain, Part
from ...rules.referee import Referee
from .doubts import Doubt, doubts
from .wrong_reply import Outcome, WrongReply, adopt_piles

_ORDER = "collected cards do not go under the draw pile"
_EVENTS = {
    "setup": "a setup", "deal": "a deal", "flip": "a flip", "flip_all": "a joint flip",
    "touch": "a touch", "take": "a take", "place": "setting the totem down",
    "foul": "a foul that the table calls", "enforce": "an enforcement",
}  # fmt: skip


class Symptom:
    """One wrong aspect of a reply: `course` if the event was misjudged as a whole."""

    def __init__(
        self,
        wrong: "Examined",
        aspect: str,
        what: str,
        rule: str,
        others: Iterable[str] = (),
        *,
        written: bool = True,
    ) -> None:
        self.wrong, self.aspect, self.what, self.rule = wrong, aspect, what, rule
        self.written = written  # Otherwise no piece stands out, and `rule` is only the likeliest.
        self._others = set(others)

    def __str__(self) -> str:
        if self.aspect == "course":
            return self.what
        fouled = self.wrong.right.game.breach and self.wrong.course != "refused"
        event = "a foul" if fouled else _EVENTS[self.wrong.request["op"]]
        return f"{self.what} after {event}"

    @cached_property
    def suspects(self) -> set[str]:
        """Every rule whose failing would give this symptom."""
        return {self.rule, *self._others, *self.doubted}

    @property
    def shared(self) -> str | None:
        """The rule of a piece that several rules use, if this could be its doing."""
        return (
            "pile-order"
            if self.what == _ORDER
            else "table.pot"
            if "table.pot" in self._others
            else None
        )

    @property
    def callers(self) -> set[str]:
        """The rules of the pieces by way of which the event wrote anything."""
        chains = [chain for _, chain in self.wrong.authored.writes]
        return {rule for chain in chains for piece in chain[1:] for rule in RULES_OF[piece]}

    @cached_property
    def doubted(self) -> dict[str, Doubt]:
        fitting = [(doubt, each) for doubt, each in self.wrong.doubted if self._fits(doubt, each)]
        fitting.sort(key=lambda pair: len(pair[1].wrong))
        return {author(doubt.chain()): doubt for doubt, _ in fitting}

    def _fits(self, doubt: Doubt, outcome: Outcome) -> bool:
        wrong = self.wrong
        if self.aspect == "course":
            return outcome.course == wrong.course
        # A turn that is merely not compared explains nothing.
        if self.aspect == "turn" and wire_table(outcome.game).turn != wrong.table.turn:
            return False
        return outcome.wrong <= (wrong.right.wrong - {self.aspect} if doubt.late else set())


def author(chain: Chain) -> str:
    """Cards go under a draw pile on behalf of the piece that collected them."""
    return RULES_OF[next(piece for piece in chain if piece != "put_under")][0]


class Examined(WrongReply):
    @cached_property
    def doubted(self) -> list[tuple[Doubt, Outcome]]:
        return [(d, outcome) for d in doubts(self) if (outcome := self.outcome(d.change))]

    @cached_property
    def symptoms(self) -> list[Symptom]:
        if not self.right.wrong:
            return []
        if tuple(player.name for player in self.table.players) != self.right.game.names:
            return [Symptom(self, "cards", "the players are wrong", "turn.clockwise")]
        misjudged = self._misjudged() if self.course != self.right.course else None
        return [misjudged] if misjudged else list(self._parts())

    def _writers(self, wanted: Callable[[Part], bool]) -> list[str]:
        return [author(chain) for part, chain in self.authored.writes if wanted(part)]

    def _misjudged(self) -> Symptom | None:
        """A foul that went unpunished belongs to the rule that was breached, not the penalty."""
        right, breached = self.right, self._writers(lambda part: part == "breach")
        wanted = right.course
        if breached and wanted != "refused":
            wanted = "a foul whose penalty waits" if right.game.offenders else "penalised"
        what = f"{_EVENTS[self.request['op']]} is {self.course}, but should be {wanted}"
        # If the turn is right, the event may have been judged rightly after all.
        movers = self._writers(_is_pile)[-1:] if not right.wrong & {"turn", "refusal"} else []
        stuck = ["turn.flip"] * (self.course == "refused" and self.request["op"] == "flip")
        symptom = Symptom(self, "course", what, "", movers + stuck)
        late = [rule for rule, doubt in symptom.doubted.items() if doubt.late]
        if right.course == "refused":
            asked = [chain for chain, _ in self.authored.answers if len(chain) == 1]
            symptom.rule = author(
                [("why_impossible",), *(c for c in asked if c != ("duellists",))][-1]
            )
            # A question that the refusal hangs on is nearer the cause than the refusal itself.
            asked_within = [r for r, d in symptom.doubted.items() if not d.late and d.chain()[1:]]
            symptom.rule, symptom.written = [*asked_within, symptom.rule][0], False
        elif breached and self.course == "penalised":
            if not right.game.offenders:
                return None  # There was nothing to take, and it took something.
            symptom.rule = "annulment-window"
        elif breached:
            moved = self.before and self.before.whose_turn() != right.game.turn
            if self.course == "without effect" and (not symptom.doubted or (movers and moved)):
                return None  # The foul was seen, but the cards stayed.
            symptom.rule = breached[0]
        elif self.course == "refused" and late:
            symptom.rule = late[0]
        elif right.course == "penalised" or {right.course, self.course} == {"won", "penalised"}:
            exact = [author(d.chain()) for d, each in self.doubted if d.late and not each.wrong]
            symptom.rule = exact[0] if exact else ""  # Or else the cards went to the wrong player.
        else:
            judges = {"flip": "foul.out-of-turn", "take": "totem.last-holder"}
            judge = judges.get(self.request["op"]) if self.course != "refused" else None
            symptom.rule, symptom.written = judge or [*self.told, "impossible-events"][0], False
        return symptom if symptom.rule else None

    def _parts(self) -> Iterator[Symptom]:
        """What merely follows from wrong piles, or from a wrong ranking, is no second fault."""
        aspects = self.right.wrong
        if "cards" in aspects:
            yield self._cards()
            followed = self.outcome(self._follow) if self.before and len(aspects) > 1 else None
            aspects &= followed.wrong if followed else {"turn"}
        if "ranking" in aspects:
            yield self._ranking()
        elif "over" in aspects:
            writers = self._writers(lambda part: part in ("over", "inward_open"))
            rule = ["win.further-places" if self.before else "deal.even", *writers][-1]
            what = "the game ends too soon" if self.table.over else "the game goes on too long"
            yield Symptom(self, "over", what, rule, written=bool(writers))
        elif "duellists" in aspects:
            yield self._duellists()
        elif "turn" in aspects:
            writers = self._writers(lambda part: part == "turn") or [self._last_turn()]
            idle = any(p.name == self.table.turn and not p.draw for p in self.table.players)
            who = "a player with no draw pile" if idle else "the wrong player"
            what = f"{'nobody' if self.table.turn is None else who} has the turn"
            yield Symptom(self, "turn", what, writers[-1 if idle else 0], writers)

    def _last_turn(self) -> str:
        """A turn that this event left alone belongs to the rule that set it."""
        if "foul.penalty" in self.told:
            return "foul.offender-starts"  # Under a variant that does not move it.
        chain = self.earlier_authors.get("turn") if self.before else None
        return author(chain) if chain else "turn.clockwise"

    def _ranking(self) -> Symptom:
        rule, placed = "deal.even", len(self.before.ranking) if self.before else 0
        if self.before:
            upset = self.table.ranking[:placed] != self.right.expected.ranking[:placed]
            rule = "win.further-places" if upset else "win.no-cards"
        return Symptom(self, "ranking", "the ranking is wrong", rule)

    def _cards(self) -> Symptom:
        game, seats = self.right.game, list(enumerate(self.table.players))
        piles: list[Part] = [("discard", s) for s, p in seats if p.discard != game.discard[s]]
        draws: list[Part] = [("draw", s) for s, p in seats if len(p.draw) != len(game.draw[s])]
        pot = len(self.table.pot) != len(game.pot)
        if piles:
            what, helper = "a discard pile is wrong", "table.discard-pile"
        elif pot:
            piles, what, helper = ["pot"], "the pot is wrong", "table.pot"
        elif draws:
            piles, what, helper = draws, "a draw pile has the wrong size", "table.draw-pile"
        else:
            what, helper = "a draw pile has the wrong cards or order", "table.draw-pile"
            if self.course in ("won", "penalised"):
                what = _ORDER
        writers = self._writers(piles.__contains__) or self._writers(_is_pile)
        if not self.before and not writers:
            return Symptom(self, "cards", what, helper)
        rule = writers[-1] if writers else [*self.told, "impossible-events"][0]
        if not writers and "foul.penalty" in self.told:
            rule = "foul.penalty"
        elif self.request["op"] == "flip_all" and draws:
            rule = "outward-who-flips"  # What is wrong is who flipped, not how.
        shared = ["table.pot"] if piles == ["pot"] else [] if piles else ["pile-order"]
        return Symptom(self, "cards", what, rule, shared if self.course != "played" else ())

    def _duellists(self) -> Symptom:
        game, given = self.authored, set(self.table.duellists or ())
        opened = self._writers(lambda part: part == "inward_open")
        matched = {game.names[seat] for match in self.right.game.matches() for seat in match}
        everyone = len(given) == len(game.active)
        if game.inward_open:
            rule = opened[-1] if opened and given == matched else "inward.duel"
        elif everyone and opened and self.before and self.before.inward_open:
            rule = opened[-1]
        else:
            rule = "duel.causes" if everyone and matched else "match.two"
        more = given - set(self.right.expected.duellists)
        what = f"too {'many' if more else 'few'} players are in a duel"
        others = [] if game.inward_open else ["match.two"]
        return Symptom(self, "duellists", what, rule, others, written=rule in opened)

    def _follow(self, game: Referee) -> None:
        """The game takes over the program's piles before it draws any conclusion from them."""

        def adopting(piece: Callable[..., None], *arguments: object) -> None:
            adopt_piles(game, self.table)
            piece(*arguments)

        for name in ("open_inward", "settle"):
            setattr(game, name, partial(adopting, getattr(game, name)))


def _is_pile(part: Part) -> bool:
    return part == "pot" or isinstance(part, tuple)
