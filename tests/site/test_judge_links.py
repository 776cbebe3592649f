"""The judge's links and words, played in Node."""

import base64
import json
import re
from pathlib import Path
from statistics import median

import pytest

from generator import judge
from generator.judge import judge_files, judge_fragment
from jungle_speed.rules.cards import default_deck
from jungle_speed.spec.files import FileError
from jungle_speed.spec.ruleset import published
from tests.javascript.node import FOLDER, evaluate

LOAD = """
    const { BrokenLink, fromFragment, toFragment } = await load("../../docs/judge/link.js");
    const { replay } = await load("../../docs/judge/story.js");
"""
OPEN = """
    const { sentences } = await load("../../docs/judge/verdict.js");
    const { Words } = await load("../../docs/judge/words.js");
    const words = new Words(given.words);
    return given.fragments.map((fragment) => {
        try {
            const { steps } = replay(fromFragment(fragment));
            return steps.flatMap((step) => [words.event(step.entry), ...sentences(words, step)]);
        } catch (error) {
            if (!(error instanceof BrokenLink)) throw error;
            return words.say(error.message);
        }
    });
"""
# A story without its wording, as links_of_format_1.json holds it.
STORY = """
    const told = ({ what, player, players, cards }) => [
        what, player, players.join("+"), cards.length === 1 ? cards[0] : cards.length,
    ].filter(Boolean).join(" ");
    const storyOf = (link) => {
        const { steps, last: { known: { table } } } = replay(fromFragment(link));
        const story = steps.map(({ entry, lines, refusal, known }) => {
            const quiet = `quiet ${known.table.turn.name}`;
            const result = refusal ?? (lines.map(told).join(", ") || quiet);
            return `${[entry.op, entry.player].filter(Boolean).join(" ")}: ${result}`;
        });
        const piles = table.players.map(({ name, draw, discard }) => (
            `${name} ${draw.length} ${discard.length} ${discard[0] ?? "-"}`
        ));
        return { story, piles: [...piles, `pot ${table.pot.length}`].join(", ") };
    };
"""
SAVED = json.loads(Path(__file__).with_name("links_of_format_1.json").read_text("utf-8"))

ADA = {"name": "Ada", "draw": ["moon-red"], "discard": []}
BO = {"name": "Bo", "draw": ["leaf-green"], "discard": ["moon-blue"]}
SETUP = {"op": "setup", "players": [ADA, BO], "pot": [], "turn": "Ada", "places": 1}
EVENTS = [
    {"op": "flip", "player": "Ada", "hand": "left"},
    {"op": "touch", "player": "Bo", "hand": "right"},
    *({"op": op, "player": "Bo"} for op in ("take", "place")),
    *({"op": "take", "choice": duel, "player": "Ada"} for duel in ("match", "inward")),
    *({"op": "foul", "kind": kind, "player": "Bo"} for kind in ("hit", "kick", "peek", "other")),
    {"op": "flip_all"},
    {"op": "enforce"},
]
EXAMPLE = "#2.AQIDQWRhAkJvAAEBEAABGQETAACAAaECEzscJkVPWWNsdg83d5b1"
DISPUTE = "#2.AAMFU_gBcmVuAkJvBENsZW8HAAQHAQABAAADAPsCAwABAQMFAQADBgEB864bbe"
DISPUTE_ENTRIES = [
    {
        "op": "seen",
        "seats": [
            {"name": "Søren", "face": "moon", "draw": None, "discard": 3},
            {"name": "Bo", "face": "moon", "draw": 0, "discard": None},
            {"name": "Cleo", "face": "inward", "draw": None, "discard": None},
        ],
        "pot": 2,
        "turn": None,
    },
    {"op": "take", "player": "Bo", "asks": True},
    {"op": "answer", "topic": "inward", "numbers": [1]},
    {"op": "answer", "topic": "choice", "numbers": [0]},
    {"op": "answer", "topic": "places", "numbers": [1]},
]


def words_in(language):
    return json.loads(judge_files(published(), language)["judge/words.json"])


def opened(fragments, words):
    """For each link its sentences, or the one that says why it is broken."""
    return evaluate(LOAD + OPEN, {"fragments": fragments, "words": words})


def format_1(requests):
    return raw(json.dumps(requests).encode())


