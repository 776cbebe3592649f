"""What the built pages hold."""

import json
import re
from html import unescape

import pytest

from generator.links import broken_links
from generator.words import Words
from jungle_speed.audit.trace import Trace
from jungle_speed.rules.cards import SYMBOLS
from jungle_speed.variants.faults import FAULTS
from tests.tools import ROOT, require

TRACE = Trace(ROOT)
RULESET = TRACE.ruleset
ROOTS = {"en": "", "da": "da/"}

in_both_languages = pytest.mark.parametrize("language", ROOTS)


def read(site, path, language="en"):
    html = (site / ROOTS[language] / path / "index.html").read_text(encoding="utf-8")
    return unescape(html.replace("<wbr>", ""))


def between(text, start, end):
    return text.split(start, 1)[1].split(end, 1)[0]


def test_every_link_and_anchor_leads_somewhere(site):
    assert list(broken_links(site)) == []


def test_the_only_thing_that_a_page_names_on_another_host_is_a_link(site):
    for path in site.rglob("*.html"):
        tags = re.findall(r'<(\w+)\s[^<>]*(?:href|src)="(?:\w+:)?//', path.read_text("utf-8"))
        assert set(tags) <= {"a"}, path
    for path in site.rglob("*.css"):
        assert not re.search(r"@import|url\(['\"]?(https?:)?//", path.read_text("utf-8")), path


@in_both_languages
def test_the_rules_page_has_every_clause_and_ruling_and_no_machinery(site, language):
    page = read(site, "rules", language)
    for id, clause in RULESET.clauses.items():
        shown = between(page, f'<section class="clause" id="{id}">', "</section>")
        own, _, ours = shown.partition('class="ruling')
        assert clause.text[language] in own
        for ambiguity in RULESET.ambiguities.values():
            if id in ambiguity.clauses:
                assert ambiguity.ruling[language] in ours
                assert f'ambiguities/{ambiguity.id}/"' in ours
    assert "<pre" not in page
    assert 'class="original"' not in page
    assert f" {RULESET.edition.version}." in between(page, "<footer", "</footer>")


@in_both_languages
def test_each_rule_opens_to_its_example_scenarios_code_and_properties(site, language):
    for id, rule in RULESET.rules.items():
        page = read(site, f"{'rules' if id in RULESET.clauses else 'ambiguities'}/{id}", language)
        for scenario in TRACE.scenarios_of(id):
            assert f'id="scenario-{scenario.id}"' in page
        for piece in TRACE.pieces_of(id) + TRACE.properties_of(id):
            assert f"<code>{piece.name}</code>" in page
        if not rule.unobservable:
            assert 'class="felt' in page, id
            assert "judge/#1." in page, id


@in_both_languages
def test_each_ambiguity_has_its_readings_and_the_commonest_come_first(site, language):
    listed = re.findall(r'class="entry" id="(.*?)"', read(site, "ambiguities", language))
    assert listed[: len(RULESET.edition.disputes)] == RULESET.edition.disputes
    assert sorted(listed) == sorted(RULESET.ambiguities)
    for id, each in RULESET.ambiguities.items():
        page = read(site, f"ambiguities/{id}", language)
        texts = [each.question, each.ruling, each.reason, *(r.text for r in each.other_readings)]
        assert all(text[language] in page for text in texts)
        assert (each.words or "") in page
        assert page.count('class="outcomes"') == sum(bool(r.symptom) for r in each.other_readings)


@in_both_languages
def test_the_measured_figures_are_those_shown(site, language):
    def figure(name):
        return json.loads((ROOT / f"docs/figures/{name}.json").read_text("utf-8"))

    def bars(html):
        return [float(share) for share in re.findall(r"--share: ([^\"]+)", html)]

    for id, shares in figure("frequency")["share"].items():
        assert bars(read(site, f"ambiguities/{id}", language)) == list(shares.values())
    page = read(site, "amendments", language)
    chances = [row[k] for row in figure("free-foul")["rows"] for k in ("fair", "trick", "amended")]
    assert bars(between(page, 'id="free-foul"', "</section>"))[: len(chances)] == chances
    assert Words(language)("stuck") in between(page, 'id="stuck-game"', 'id="free-foul"')


def test_the_trace_has_every_sentence_rule_and_fault(site):
    page = between(read(site, "trace"), "<article", "</article>")
    assert set(re.findall(r"L\d+\.\d+", page)) == set(RULESET.sentences)
    assert set(re.findall(r'<tr id="(.*?)"', page)) == set(RULESET.rules)
    for fault in FAULTS.values():
        assert fault.description in between(page, f'<tr id="{fault.rule}"', "</tr>")


def test_both_implementations_were_run(site):
    require("node")
    page = read(site, "results")
    assert page.count(">conforms<") == page.count(f"Scenarios: {len(TRACE.scenarios)} passed<") == 2


def test_every_symbol_has_a_shape_of_its_own():
    art = (ROOT / "docs/assets/cards.svg").read_text("utf-8")
    shapes = dict(re.findall(r'<symbol id="(\w+)"[^>]*>(.*?)</symbol>', art))
    assert set(shapes) == {*SYMBOLS, "inward", "outward", "back", "totem"}
    assert len(set(shapes.values())) == len(shapes)
