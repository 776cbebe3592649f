"""What is wrong in a reply, and which rules could be its cause."""

from collections.abc import Callable, Iterable
from functools import cached_property

from ...protocol.reference import wire_table
from ...rules.authors import RULES_OF, Chain, Part
from ...spec.features import Scenario
from .doubts import Doubt, doubts
from .wrong_reply import Outcome, WrongReply

OUT_OF_ORDER = "collected cards do not go under the draw pile"
EVENTS = {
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
        sure: bool = False,
    ) -> None:
        self.wrong, self.aspect, self.what, self.rule = wrong, aspect, what, rule
        self._others = set(others)
        self._sure = sure  # No doubt adds a suspect.

    def __str__(self) -> str:
        if self.aspect == "course":
            return self.what
        fouled = self.wrong.right.game.breach and self.wrong.course != "refused"
        event = "a foul" if fouled else EVENTS[self.wrong.request["op"]]
        return f"{self.what} after {event}"

    @cached_property
    def suspects(self) -> set[str]:
        """Every rule whose failing would give this symptom."""
        return {self.rule, *self._others, *(() if self._sure else self.doubted)}

    @property
    def shared(self) -> str | None:
        """The rule of a piece that several rules use, if this could be its doing."""
        if self.what == OUT_OF_ORDER:
            return "pile-order"
        return min(self._others & {"table.pot", "table.discard-pile"}, default=None)

    @property
    def may_be_left_over(self) -> bool:
        """From the game before this one."""
        return not self.wrong.before or any(doubt.leftover for doubt in self._fitting)

    def weight(self, rule: str, scenario: Scenario) -> float:
        """A suspect counts for less if only a doubt names it, and least if it has been idle."""
        if rule == self.rule or rule in self._others:
            return 1.5
        at_work = (*scenario.rules, *self.wrong.told, *self.wrong.passed_through)
        return 1 if rule in at_work else 0.25

    @cached_property
    def doubted(self) -> dict[str, Doubt]:
        return {author(doubt.chain()): doubt for doubt in self._fitting}

    @cached_property
    def _fitting(self) -> list[Doubt]:
        """The doubts that would give this symptom, those that leave least wrong first."""
        fitting = [(doubt, each) for doubt, each in self.wrong.doubted if self._fits(doubt, each)]
        fitting.sort(key=lambda pair: len(pair[1].wrong))
        return [doubt for doubt, _ in fitting]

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
        return [(d, outcome) for d in doubts(self) if (outcome := self.outcome(d.change, d.ago))]

    def writers(self, wanted: Callable[[Part], bool]) -> list[str]:
        return [author(chain) for part, chain in self.authored.writes if wanted(part)]

    @property
    def last_turn(self) -> str:
        """A turn that this event left alone belongs to the rule that set it."""
        if "foul.penalty" in self.told:
            return "foul.offender-starts"  # Under a variant that does not move it.
        chain = self.earlier_authors.get("turn") if self.before else None
        return author(chain) if chain else "turn.clockwise"


def is_pile(part: Part) -> bool:
    return part == "pot" or isinstance(part, tuple)
