"""Gathers symptoms under the fewest rules that account for them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import sqrt

from ...rules.referee import Referee
from ...spec.features import Scenario
from ...spec.ruleset import published
from ..scenarios.script import Exchange
from .misjudged import misjudged
from .parts import wrong_parts
from .symptoms import Examined, Symptom

Sign = tuple[Scenario, Symptom]

_UNSEEN = ("course", "duellists")  # Faults in these can stay out of sight for a while.
_WEAK = 0.1  # Guilt below this is little to go on.


def clause_of(rule: str) -> str:
    """A ruling counts for the clause that it is printed under."""
    ambiguity = published().ambiguities.get(rule)
    return ambiguity.clauses[0] if ambiguity else rule


def symptoms_of(
    exchange: Exchange, rules: type[Referee], shows_turn: bool = False
) -> list[Symptom]:
    """Of the last reply. `shows_turn` if the program's turn is ours where it is not compared."""
    wrong = Examined(exchange, rules)
    if not wrong.right.wrong:
        return []
    if tuple(player.name for player in wrong.table.players) != wrong.right.game.names:
        return [Symptom(wrong, "cards", "the players are wrong", "turn.clockwise")]
    whole = misjudged(wrong, shows_turn) if wrong.course != wrong.right.course else None
    return [whole] if whole else list(wrong_parts(wrong))


def at_work_in(rules: list[set[str]]) -> list[str]:
    """The rules that are in most of these sets."""
    counts = Counter(rule for each in rules for rule in each)
    return sorted(rule for rule, count in counts.items() if count >= 0.75 * len(rules))


class Blame:
    def __init__(self, signs: Iterable[Sign], passed: Iterable[Scenario]) -> None:
        self._cleared = Counter(rule for scenario in passed for rule in scenario.rules)
        alike: dict[object, list[Sign]] = defaultdict(list)
        for scenario, symptom in signs:
            alike[symptom.rule, symptom.aspect, symptom.what].append((scenario, symptom))
        # What goes wrong alike for several rules does so in the piece that they share.
        shared = {}
        for rule, least in (("pile-order", 2), ("table.pot", 3), ("table.discard-pile", 3)):
            keys = [key for key, group in alike.items() if group[0][1].shared == rule]
            if len(keys) >= least:
                shared[rule] = [sign for key in keys for sign in alike.pop(key)]
        self.causes = self._cover(alike.values())
        for rule, group in shared.items():
            self.causes.setdefault(rule, []).extend(group)
        self._fold()

    def guilt(self, rule: str, signs: Iterable[tuple[Scenario, object]]) -> float:
        """About the share of the rule's own scenarios that show these symptoms, and do not pass."""
        shown = len({scenario.id for scenario, _ in signs if rule in scenario.rules})
        return (shown + 0.2) / (shown + self._cleared[rule] + 1)

    def _cover(self, groups: Iterable[list[Sign]]) -> dict[str, list[Sign]]:
        left = [(_common_suspects(group), group) for group in groups]
        causes: dict[str, list[Sign]] = {}

        def covered(rule: str) -> list[Sign]:
            return [sign for suspects, group in left if rule in suspects for sign in group]

        def merit(rule: str) -> float:
            signs = covered(rule)
            return sum(symptom.weight(rule, scenario) for scenario, symptom in signs) * sqrt(
                self.guilt(rule, signs)
            )

        while left:
            rule = max(sorted({rule for suspects, _ in left for rule in suspects}), key=merit)
            causes[rule] = covered(rule)
            left = [(suspects, group) for suspects, group in left if rule not in suspects]
        return causes

    def _fold(self) -> None:
        """A cause goes if each of its symptoms may be a late one of a larger cause."""
        causes = self.causes
        for rule in sorted(causes, key=lambda rule: len(causes[rule])):
            signs = causes[rule]
            larger = [o for o in causes if o != rule and len(causes[o]) >= len(signs)]
            larger.sort(key=lambda other: -len(causes[other]))
            dwarfing = [other for other in larger if len(causes[other]) >= 4 * len(signs)]
            # It shows only in scenarios that are about something else.
            astray = not any(clause_of(rule) in map(clause_of, each.rules) for each, _ in signs)
            homes = []
            for scenario, symptom in signs:
                earlier = set(map(clause_of, symptom.wrong.passed_through))
                found = [other for other in larger if other in symptom.suspects]
                found += [o for o in larger if _is_same_fault(symptom, o, causes[o][0][1])]
                found += [
                    other
                    for other in dwarfing
                    if (astray and (len(signs) == 1 or scenario in (s for s, _ in causes[other])))
                    or (
                        clause_of(other) in earlier
                        and self.guilt(rule, signs) < _WEAK
                        and causes[other][0][1].aspect in (_UNSEEN if astray else [symptom.aspect])
                        and (astray or symptom.aspect == "course")
                    )
                ]
                if not found:
                    break
                homes.append(found[0])
            else:
                for home, sign in zip(homes, causes.pop(rule), strict=True):
                    causes[home].append(sign)


def _is_same_fault(symptom: Symptom, rule: str, other: Symptom) -> bool:
    return clause_of(symptom.rule) == clause_of(rule) and symptom.aspect == other.aspect


def _common_suspects(group: list[Sign]) -> set[str]:
    first, *others = dict.fromkeys(symptom for _, symptom in group)
    common = first.suspects
    for symptom in others[:5]:
        if len(common) > 1:
            common = common & symptom.suspects
    return common
