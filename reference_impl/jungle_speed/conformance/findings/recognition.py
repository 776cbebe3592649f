"""Recognises the other readings, and the seeded faults, that a program plays by."""

from collections.abc import Collection, Iterable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from ...rules.referee import Referee, combined
from .evidence import Evidence, Marks, mark

_FEW = 6  # Up to this many ways of going wrong, each variant is tried on them all.
_TRIES = 3  # Otherwise on this many, among the scenarios of its own rule.


class Variant(NamedTuple):
    id: str
    rule: str
    what: str
    rules: type[Referee]
    is_reading: bool


class Gain(NamedTuple):
    parts: int
    whole: bool  # A wrong reply became right.
    marks: Marks


class Recognition:
    """A variant is taken on if it mends wrong replies, and spoils none that was right.

    Of two variants that replace one piece, the earlier in `variants` leads.
    """

    def __init__(
        self, evidence: Evidence, rules: type[Referee], variants: Sequence[Variant]
    ) -> None:
        self._evidence, self._base, self._variants = evidence, rules, variants
        self.mended: dict[Variant, list[str]] = {}  # The scenarios, for each variant taken on.
        self.rules = rules
        self._marks: dict[str, Marks] = {}
        self._stale: set[str] = set()  # Marked before a variant that likely mends them.
        self._left = list(variants)
        self._near: set[Variant] = set()  # These have fitted somewhere, and may yet beside others.
        self._take_on_all()

    def _take_on_all(self) -> None:
        while self._take_on_more():
            for variant in sorted(self.mended, key=lambda each: not each.is_reading):
                if self._is_needless(variant):
                    self._drop(variant)

    def marks(self, name: str) -> Marks:
        if name not in self._marks:
            self._marks[name] = mark(self._evidence.replies(name), self.rules)
        return self._marks[name]

    def alike(self, names: Iterable[str]) -> dict[object, list[str]]:
        """Those that still go wrong, by how. The first of each stands for the rest, for speed."""
        groups: dict[object, list[str]] = {}
        for name in names:
            if name in self._evidence.failed and (look := self.marks(name).look):
                groups.setdefault(look, []).append(name)
        return groups

    def without(self, variant: Variant) -> type[Referee]:
        return self._combined(self.mended.keys() - {variant})

    def credit_the_rest(self, blamed: Collection[str]) -> None:
        """A scenario may have been mended without standing for others, or being stood for."""
        for name in self._evidence.failed.keys() - {*blamed}.union(*self.mended.values()):
            replies = self._evidence.replies(name)
            needed = [each for each in self.mended if mark(replies, self.without(each)).look]
            for variant in needed[:1] or [*self.mended][: bool(mark(replies, self._base).look)]:
                self.mended[variant].append(name)

    def give_up(self, variants: list[Variant]) -> None:
        """Another variant of the same rule may fit better."""
        for variant in variants:
            self._drop(variant)
        rules = {variant.rule for variant in variants}
        self._left = [each for each in self._left if each.rule in rules]
        self._take_on_all()

    def _drop(self, variant: Variant) -> None:
        self.rules = self.without(variant)
        mended = self.mended.pop(variant)
        self._forget([*mended, *(n for n in self._evidence.failed if not self.marks(n).look)])

    def _is_needless(self, variant: Variant) -> bool:
        """One that was taken on later may account for all that this one mended."""
        rules, replies = self.without(variant), self._evidence.replies
        return all(
            new <= old
            for name in self.mended[variant]
            for old, new in zip(
                self.marks(name).wrong, mark(replies(name), rules).wrong, strict=False
            )
        )

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._marks.pop(name, None)

    def _combined(self, variants: set[Variant]) -> type[Referee]:
        in_order = sorted(variants, key=self._variants.index)
        return combined(*(each.rules for each in in_order), self._base)

    def _take_on_more(self) -> bool:
        evidence, taken = self._evidence, len(self.mended)
        groups = self.alike(evidence.failed)
        before = dict(self._marks)
        hints: dict[Variant, list[str]] = {}
        few = [names[0] for names in groups.values() if len(groups) <= _FEW]
        for variant in self._left:
            alike = self.alike(evidence.tagged(variant.rule)).values()
            # One of each look first.
            own = [name for each in zip_longest(*alike) for name in each if name]
            names = dict.fromkeys(own[: _TRIES * (3 if variant in self._near else 1)] + few)
            gains = self._try(variant, names) if names else {}
            if gains and (variant.is_reading or any(gain.whole for gain in gains.values())):
                self._near.add(variant)
                if (more := self._try(variant, evidence.ask_about(variant.rule))) is not None:
                    hints[variant] = [name for name in gains | more if name in evidence.failed]

        def precedence(variant: Variant) -> tuple[bool, int, bool]:
            """Rivals come last, the broadest first: it may account for all that the others do."""
            rivals = [names for names in hints.values() if {*names} & {*hints[variant]}]
            gains = self._try(variant, sorted({*chain(*rivals)})) if rivals[1:] else None
            return not rivals[1:], sum(g.parts for g in (gains or {}).values()), variant.is_reading

        for variant in sorted(hints, key=precedence, reverse=True):
            if not self.mended or self._try(variant, self._afresh(hints[variant])):
                self._take_on(variant, hints[variant], groups.values())
        self._afresh([*self._stale])
        for variant in [*self.mended][taken:]:
            self.mended[variant] = [
                n for n in self.mended[variant] if self.marks(n) != before.get(n)
            ]
        return len(self.mended) > taken

    def _take_on(self, variant: Variant, hints: list[str], groups: Iterable[list[str]]) -> None:
        failed = self._evidence.failed
        # To name a reading, it takes all that there is to know.
        others = [*self._evidence.cases] if variant.is_reading else [each[0] for each in groups]
        others = [n for n in self._afresh(others) if variant.is_reading or self.marks(n).look]
        if gains := self._try(variant, dict.fromkeys(hints + others)):
            like = [n for names in groups if names[0] in gains for n in names if n not in others]
            self.mended[variant] = [
                name for name in dict.fromkeys([*gains, *like]) if name in failed
            ]
            self.rules = self._combined({*self.mended})
            self._left.remove(variant)
            self._marks |= {name: gain.marks for name, gain in gains.items()}
            self._stale |= {*like} - gains.keys()

    def _afresh(self, names: list[str]) -> list[str]:
        self._forget(self._stale.intersection(names))
        self._stale.difference_update(names)
        return names

    def _try(self, variant: Variant, names: Iterable[str]) -> dict[str, Gain] | None:
        """What it mends in each scenario, or None if it spoils any or mostly half fits."""
        misfits = 0
        rules, gains = self._combined({*self.mended, variant}), {}
        for name in names:
            marks = mark(self._evidence.replies(name), rules)
            right = name not in self._evidence.failed
            olds = [frozenset[str]()] * len(marks.wrong) if right else self.marks(name).wrong
            parts, whole, sure = 0, False, True
            for old, new in zip(olds, marks.wrong, strict=False):
                if sure and ((new and not old) or "crash" in new):
                    return None
                misfits += bool(sure and new - old)
                if new < old:
                    parts, whole = parts + len(old - new), whole or not new
                # After a wrong reply, what the program remembers is anyone's guess.
                sure = sure and not old
            if parts:
                gains[name] = Gain(parts, whole, marks)
        return None if gains and misfits > max(len(gains), 2) else gains
