import json
from functools import cache
from pathlib import Path

import pytest

from jungle_speed.analysis.mutation import measure, measure_mutation
from jungle_speed.analysis.mutation.mutants import EndlessLoop, Mutant, all_mutants
from jungle_speed.analysis.mutation.scope import targets
from jungle_speed.protocol.reference import Reference
from tests.suite.published import cases

FIGURES = Path(__file__).parents[2] / "docs" / "figures" / "mutation.json"
POT_IS_OVERWRITTEN = ("discard_to_pot", "self.pot += cards → self.pot = cards")
POT_IS_REORDERED = ("discard_to_pot", "self.pot += cards → self.pot = [*cards, *self.pot]")


@cache
def mutants():
    return {(mutant.name, mutant.change): mutant for mutant in all_mutants()}


def written(name, source):
    return Mutant(next(each for each in targets() if each.tree.name == name), "by hand", source)


@pytest.fixture(autouse=True)
def suite(monkeypatch):
    """The suite that is measured, which a test may cut down."""
    chosen = list(cases().values())
    monkeypatch.setattr(measure, "load_suite", lambda: chosen)
    return chosen


@pytest.mark.parametrize(
    "change",
    [
        "if len(losers) == 1: → if len(losers) != 1:",
        "if len(losers) == 1: → if not len(losers) == 1:",
        "self.turn = losers[0] → self.turn = losers[1]",
        "self.turn = loser → pass",
        "self.loser_takes(winner, losers[0]) → self.loser_takes(losers[0], winner)",
        "finished = len(self.seats) - len(self.active) → finished = len(self.seats)",
        "if deck[dealt:]: → if deck[:]:",
        "if hand and (not self.hands[seat]): → if hand or not self.hands[seat]:",
        "return flippers → return None",
    ],
)
def test_each_kind_of_change_is_made(change):
    assert change in {change for _, change in mutants()}


def test_narration_and_argument_checks_are_left_alone():
    changes = [change for _, change in mutants()]
    assert not [c for c in changes if "self.say(" in c or "remark_" in c or "InvalidTable" in c]


def test_a_sample_is_killed_or_explained():
    sample = [mutants()[POT_IS_OVERWRITTEN], mutants()[POT_IS_REORDERED]]
    result = measure_mutation(sample, games=10)
    assert (result["mutants"], result["killed"]) == (2, 1)
    assert result["survivors"] == [
        {
            "file": "rules/arrows.py",
            "function": "discard_to_pot",
            "change": POT_IS_REORDERED[1],
            "reason": "It changes only the order of the pot, which the protocol leaves free.",
        }
    ]


def test_a_survivor_with_no_reason_is_unexplained():
    harmless = written("can_flip", "def can_flip(self, seat): return len(self.draw[seat]) > 0")
    assert measure_mutation([harmless], games=5)["survivors"][0]["reason"] == "unexplained"


def test_random_play_overrules_a_false_claim_of_equivalence(suite, monkeypatch):
    suite[:] = [cases()["flip-one-card"]]
    monkeypatch.setattr(measure, "reasons", lambda: {POT_IS_OVERWRITTEN: "It is harmless."})
    (survivor,) = measure_mutation([mutants()[POT_IS_OVERWRITTEN]])["survivors"]
    assert survivor["reason"].startswith("unexplained: it changes behaviour")


def test_an_endless_loop_is_stopped_and_the_engine_is_put_back():
    script = cases()["flip-one-card"].script
    looping = written("flip_card", "def flip_card(self, seat):\n    while True:\n        seat += 0")
    with pytest.raises(EndlessLoop):
        script.play(looping)
    assert script.play(Reference()) is None


def test_a_cached_function_is_mutated_and_leaves_no_trace():
    script = cases()["two-equal-symbols"].script
    assert script.play(Reference()) is None
    assert script.play(written("symbol_of", "def symbol_of(card): return card"))
    assert script.play(Reference()) is None


def test_every_reason_is_about_a_mutant_that_exists():
    assert measure.reasons().keys() <= mutants().keys()


def test_the_published_figures_explain_every_survivor():
    survivors = json.loads(FIGURES.read_text(encoding="utf-8"))["survivors"]
    published = {(each["function"], each["change"]): each["reason"] for each in survivors}
    assert published == measure.reasons()
