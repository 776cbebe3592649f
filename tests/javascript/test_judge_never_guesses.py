"""For any full table that agrees with what was entered, the engine agrees with the judge's words.

And some answer to each question changes the ruling. disputes.js holds the checks.
"""

import json

from generator.judge import judge_files
from jungle_speed.spec.ruleset import published
from tests.javascript.node import evaluate

ARROWS = {f"{state} {card}" for state in ("live", "spent") for card in ("inward", "outward")}
QUESTIONS = {"inward", "caller", "turn", "hand", "choice", "places", "draw", "card", "cards"}


def test_the_judge_agrees_with_the_engine_on_tables_that_it_knows_in_part():
    words = json.loads(judge_files(published(), "en")["judge/words.json"])
    script = 'return (await load("../../tests/javascript/disputes.js")).tryDisputes(given)'
    met = evaluate(script, {"seed": 2026, "games": 60, "words": words})
    assert met.keys() >= ARROWS | QUESTIONS
    assert met["ruling"] > 200
