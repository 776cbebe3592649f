"""The judge turns "these cards are on top" into a game that leads there."""

import random

from tests.javascript.node import evaluate

STAGE = """
    const { stage } = await load("../../docs/judge/staging.js");
    const { replay } = await load("../../docs/judge/story.js");
    const { fromFragment, toFragment } = await load("../../docs/judge/link.js");
    return given.map((draft) => {
        const entries = stage(draft);
        if (typeof entries === "string") return entries;
        const { table, steps } = replay(fromFragment(toFragment(entries)));
        return {
            seats: table.players.map(({ name, draw, discard }) => (
                { name, top: discard[0] ?? null, draw: draw.length, discard: discard.length }
            )),
            pot: table.pot.length,
            turn: table.turn.name,
            duellists: table.duellists.map(({ name }) => name).join(""),
            countdown: table.caller !== null,
            told: steps.map(({ happenings }) => happenings.map(({ what }) => what)),
        };
    });
"""


def draft(tops, turn=None, draw=5, pot=0):
    """The players are A, B, C and so on; `-` is no discard pile."""
    seats = []
    for name, face in zip("ABCDEFGHIJ", tops.split(), strict=False):
        top = {"-": None, "inward": face, "outward": face}.get(face, f"{face}-red")
        seats.append({"name": name, "top": top, "draw": draw, "discard": 3 if top else 0})
    return {"seats": seats, "pot": pot, "turn": turn, "places": 1}


def test_the_usual_disputes_are_reached_and_told_as_they_stand():
    cases = [
        (draft("star moon -"), "", []),
        (draft("star - star"), "AC", ["matched"]),
        (draft("star star star moon"), "ABC", ["several-matched"]),
        (draft("star - star star"), "ACD", ["several-matched"]),
        (draft("star moon star moon"), "ABCD", ["matched", "matched", "separate-matches"]),
        (draft("star star inward"), "ABC", ["matched", "inward-opened"]),
        (draft("star outward -"), "", ["countdown-called"]),
        (draft("star moon", draw=0), "AB", ["sudden-death"]),
    ]
    tables = evaluate(STAGE, [each for each, _, _ in cases])
    for (wanted, duellists, told), table in zip(cases, tables, strict=True):
        assert (table["seats"], table["duellists"]) == (wanted["seats"], duellists)
        assert table["told"] == [told]


def test_any_top_cards_and_turn_are_reached_when_everyone_shows_a_card():
    chance = random.Random(1)
    faces = ["star", "moon"] * 2 + ["sun", "leaf", "key", "eye", "fish", "inward", "outward"]
    drafts = []
    for _ in range(200):
        tops = chance.choices(faces, k=chance.randint(2, 10))
        turn, pot = chance.randrange(len(tops)), chance.randrange(4)
        drafts.append(draft(" ".join(tops), turn, chance.randint(1, 9), pot))
    for wanted, table in zip(drafts, evaluate(STAGE, drafts), strict=True):
        seats = wanted["seats"]
        tops = [seat["top"] for seat in seats]
        matched = [s["name"] for s in seats if s["top"] != "outward" and tops.count(s["top"]) > 1]
        everyone = [seat["name"] for seat in seats]
        assert (table["seats"], table["pot"]) == (seats, wanted["pot"])
        assert table["duellists"] == "".join(everyone if "inward" in tops else matched)
        assert table["countdown"] == ("outward" in tops)
        assert table["countdown"] or table["turn"] == everyone[wanted["turn"]]


def test_a_table_that_cannot_be_reached_gets_a_reason():
    drafts = [
        draft("star -", draw=0),
        draft("star - star - star -"),
        draft("star - star - moon -", turn=0),
    ]
    assert evaluate(STAGE, drafts) == ["flaw-no-cards", "flaw-unreachable", "flaw-turn"]
