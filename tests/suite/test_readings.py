"""Text scenarios lean on no ruling."""

import pytest

from jungle_speed.spec.ruleset import published
from jungle_speed.variants.readings import READINGS
from tests.suite.free_adapter import FreeAdapter
from tests.suite.published import failures

RUNNABLE = {reading.id: (ambiguity, reading) for ambiguity, reading in published().runnable}


@pytest.mark.parametrize("name", [n for n in READINGS if RUNNABLE[n][0].basis != "inferred"])
def test_text_scenarios_pass_under_every_reading_that_the_text_allows(name):
    assert failures(FreeAdapter(readings=[name]), "text") == []
