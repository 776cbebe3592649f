"""`@states` makes a function of a generated game into the Hypothesis property of some rules.

For a longer or different run, set PROPERTY_EXAMPLES (cases per property) or PROPERTY_SEED.
"""

import json
import os

from hypothesis import HealthCheck, Phase, given, note, seed, settings
from hypothesis import strategies as st

from jungle_speed.rules.referee import Referee
from tests.properties.situations import Situations

EXAMPLES = int(os.environ.get("PROPERTY_EXAMPLES", "50"))
SEED = int(os.environ.get("PROPERTY_SEED", "0"))


class NeverReached(Exception):
    """No case met the rule, so the run says nothing about it. Not a violation of the rule."""


def run_settings(*, shrink, examples=EXAMPLES, **more):
    return settings(
        max_examples=examples,
        phases=[Phase.generate, Phase.shrink] if shrink else [Phase.generate],
        database=None,
        deadline=None,
        report_multiple_bugs=False,
        suppress_health_check=[HealthCheck.too_slow],
        **more,
    )


class Game(Situations):
    def __init__(self, number, rules, reach):
        super().__init__(number, rules)
        self.reach = reach

    def reached(self, rule, **situations):
        """Each named situation must be met by some case of the run."""
        met = self.reach[rule]
        for name, is_met in situations.items():
            met[name] = met.get(name, False) or bool(is_met)


def states(*ids):
    """The test takes other `rules` than the reference's, so that faults can be tried on it."""

    def make_test(statement):
        def test(rules=Referee, *, shrink=True):
            reach = {rule: {} for rule in ids}

            @seed(SEED)
            @run_settings(shrink=shrink)
            @given(st.data())
            def holds(data):
                game = Game(lambda *bounds: data.draw(st.integers(*bounds)), rules, reach)
                try:
                    statement(game)
                except AssertionError:
                    note("\n".join(["The latest requests:", *map(json.dumps, game.line.sent)]))
                    raise

            holds()
            if missed := _missed(reach):
                raise NeverReached(f"no generated case reached {', '.join(missed)}")

        # Not functools.wraps: pytest would take `game` for a fixture.
        test.__name__, test.__module__ = statement.__name__, statement.__module__
        test.stated, test.statement = ids, statement
        return test

    return make_test


def _missed(reach):
    return [rule for rule, met in reach.items() if not met] + [
        f"{rule} ({name.replace('_', ' ')})"
        for rule, met in reach.items()
        for name in met
        if not met[name]
    ]
