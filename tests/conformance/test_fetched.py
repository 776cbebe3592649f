import sys

from jungle_speed.conformance.running.runner import run_suite
from jungle_speed.conformance.scenarios.suite import load_suite
from jungle_speed.protocol.client import Adapter

# Logs each request's id, answers the first event wrongly, and may die at the one after it.
PROGRAM = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    print("at", request["id"], file=sys.stderr, flush=True)
    if request["id"] == 4 and sys.argv[1] == "dies":
        sys.exit(3)
    if request["op"] == "setup":
        table = {**request, "duellists": [], "ranking": [], "over": False}
    reply = {"protocol": 1} if request["op"] == "hello" else {"table": table}
    print(json.dumps({"id": request["id"], **reply}), flush=True)
"""
FEATURE = """Feature: F
  Scenario: S
    Given this table, with Ada to play:
      | player | draw                       | discard |
      | Ada    | star-red ring-red ring-red |         |
      | Bo     | knot-red knot-red          |         |
    When Ada flips
    And Bo flips
    And Ada flips
    Then it is Bo's turn
"""


def test_a_wrong_reply_is_shown_with_its_own_log_whatever_comes_after_it(tmp_path):
    (tmp_path / "a.feature").write_text(FEATURE)
    for end, later in (("lives", 2), ("dies", 0)):
        with Adapter([sys.executable, "-c", PROGRAM, end]) as adapter:
            (result,) = run_suite(load_suite([tmp_path]), adapter).results
        assert (result.status, len(result.sequel)) == ("failed", later)
        assert result.failure.stderr == ["at 2", "at 3"]