def raw(payload):
    return "#1." + base64.urlsafe_b64encode(payload).decode().rstrip("=")


@pytest.mark.parametrize("danish", [False, True])
def test_every_example_of_the_site_plays(site, danish):
    root = "da" if danish else "."
    pages = [page for page in site.rglob("*.html") if page.is_relative_to(site / "da") == danish]
    fragments = {
        fragment
        for page in pages
        for fragment in re.findall(r'href="[^"#]*judge/(#[^"]*)"', page.read_text("utf-8"))
    }
    assert len(fragments) > len(published().clauses)
    assert median(map(len, fragments)) < 250
    words = json.loads((site / root / "judge/words.json").read_text("utf-8"))
    assert [each for each in opened(sorted(fragments), words) if isinstance(each, str)] == []


def test_every_rule_that_the_judge_names_is_on_the_site(site):
    rules = (site / "rules/index.html").read_text("utf-8")
    for rule in words_in("en")["rules"].values():
        page, _, anchor = rule["href"].partition("#")
        assert (site / page / "index.html").is_file()
        assert not anchor or f'id="{anchor}"' in rules


def test_without_javascript_the_page_says_so(site):
    page = (site / "da/judge/index.html").read_text("utf-8")
    assert "<noscript><p>Dommeren kræver JavaScript." in page


def test_a_hostile_link_is_turned_away_with_its_reason():
    def setup(**changes):
        return format_1([{**SETUP, **changes}])

    def answered(topic, *numbers):
        return [*DISPUTE_ENTRIES[:2], {"op": "answer", "topic": topic, "numbers": numbers}]

    seen = DISPUTE_ENTRIES[0]
    odd, odd_flaws = zip(
        (DISPUTE_ENTRIES[2:], "flaw-malformed"),
        ([*DISPUTE_ENTRIES[:2], {"op": "enforce"}], "flaw-malformed"),
        (answered("card", 0, 99), "flaw-malformed"),
        (answered("draw", 1, 7), "flaw-no-such-player"),
        (answered("turn", 7), "flaw-no-such-player"),
        ([{**seen, "pot": 10**9}], "flaw-malformed"),
        ([{**seen, "turn": 5}], "flaw-no-such-player"),
        ([{**seen, "seats": seen["seats"][:1]}], "flaw-player-count"),
        ([{**seen, "seats": seen["seats"] * 2}], "flaw-same-name"),
        strict=True,
    )
    whole = format_1([SETUP])
    cases = [
        *((each, "link-unreadable") for each in ["#1.", "#rules", "#1.***", whole[:-9]]),
        *((raw(each), "link-unreadable") for each in [b"\xff", b"{}", b"[]", b"[" * 100_000]),
        ("#10" + whole[2:], "link-version"),
        (format_1([SETUP] * 2000), "link-too-long"),
        *((raw(each), "flaw-malformed") for each in [b"[null]", b"[[]]", b'[{"op":"hello"}]']),
        (raw(b"[" * 50_000 + b"]" * 50_000), "flaw-malformed"),
        (format_1([{"__proto__": SETUP}]), "flaw-malformed"),
        (format_1([SETUP, {"op": "constructor"}]), "flaw-malformed"),
        (format_1([SETUP, {"op": "flip", "player": "toString"}]), "flaw-no-such-player"),
        (setup(players="Ada"), "flaw-malformed"),
        (setup(places="1"), "flaw-malformed"),
        (setup(pot=['"><script>']), "flaw-malformed"),
        (setup(pot=["constructor-red"]), "flaw-card"),
        (setup(players=[ADA, {**BO, "name": " "}]), "flaw-name"),
        (setup(players=[ADA, {**BO, "name": "B" * 41}]), "flaw-name"),
        (setup(players=[ADA, ADA]), "flaw-same-name"),
        (setup(players=[{**ADA, "discard": ["inward"]}, BO]), "flaw-not-quiet"),
        *((setup(staged=each), "flaw-malformed") for each in [1, -1, "0", None]),
        # Staging goes untold, so it must not hide a foul or a refusal.
        *(
            (format_1([{**SETUP, "staged": 1}, hidden]), "flaw-malformed")
            for hidden in [{"op": "flip", "player": "Bo"}, {"op": "flip_all"}]
        ),
        *zip(evaluate(LOAD + "return given.map(toFragment)", list(odd)), odd_flaws, strict=True),
    ]
    words = words_in("da")
    reasons = opened([fragment for fragment, _ in cases], words)
    assert reasons == [words["strings"][key] for _, key in cases]


