"""The judge's links and words, played in Node."""

import base64
import json
import re

import pytest

from generator import judge
from generator.judge import judge_files, judge_fragment
from jungle_speed.spec.files import FileError
from jungle_speed.spec.ruleset import published
from tests.javascript.node import FOLDER, evaluate

OPEN = """
    const { BrokenLink, fromFragment } = await load("../../docs/judge/link.js");
    const { replay } = await load("../../docs/judge/story.js");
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

ADA = {"name": "Ada", "draw": ["moon-red"], "discard": []}
BO = {"name": "Bo", "draw": ["leaf-green"], "discard": ["moon-blue"]}
SETUP = {"op": "setup", "players": [ADA, BO], "pot": [], "turn": "Ada", "places": 1}


def words_in(language):
    return json.loads(judge_files(published(), language)["judge/words.json"])


def opened(fragments, words):
    """For each link its sentences, or the one that says why it is broken."""
    return evaluate(OPEN, {"fragments": fragments, "words": words})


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
        return judge_fragment([{**SETUP, **changes}])

    whole = judge_fragment([SETUP])
    cases = [
        *((each, "link-unreadable") for each in ["#1.", "#rules", "#1.***", whole[:-9]]),
        *((raw(each), "link-unreadable") for each in [b"\xff", b"{}", b"[]", b"[" * 100_000]),
        ("#10" + whole[2:], "link-version"),
        (judge_fragment([SETUP] * 2000), "link-too-long"),
        *((raw(each), "flaw-malformed") for each in [b"[null]", b"[[]]", b'[{"op":"hello"}]']),
        (raw(b"[" * 50_000 + b"]" * 50_000), "flaw-malformed"),
        (judge_fragment([{"__proto__": SETUP}]), "flaw-malformed"),
        (judge_fragment([SETUP, {"op": "constructor"}]), "flaw-malformed"),
        (judge_fragment([SETUP, {"op": "flip", "player": "toString"}]), "flaw-no-such-player"),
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
            (judge_fragment([{**SETUP, "staged": 1}, hidden]), "flaw-malformed")
            for hidden in [{"op": "flip", "player": "Bo"}, {"op": "flip_all"}]
        ),
    ]
    words = words_in("da")
    reasons = opened([fragment for fragment, _ in cases], words)
    assert reasons == [words["strings"][key] for _, key in cases]


def test_a_link_holds_no_ids_and_is_the_same_from_python_and_javascript():
    requests = [SETUP, {"op": "flip", "player": "Åse ~~~ ??? 🐒"}]
    ours = evaluate('return (await load("../../docs/judge/link.js")).toFragment(given)', requests)
    assert judge_fragment([{"id": 1, **each} for each in requests]) == ours


def test_the_judge_has_words_for_all_that_it_can_say():
    code = "".join(path.read_text("utf-8") for path in (FOLDER / "../../docs/judge").glob("*.js"))
    keys = {*re.findall(r'say\("([\w-]+)"', code), *re.findall(r'"((?:flaw|link)-[\w-]+)"', code)}
    errors = (FOLDER / "game/errors.js").read_text("utf-8")
    for table, prefix in [("REFUSALS", "refused"), ("FLAWS", "flaw")]:
        body = errors.partition(f"const {table} = {{")[2].partition("};")[0]
        keys |= {f"{prefix}-{key}" for key in re.findall(r'^  "?([\w-]+)"?:', body, re.M)}
    assert {"undo", "refused-finished", "flaw-no-game"} <= keys <= words_in("da")["strings"].keys()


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
