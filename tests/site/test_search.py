"""The search page, as a player types into it."""

import pytest
from playwright.sync_api import expect

from jungle_speed.spec.ruleset import published
from tests.figures.search import Searcher, hits, questions

RULESET = published()


@pytest.fixture
def search(page):
    return Searcher(page)


@pytest.mark.parametrize(
    ("root", "question", "answer"),
    [
        ("da/", "væltede", "dropped-totem"),
        ("da/", "hænder", "hand.one"),
        ("", "falls", "dropped-totem"),
        ("", "mistakes", "foul.any-breach"),
        ("", "dealing", "deal.even"),
        ("da/", "vaelter", "dropped-totem"),
        ("da/", "valter", "dropped-totem"),
        ("da/", "slaet", "totem.force"),
        ("da/", "ojne", "several.restart"),
        ("da/", "skraldbunke", "table.discard-pile"),
        ("da/", "SKRLADEBUNKEN", "table.discard-pile"),
        ("da/", "skralde", "table.discard-pile"),
        ("", "penality", "foul.penalty"),
        ("", "pubched", "totem.force"),
        ("da/", "ottem", "table.totem"),
        ("da/", "annulleringsmulighed", "foul.annul"),
        ("da/", "løbet tør", "empty-draw"),
        ("da/", "opsætning", "deal.even"),
        ("da/", "må man vende under en duel", "foul.flip-in-duel"),
        ("da/", "kom til at røre totemmen", "foul.touch"),
        ("", "everyone out of cards", "nobody-can-flip"),
        ("", "greb forkert", "foul.touch"),
        ("da/", "last card", "last-card"),
        ("da/", "omkamp", "nobody-can-flip"),
        ("da/", "genstart", "several.restart"),
        ("da/", "fælles vending", "outward.countdown"),
        ("da/", "fejlfri", "who-annuls"),
        ("", "boxed game", "boxed/"),
        ("", "print", "sheet/"),
    ],
)
def test_the_answer_is_among_the_first_three(search, root, question, answer):
    assert answer in search(root, question)[:3]


@pytest.mark.parametrize("root", ["", "da/"])
def test_a_rule_comes_first_for_its_number_and_its_id(search, root):
    for id, number in RULESET.numbers.items():
        assert search(root, number)[0] == id
    for typed in ("8,4", "§8.4", "regel 8.4?", "several.restart"):
        assert search(root, typed)[0] == "several.restart"
    assert search(root, "two-pairs")[0] == "two-pairs"
    assert search(root, "6")[:3] == ["inward.duel", "inward.to-pot", "inward.winner-starts"]


def test_a_result_holds_the_answer_and_back_keeps_the_question(page, site_url):
    page.goto("da/rules/")
    page.get_by_role("link", name="Søg").tap()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("sidste kort?\n")
    first = page.locator("ol#results > li").first
    expect(first).to_contain_text(RULESET.ambiguities["last-card"].ruling.da)
    first.get_by_role("link").first.tap()
    page.wait_for_url(f"{site_url}da/ambiguities/last-card/")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("sidste kort?")
    page.get_by_role("link", name="English").tap()
    page.wait_for_url(f"{site_url}search/?q=sidste+kort%3F")
    expect(first).to_contain_text(RULESET.ambiguities["last-card"].ruling.en)


@pytest.mark.parametrize("root", ["", "da/"])
def test_a_ruling_has_the_stamp_of_its_own_page(page, root):
    stamps = set()
    for inferred in (True, False):
        id = next(k for k, v in RULESET.ambiguities.items() if (v.basis == "inferred") == inferred)
        page.goto(f"{root}search/?q={id}")
        stamp = page.locator("#results .label").first.text_content()
        page.goto(f"{root}ambiguities/{id}/")
        expect(page.locator(".ruling .label").first).to_have_text(stamp)
        stamps.add(stamp)
    assert len(stamps) == 2


def test_programmers_find_their_pages_after_the_rules(search):
    assert search("", "--known-failures")[-1].startswith(("commands/", "implementers/"))
    assert search("", "junit")[0].startswith(("commands/", "implementers/"))
    found = search("", "flip")
    in_manual = ["#" in each and not each.startswith("glossary/") for each in found]
    assert in_manual == sorted(in_manual)
    assert set(in_manual) == {False, True}


@pytest.mark.parametrize("question", ["zzqx", "<img src=zzqx>", "*:~^", "x" * 5000, "%"])
def test_with_nothing_found_it_offers_the_commonest_disputes(page, question):
    page.goto(f"da/search/?q={question}")
    expect(page.get_by_role("status")).to_contain_text("ikke fundet")
    expect(page.locator("#results li, article img")).to_have_count(0)
    commonest = RULESET.ambiguities[RULESET.edition.disputes[0]]
    expect(page.get_by_text(commonest.ruling.da)).to_be_visible()


def test_names_that_javascript_keeps_for_itself_are_plain_words(search):
    assert "last-card" in search("", "constructor __proto__ last card")[:3]


def test_without_javascript_it_says_so(page_without_javascript):
    page_without_javascript.goto("search/")
    assert "needs JavaScript" in page_without_javascript.locator("article").inner_text()
    expect(page_without_javascript.get_by_role("searchbox")).to_have_count(0)


def test_nine_of_ten_questions_that_it_was_not_tuned_on_are_answered(search):
    found = hits(search, "held_out")
    assert found["first_three"] >= 0.9 * found["questions"]
    tuned = {typed for _, typed, _ in questions("tuning")}
    assert tuned.isdisjoint(typed for _, typed, _ in questions("held_out"))
