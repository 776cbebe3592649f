"""The judge's page, the files that it loads, and links that open a situation in it."""

import base64
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from html import escape
from pathlib import Path
from typing import Any

from jungle_speed.rules.cards import default_deck
from jungle_speed.spec import yaml_file
from jungle_speed.spec.files import FileError, read_text
from jungle_speed.spec.model import Language, Text
from jungle_speed.spec.ruleset import Ruleset

STRINGS = Path(__file__).with_name("judge.yaml")
ROOT = Path(__file__).resolve().parents[2]
JAVASCRIPT = ROOT / "reference_impl" / "javascript"
BLANK = re.compile(r"\{\w+\}")
DECK = list(default_deck())
EVENTS = [
    "flip", "take", "take-match", "take-inward", "touch", "place",
    "foul-hit", "foul-kick", "foul-peek", "foul-other", "flip_all", "enforce",
]  # fmt: skip


def judge_fragment(requests: Sequence[Mapping[str, Any]]) -> str:
    """The end of a link, in format 2 of docs/judge-design.md."""
    data = bytearray()
    for number in _numbers(requests):
        rest = number
        while rest >= 128:
            rest, low = divmod(rest, 128)
            data.append(128 + low)
        data.append(rest)
    body = base64.urlsafe_b64encode(data).rstrip(b"=")
    checksum = reduce(lambda total, letter: (total * 131 + letter) % 2**24, body, 1)
    return f"#2.{body.decode()}{checksum:06x}"


def _numbers(requests: Sequence[Mapping[str, Any]]) -> Iterator[int]:
    names: list[str] = []
    for request in requests:
        op = request["op"]
        if op not in ("setup", "deal"):
            detail = request.get({"take": "choice", "foul": "kind"}.get(op, ""))
            event = EVENTS.index(f"{op}-{detail}" if detail else op)
            hand = request.get("hand") if op in ("flip", "take", "touch") else None
            seat = 0 if op in ("flip_all", "enforce") else names.index(request["player"])
            yield 8 + seat + 10 * (event + 12 * [None, "left", "right"].index(hand))
            continue
        players = request["players"]
        names = players if op == "deal" else [player["name"] for player in players]
        yield from (2 if op == "deal" else 1, len(names))
        for name in names:
            yield from (len(name), *map(ord, name))
        yield from (names.index(request["turn"]), min(request["places"], 10))
        if op == "deal":
            yield from _cards(request["deck"])
        else:
            for player in players:
                yield from (*_cards(player["draw"]), *_cards(player["discard"]))
            yield from (*_cards(request["pot"]), 0)


def _cards(pile: Sequence[str]) -> list[int]:
    if strange := sorted(set(pile).difference(DECK)):
        problem = f"a scenario uses {strange[0]}, but the judge shows only the default deck"
        raise FileError(ROOT / "features", None, problem)
    return [len(pile), *map(DECK.index, pile)]


def judge_page(ruleset: Ruleset, language: Language) -> str:
    """The Markdown of the page at judge/."""
    strings = {key: escape(text) for key, text in _strings(language).items()}
    # Named up front, the modules load side by side and not one import after another.
    preloads = "".join(f'<link rel="modulepreload" href="js/{name}">' for name in _modules())
    return f"""# {strings["title"]}

<div class="judge">
<link rel="stylesheet" href="../assets/judge.css">{preloads}
<noscript><p>{strings["needs-script"]}</p></noscript>
<p class="judge-lead">{strings["description"]}</p>
<div id="judge-app" data-failed="{strings["failed"]}" data-on-disk="{strings["on-disk"]}"></div>
<script>{{
const root = document.getElementById("judge-app");
import("./js/judge/main.js").then(({{ start }}) => start(root)).catch((error) => {{
  root.setAttribute("role", "alert");
  root.textContent = root.dataset[location.protocol === "file:" ? "onDisk" : "failed"];
  console.error(error);
}});
}}</script>
</div>
"""


def judge_files(ruleset: Ruleset, language: Language) -> dict[str, str]:
    """What the page loads, by path from the language's root."""
    words = {
        "strings": _strings(language),
        "vocabulary": {key: text[language] for key, text in ruleset.vocabulary.items()},
        "told": {what: telling.told[language] for what, telling in ruleset.tellings.items()},
        "under": {what: telling.under for what, telling in ruleset.tellings.items()},
        "rules": _rules(ruleset, language),
    }
    files = {
        f"judge/js/{name}": read_text(path).replace("../reference_impl/javascript/", "")
        for name, path in _modules().items()
    }
    return files | {"judge/words.json": json.dumps(words, ensure_ascii=False)}


def _modules() -> dict[str, Path]:
    """The same files that the adapter runs, and the judge's own."""
    patterns = ("game/*.js", "protocol/requests.js")
    paths = sorted(path for pattern in patterns for path in JAVASCRIPT.glob(pattern))
    if not paths:
        raise FileError(JAVASCRIPT, None, "is missing; build the site from a checkout")
    own = {f"judge/{path.name}": path for path in sorted(ROOT.glob("docs/judge/*.js"))}
    return {path.relative_to(JAVASCRIPT).as_posix(): path for path in paths} | own


def _rules(ruleset: Ruleset, language: Language) -> dict[str, dict[str, object]]:
    rules: dict[str, dict[str, object]] = {}
    for clause in ruleset.clauses.values():
        rules[clause.id] = {
            "title": f"{ruleset.numbers[clause.id]} {clause.title[language]}",
            "text": clause.text[language],
            "href": f"rules/#{clause.id}",
            "stamp": "clauses",
        }
    for ambiguity in ruleset.ambiguities.values():
        rules[ambiguity.id] = {
            "title": ambiguity.question[language],
            "text": ambiguity.ruling[language],
            "href": f"ambiguities/{ambiguity.id}/",
            "stamp": "inferred" if ambiguity.basis == "inferred" else "rulings",
        }
    return rules


def _strings(language: Language) -> dict[str, str]:
    strings = yaml_file.load(STRINGS, dict[str, Text])
    for key, text in strings.items():
        if set(BLANK.findall(text.en)) != set(BLANK.findall(text.da)):
            raise FileError(STRINGS, None, f"`{key}` must have the same blanks in both languages")
    return {key: text[language] for key, text in strings.items()}