def test_links_of_format_1_tell_the_story_that_they_told_also_when_shared_again():
    script = "return given.map((link) => [link, toFragment(fromFragment(link))].map(storyOf))"
    stories = evaluate(LOAD + STORY + script, [each["link"] for each in SAVED.values()])
    for (name, saved), (opens, shared) in zip(SAVED.items(), stories, strict=True):
        assert opens == shared == {"story": saved["story"], "piles": saved["piles"]}, name


def test_links_of_format_2_hold_what_they_held():
    """Never change these links: people have ones like them."""
    dispute, example = evaluate(LOAD + "return given.map(fromFragment)", [DISPUTE, EXAMPLE])
    assert dispute == DISPUTE_ENTRIES
    assert example == [{**SETUP, "staged": 0}, *EVENTS]


def test_punctuation_after_a_link_is_ignored_and_a_link_cut_short_never_opens():
    words = words_in("en")
    for link in (DISPUTE, SAVED["staged: three-way match"]["link"]):
        endings = ["", ".", ")", ").", ",", "!", "%29", "%22", "%E2%80%9D", "?"]
        plain, *others = opened([link + ending for ending in endings], words)
        assert isinstance(plain, list)
        assert others == [plain] * len(others)
    cut = opened([DISPUTE[:end] for end in range(3, len(DISPUTE))], words)
    assert set(cut) == {words["strings"]["link-unreadable"]}


def test_a_link_is_the_same_from_python_and_javascript():
    names = ["Åse ~~~ ??? 🐒", "Bo"]
    deal = {"op": "deal", "players": names, "deck": default_deck(), "turn": "Bo", "places": 99}
    requests = [SETUP, *EVENTS, deal, {"op": "flip", "player": names[0]}]
    ours = evaluate(LOAD + "return toFragment(given)", requests)
    assert judge_fragment([{"id": 1, "unknown": 2, **each} for each in requests]) == ours


def test_an_example_with_a_card_from_another_deck_fails_the_build():
    with pytest.raises(FileError, match="uses owl-pink, but"):
        judge_fragment([{**SETUP, "pot": ["owl-pink"]}])


def test_the_judge_has_words_for_all_that_it_can_say():
    code = "".join(path.read_text("utf-8") for path in (FOLDER / "../../docs/judge").glob("*.js"))
    keys = {
        *re.findall(r'words\.say\("([\w-]+)"', code),
        *re.findall(r'"((?:flaw|link)-[\w-]+)"', code),
    }
    topics = evaluate('return (await load("../../docs/judge/questions.js")).TOPICS')
    keys |= {f"ask-{topic}" for topic in topics if topic != "twin"}
    errors = (FOLDER / "game/errors.js").read_text("utf-8")
    for table, prefix in [("REFUSALS", "refused"), ("FLAWS", "flaw")]:
        body = errors.partition(f"const {table} = {{")[2].partition("};")[0]
        keys |= {f"{prefix}-{key}" for key in re.findall(r'^  "?([\w-]+)"?:', body, re.M)}
    assert {"start", "refused-finished", "flaw-no-game"} <= keys <= words_in("da")["strings"].keys()


def test_the_judge_hedges_only_happenings_that_exist():
    words = words_in("en")
    hedged = {key.partition("-")[2] for key in words["strings"] if re.match("maybe|roughly", key)}
    assert hedged - words["told"].keys() == {"foul-by-flip", "foul-by-touch"}


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("undo: {en: Undo}", "missing required field `da`"),
        ('did-flip: {en: "{player} flipped", da: "{spiller} vendte"}', "the same blanks"),
    ],
)
def test_a_missing_or_faulty_translation_fails_the_build(tmp_path, monkeypatch, entry, problem):
    strings = tmp_path / "judge.yaml"
    strings.write_text(entry, "utf-8")
    monkeypatch.setattr(judge, "STRINGS", strings)
    with pytest.raises(FileError, match=problem):
        judge_files(published(), "en")
