"""The judge's page, the files that it loads, and links that open a situation in it."""

import base64
import json
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from ..spec import yaml_file
from ..spec.model import Language, Text
from ..spec.ruleset import Ruleset

STRINGS = Path(__file__).with_name("judge.yaml")


def judge_fragment(requests: Sequence[Mapping[str, object]]) -> str:
    """The end of a shared link, in version 1 of its format, which must open for ever."""
    bare = [{key: value for key, value in each.items() if key != "id"} for each in requests]
    text = json.dumps(bare, ensure_ascii=False, separators=(",", ":"))
    return "#1." + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def judge_page(ruleset: Ruleset, language: Language) -> str:
    """The Markdown of the page at judge/."""
    strings = _strings(language)
    return f"# {strings['title']}\n\n<noscript>{escape(strings['needs-script'])}</noscript>\n"


def judge_files(ruleset: Ruleset, language: Language) -> dict[str, str]:
    """What the page loads, by path from the language's root."""
    return {"judge/words.json": json.dumps({"strings": _strings(language)}, ensure_ascii=False)}


def _strings(language: Language) -> dict[str, str]:
    return {key: text[language] for key, text in yaml_file.load(STRINGS, dict[str, Text]).items()}
