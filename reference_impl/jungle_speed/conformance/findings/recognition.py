"""Recognises the other readings, and the seeded faults, that a program plays by."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...rules.referee import Referee, combined
from .evidence import Evidence, Marks, mark

_FEW = 12  # Up to this many failures, each variant is tried on them all.


class Variant(NamedTuple):
    id: str
    rule: str
    what: str
    rules: type[Referee]
    is_reading: bool


class Gain(NamedTuple):
    parts: int
    whole: bool  # A wrong reply became right.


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
        self._left = list(variants)
        while self._take_on_more():
            pass

    def marks(self, name: str) -> Marks:
        if name not in self._marks:
            self._marks[name] = mark(self._evidence.replies(name), self.rules)
        return self._marks[name]

    def without(self, variant: Variant) -> type[Referee]:
        return self._combined(self.mended.keys() - {variant})

    def drop(self, variant: Variant) -> None:
        self.rules, self._marks = self.without(variant), {}
        del self.mended[variant]

    def _combined(self, variants: set[Variant]) -> type[Referee]:
        return combined(*(each.rules for each in self._variants if each in variants), self._base)

    def _take_on_more(self) -> bool:
        evidence, taken = self._evidence, len(self.mended)
        few = [*evidence.failed] if len(evidence.failed) <= _FEW else []
        hints: dict[Variant, list[str]] = {}
        for variant in self._left[:]:
            gains = self._try(variant, self._wrong(evidence.tagged(variant.rule) + few))
            if gains and self._try(variant, evidence.ask_about(variant.rule)) is not None:
                hints[variant] = [*gains]
            elif gains != {}:
                self._left.remove(variant)
        sample = self._wrong([name for names in hints.values() for name in names])
        parts = {
            v: sum(gain.parts for gain in (self._try(v, sample) or {}).values()) for v in hints
        }
        # The broadest goes first, since it may account for all that a narrower one does.
        for variant in sorted(hints, key=lambda v: (-parts[v], not v.is_reading)):
            self._take_on(variant, hints[variant])
        return len(self.mended) > taken

    def _take_on(self, variant: Variant, hints: list[str]) -> None:
        gains = self._try(variant, hints)
        if not gains or not (variant.is_reading or any(gain.whole for gain in gains.values())):
            return
        self._left.remove(variant)
        evidence, marks = self._evidence, dict[str, Marks]()
        passed = [case.scenario.id for case in evidence.passed if variant.is_reading]
        if gains := self._try(variant, [*evidence.failed, *passed], marks):
            self.mended[variant] = [*gains]
            self.rules, self._marks = self._combined({*self.mended}), marks

    def _wrong(self, names: list[str]) -> list[str]:
        failed = self._evidence.failed
        return [name for name in dict.fromkeys(names) if name in failed and any(self.marks(name))]

    def _try(
        self, variant: Variant, names: Iterable[str], keep: dict[str, Marks] | None = None
    ) -> dict[str, Gain] | None:
        """What it mends in each scenario, or None if it spoils anything."""
        rules, gains = self._combined({*self.mended, variant}), {}
        for name in names:
            marks = mark(self._evidence.replies(name), rules)
            parts, whole, sure = 0, False, True
            for old, new in zip(self.marks(name), marks, strict=False):
                if sure and (new > old or "crash" in new):
                    return None
                if new < old:
                    parts, whole = parts + len(old - new), whole or not new
                # After a wrong reply, what the program remembers is anyone's guess.
                sure = sure and not old
            if parts:
                gains[name] = Gain(parts, whole)
            if keep is not None:
                keep[name] = marks
        return gains
