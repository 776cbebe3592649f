"""What the search page loads: the rules in both languages, the synonyms, and lunr."""

import re
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import msgspec
from markupsafe import Markup

from jungle_speed.spec import yaml_file
from jungle_speed.spec.files import FileError
from jungle_speed.spec.model import LANGUAGES, Text

from .sources import Sources
from .words import Words

_HERE = Path(__file__).parent
_LUNR = [
    "templates/search/lunr.js",
    "lunr-language/lunr.stemmer.support.js",
    "lunr-language/lunr.da.js",
]
_PAGES = ["judge", "boxed", "glossary", "sheet", "amendments"]


def search_files(sources: Sources, words: Words, manual: list[dict[str, str]]) -> dict[str, str]:
    synonyms = yaml_file.load(_HERE / "synonyms.yaml", dict[str, Text])
    for term in sources.ruleset.glossary:
        if more := synonyms.get(term.id):
            synonyms[term.id] = Text(*(f"{term.term[x]}, {more[x]}" for x in LANGUAGES))
    data = {
        "language": words.language,
        "synonyms": synonyms,
        "entries": list(_entries(sources, words)),
        "manual": manual,
    }
    package = files("mkdocs.contrib.search")
    return {
        "search/entries.json": msgspec.json.encode(data).decode(),
        "search/lunr.js": ";\n".join((package / name).read_text("utf-8") for name in _LUNR),
    }


def manual_sections(url: str, title: str, html: str) -> Iterator[dict[str, str]]:
    """A page for programmers, cut at its headings."""
    for part in re.split(r"(?=<h[123][ >])", re.sub(r'<a class="headerlink".*?</a>', "", html)):
        if found := re.match(r'<h\d(?: id="([^"]*)")?[^>]*>(.*?)</h\d>(.*)', part, re.DOTALL):
            heading, text = (Markup(each).striptags() for each in found.group(2, 3))
            yield {
                "href": f"{url}#{found[1] or ''}",
                "label": title,
                "title": heading,
                "text": text,
            }


def _entries(sources: Sources, words: Words) -> Iterator[dict[str, object]]:
    ruleset, language = sources.ruleset, words.language
    asked = yaml_file.load(_HERE / "asked.yaml", dict[str, Text])
    if strays := sorted(asked.keys() - set(ruleset.rules)):
        raise FileError(_HERE / "asked.yaml", None, f"no rule has the id {strays[0]}")

    def entry(href: str, label: str, title: Text, answer: Text, *more: Text) -> dict[str, object]:
        shown = {"href": href, "label": label, "title": title[language], "text": answer[language]}
        return {**shown, "read": {"title": title, "answer": answer, "more": more}}

    def rule(id: str, folder: str, label: str, *texts: Text) -> dict[str, object]:
        """Also found by the scenarios that are about it first of all, and by the boxed game."""
        about = [s for s in sources.scenarios_of(id) if id in (s.rulings or s.clauses)[:1]]
        names = [Text(s.name, s.name_da or "") for s in about]
        boxed = [text for d in ruleset.boxed if id in d.rules for text in (d.topic, d.boxed)]
        found = entry(f"{folder}/{id}/", label, *texts, *names, *boxed)
        return found | {"id": id, "asked": asked.get(id)}

    for section in ruleset.sections:
        for clause in section.clauses:
            number = ruleset.numbers[clause.id]
            label = f"{words('clause-number', number=number)} · {section.title[language]}"
            texts = clause.title, clause.text, section.title
            yield rule(clause.id, "rules", label, *texts) | {"number": number}
    for id, each in ruleset.ambiguities.items():
        more = each.question, each.ruling, each.reason, *(r.text for r in each.other_readings)
        stamp = words("stamp-inferred" if each.basis == "inferred" else "stamp-ours")
        yield rule(id, "ambiguities", stamp, *more) | {"under": each.clauses[0]}
    for term in ruleset.glossary:
        yield entry(f"glossary/#{term.id}", words("glossary-title"), term.term, term.meaning)
    both = [Words(language) for language in LANGUAGES]
    for page in _PAGES:
        title, blurb = (Text(*(say(f"{page}-{x}") for say in both)) for x in ("title", "blurb"))
        yield entry(f"{page}/", words("more"), title, blurb)
