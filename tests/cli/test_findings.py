"""What the reports say of a program with bugs, choices and gaps of its own."""

import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from jungle_speed.spec.features import load_features
from jungle_speed.spec.ruleset import published

# The reference behind a hello of its own. It logs each request.
ADAPTER = """
import json, sys, msgspec
from jungle_speed.protocol.reference import Reference
from jungle_speed.protocol.server import answer
from jungle_speed.variants.faults import FAULTS
from jungle_speed.rules.referee import combined
hello, *faults = json.loads(sys.argv[1]), *sys.argv[2:]
game = Reference(combined(*(FAULTS[name].rules for name in faults)))
for line in sys.stdin.buffer:
    request, reply = json.loads(line), msgspec.to_builtins(answer(game, line))
    print("got", request["op"], file=sys.stderr, flush=True)
    if request["op"] == "hello":
        reply |= hello
    elif hello.get("name") == "mute":
        reply = {"id": request["id"], "unsupported": request["op"]}
    elif "duellists" in hello.get("lacks", ()):
        del reply["table"]["duellists"]
    print(json.dumps(reply), flush=True)
"""


def program(*faults, **hello):
    return ["--", sys.executable, "-c", ADAPTER, json.dumps(hello), *faults]


def test_text_rulings_and_readings_are_kept_apart(check):
    bugs = program(
        "collected-on-top", "match-winner-starts", "waits-for-empty-draw", "spare-cards-lost"
    )
    done = check("--markdown", "r.md", *bugs)
    assert [(s["kind"], s["clause"], s["rule"]) for s in done.report["suspects"]] == [
        *sorted(
            [
                ("text", f"match.loser-{each}", f"match.loser-{each}")
                for each in ("takes", "starts")
            ],
            key=lambda each: done.out.rindex(each[1]),
        ),
        ("ruling", "turn.clockwise", "empty-draw"),
        ("reading", "deal.even", "deal-remainder"),
    ]
    failed = {name for name, status in done.statuses.items() if status == "failed"}
    assert failed == {name for each in done.report["suspects"] for name in each["scenarios"]}
    on_screen = "\n".join(done.out.splitlines()[-10:])
    for text in (on_screen, Path("r.md").read_text(encoding="utf-8")):
        marks = ["Against IMADA's text", "5.2 match.loser-takes", "Against this project's rulings"]
        marks += ["empty-draw", "Other readings", "--reading spare-cards-leave"]
        assert sorted(marks, key=text.index) == marks
    assert len(done.out.splitlines()) < 70


def test_a_wrong_reply_shows_the_end_of_standard_error(check, small):
    done = check("--features", small, *program("match-winner-starts"))
    assert done.scenarios["duel"]["failure"]["stderr"] == ["got setup", "got flip", "got take"]
    assert "| got take" in done.out


def test_all_that_is_unsupported_is_one_finding(check):
    (finding,) = check(*program(name="mute")).report["suspects"]
    assert finding["kind"] == "unsupported" and finding["clause"] in published().clauses


def test_a_false_scenario_is_not_blamed_on_a_clause(check, small):
    small.write_text(small.read_text("utf-8").replace("is Bo's turn", "is Åse's turn"), "utf-8")
    (finding,) = check("--features", small).report["suspects"]
    assert (finding["kind"], finding["scenarios"]) == ("scenario", ["duel"])


@pytest.mark.parametrize("name", ["own-pile-too", "offender-own-pile"])
def test_a_declared_reading_is_partial_and_named_in_every_report(check, reference, name):
    reports = ["--junit", "r.xml", "--markdown", "r.md"]
    done = check("--reading", name, *reports, *reference("--reading", name))
    assert (done.status, done.report["verdict"]) == (0, "partial")
    assert set(done.statuses.values()) == {"passed"}
    assert [(r["reading"], r["declared"]) for r in done.report["readings"]] == [
        ("own-pile-too", True)
    ]
    assert "departs from IMADA's text" in done.out
    for text in (done.out, *(Path(path).read_text(encoding="utf-8") for path in reports[1::2])):
        assert "own-pile-too" in text
    assert "skipped" not in ElementTree.parse("r.xml").getroot().attrib


@pytest.mark.parametrize("lack", ["duellists", "pot", "touch"])
def test_what_a_game_lacks_makes_it_partial(check, lack):
    done = check(*program(lacks=[lack]))
    assert (done.status, done.report["verdict"]) == (0, "partial")
    assert bool(done.report["counts"]["skipped"]) == (lack != "duellists")
    assert f"It lacks {lack}" in done.out


def test_the_next_capability_unlocks_what_is_said(check):
    done = check(*program(capabilities=["annulment"]))
    assert 'The capability "annulment" needs "fouls"' in done.out
    name, count = done.report["next"].values()
    assert done.out.endswith(f'Next: the capability "{name}" unlocks {count} more scenarios.\n')
    more = check(*program(capabilities=["annulment", name])).report["counts"]["passed"]
    assert more == done.report["counts"]["passed"] + count


def test_a_list_from_before_a_scenario_was_added_stays_complete(check):
    older = {scenario.id for scenario in load_features() if scenario.since == "1.0"}
    bug = program("match-winner-starts")
    failed = {name for name, status in check(*bug).statuses.items() if status == "failed"}
    assert failed - older
    Path("known.txt").write_text("\n".join(failed & older), encoding="utf-8")
    done = check("--known-failures", "known.txt", *bug)
    assert (done.status, done.report["counts"]["known"]) == (0, len(failed))
    # A newer scenario that finds another bug still fails.
    assert check("--known-failures", "known.txt", *bug, "deal-keeps-hands").status == 1


def test_a_known_failure_that_crashes_is_counted(check):
    Path("known.txt").write_text("match-among-ten\n", encoding="utf-8")
    words = ["--id", "match-among-ten", "--known-failures", "known.txt"]
    done = check(*words, *program("ten-is-too-many"))
    assert (done.status, done.statuses) == (0, {"match-among-ten": "known"})
    assert "1 of the known by a crash" in done.out
