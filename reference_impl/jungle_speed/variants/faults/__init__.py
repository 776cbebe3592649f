"""Seeded faults: the rules with one bug each, by which the scenarios and properties are measured.

Play one with `Reference(FAULTS[id].rules)`. It may raise anything, as a crashing program would.
"""

from . import alike, arrows, duels, fouls, matches, program, table, turns  # noqa: F401
from .catalogue import FAULTS, Fault

__all__ = ["FAULTS", "Fault"]
