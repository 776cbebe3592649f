"""A player's visit, in a real browser on a phone."""

import gzip
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from jungle_speed.spec.ruleset import published

RULESET = published()
SEARCHES = {
    "": {
        "skraldebunke": "rules/table.discard-pile/",
        "pile udad": "rules/outward.countdown/",
        "wrong grab": "rules/foul.touch/",
        "last card": "ambiguities/last-card/",
        "two pairs": "ambiguities/two-pairs/",
    },
    "da/": {
        "skraldebunke": "rules/table.discard-pile/",
        "pile udad": "rules/outward.countdown/",
        "forkert greb": "rules/foul.touch/",
        "sidste kort": "ambiguities/last-card/",
        "to par": "ambiguities/two-pairs/",
    },
}


def expect_clause_in_sight(page, id, language):
    expect(page.get_by_text(RULESET.clauses[id].text[language])).to_be_in_viewport(ratio=1)
    header = page.locator("header").bounding_box()
    assert page.locator(f'[id="{id}"]').bounding_box()["y"] >= header["y"] + header["height"]


def test_a_permanent_link_and_the_language_switch_keep_the_clause(page, site_url):
    page.goto("rules/#match.losers-share")
    expect_clause_in_sight(page, "match.losers-share", "en")
    page.get_by_role("link", name="Dansk").tap()
    page.wait_for_url(f"{site_url}da/rules/#match.losers-share")
    expect_clause_in_sight(page, "match.losers-share", "da")
    page.get_by_role("link", name="Taberne deler").tap()
    page.get_by_role("link", name="English").tap()
    page.wait_for_url(f"{site_url}rules/match.losers-share/")
    expect(page.locator("h1")).to_contain_text("The losers share")


@pytest.mark.parametrize("root", SEARCHES)
def test_search_puts_the_answer_first(page, site_url, root):
    page.goto(f"{root}rules/")
    page.locator(".md-header__button[for=__search]").tap()
    first = page.locator(".md-search-result__link").first
    for query, path in SEARCHES[root].items():
        page.locator(".md-search__input").fill(query)
        expect(first).to_have_attribute("href", f"{site_url}{root}{path}")
    first.tap()
    page.wait_for_url(f"{site_url}{root}{path}")


def test_the_site_reads_without_javascript(page_without_javascript, site_url):
    page, last_card = page_without_javascript, RULESET.ambiguities["last-card"]
    page.goto("")
    page.get_by_role("link", name="Read the rules").click()
    page.get_by_text(last_card.question.en).click()
    expect(page.get_by_text(last_card.ruling.en)).to_be_visible()
    page.locator("#last-card").get_by_role("link").click()
    expect(page.locator(".felt").first).to_be_visible()
    page.get_by_role("link", name="Dansk").click()
    expect(page.locator("h1")).to_have_text(last_card.question.da)
    page.get_by_text("Mere", exact=True).click()
    page.get_by_role("link", name="Ordliste").click()
    page.wait_for_url(f"{site_url}da/glossary/")


def test_the_keyboard_reaches_the_content_the_menu_and_search(page):
    page.goto("boxed/")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("article a").first).to_be_focused()
    # The theme closes search 125 ms after a jump to an anchor, and a script can get there sooner.
    page.goto("boxed/")
    page.locator(".top-more > summary").press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator(".top-menu a").first).to_be_focused()
    for key in ("Escape", "Tab", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".md-search__input")).to_be_focused()
    expect(page.locator(".md-search__input")).to_be_in_viewport()


@pytest.mark.parametrize("root", ["", "da/"])
def test_the_front_page_teaches_the_game_in_one_screen(page, root):
    page.goto(root)
    for part in (".scene", ".steps", ".hero-links"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("root", ["", "da/"])
def test_the_rules_page_with_all_that_it_loads_is_light(page, site, site_url, root):
    page.goto(f"{root}rules/")
    page.wait_for_function(
        "/^(Type|Indtast)/.test(document.querySelector('.md-search-result__meta').textContent)"
    )
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    loaded = {url.partition("#")[0] for url in (page.url, *fetched, page.workers[0].url)}
    paths = [site / url.removeprefix(site_url) for url in loaded]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    assert {"search_index.json", "cards.svg"} < {file.name for file in files}
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 300_000


@pytest.mark.parametrize(("root", "language"), [("", "en"), ("da/", "da")])
def test_the_sheet_prints_whole_on_one_a4_page(page, root, language):
    page.goto(f"{root}sheet/")
    [printed] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    millimetres = [round(side / 72 * 25.4) for side in printed.mediabox.upper_right]
    assert millimetres == [210, 297]
    letters = "".join(printed.extract_text().replace("ﬁ", "fi").replace("ﬂ", "fl").split())
    for clause in RULESET.clauses.values():
        assert "".join(clause.text[language].split()) in letters
