"""Finds the scenarios that tell another reading from its ruling, by playing them under it."""

from collections.abc import Iterable

from ...protocol.reference import Reference
from ...spec.ruleset import published
from ...variants.readings import rules_with
from ..scenarios.suite import Case


def witnesses(reading: str, cases: Iterable[Case]) -> list[Case]:
    """The ruling's own scenarios that fail under this reading, those that need least first."""
    ruling = {each.id: ambiguity.id for ambiguity, each in published().runnable}[reading]
    follower = Reference(rules_with([reading]), remarks=False)
    found = [c for c in cases if ruling in c.scenario.rulings and c.script.play(follower)]
    return sorted(found, key=lambda case: (len(case.scenario.needs), len(case.script.beats)))
