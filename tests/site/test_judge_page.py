"""The judge as a page: what it keeps, what is in view, and how it takes taps, keys and failures."""

import pytest

from generator.judge import judge_fragment
from tests.site.conftest import Phone
from tests.site.judging import (
    asked,
    control,
    follow,
    in_view,
    reopen_shared,
    seats,
    serious_for_axe,
    tap,
    told,
)
from tests.site.judging import empty_judge as empty_judge
from tests.site.test_judge_links import DISPUTE, SAVED

USE = "Use this table"
ALIKE = ["Christian", "Christina", "Christoffer"]


def deal(*deck, players=("Ada", "Bo", "Cleo"), places=1, events=()):
    start = {"op": "deal", "players": players, "deck": deck, "turn": players[0], "places": places}
    return judge_fragment([start, *({"op": op, "player": player} for op, player in events)])


def name(page, *names):
    page.get_by_text("Names, piles and pot").tap()
    for number, each in enumerate(names, 1):
        page.get_by_label(f"Name, player {number}", exact=True).fill(each)


def look_at_the_rules_and_come_back(page):
    for tab in ("rules", "judge"):
        page.locator(f".top-tabs a[href$='{tab}/']").tap()
        page.wait_for_url(f"**/{tab}/**")


def test_the_table_outlasts_fewer_players_a_reload_the_rules_and_the_other_language(judge):
    name(judge, "Åse", "Bodil", "Carl", "Ditte")
    judge.get_by_label("Cards in the pot").select_option("7")
    tap(judge, 0, 3, "star")
    entered = judge.locator(".felt").inner_html()
    for count in "24":
        judge.get_by_label("Players").select_option(count)
    assert judge.locator(".felt").inner_html() == entered
    judge.reload()
    assert judge.locator(".felt").inner_html() == entered
    look_at_the_rules_and_come_back(judge)
    assert judge.locator(".felt").inner_html() == entered
    judge.get_by_role("link", name="Dansk").tap()
    judge.get_by_role("img", name="Gryden: 7 kort").wait_for()
    tap(judge, "Brug dette bord")
    assert told(judge)[0].startswith("Åse og Ditte")


def test_a_running_game_outlasts_them_too_and_a_look_at_an_example(judge):
    tap(judge, "Deal a game", "Ada flipped a card")
    piles = [seat[:3] for seat in seats(judge)]
    assert piles[0] == ("Ada", 18, 1)
    judge.reload()
    seats(judge)
    follow(judge, SAVED["example: choice-is-needed"]["link"])
    look_at_the_rules_and_come_back(judge)
    assert [seat[:3] for seat in seats(judge)] == piles
    tap(judge, "New table")
    judge.go_back()
    told(judge)
    judge.get_by_role("link", name="Dansk").tap()
    judge.wait_for_url("**/da/judge/#2.*")
    assert [seat[:3] for seat in seats(judge)] == piles

    # A link within the page is no broken situation, and loses nothing.
    address = judge.url
    follow(judge, "#content")
    assert judge.url == address


@pytest.mark.parametrize("root", ["", "da/"])
def test_the_first_screen_shows_the_way_on_and_the_places(judge, root):
    judge.goto(f"{root}judge/")
    for count in ("4", "10"):
        judge.locator("[data-key=players]").select_option(count)
        for key in ("start", "places", "deal"):
            assert in_view(judge, judge.locator(f"[data-key={key}]")), key


def test_after_one_of_two_duels_the_question_is_in_view(judge):
    tap(judge, 0, 2, "ring", 1, 3, USE, "Ada took the totem")
    assert in_view(judge, judge.locator(".judge-prompt"))
    tap(judge, "Ada had cards left to flip")
    assert in_view(judge, judge.get_by_role("group", name="Who set the totem down?"))
    assert in_view(judge, judge.locator(".judge-result"))


def test_names_that_begin_alike_are_shown_whole(judge):
    judge.get_by_label("Players").select_option("10")
    name(judge, *ALIKE)
    tap(judge, 0, 1, USE)
    shown = judge.locator(".seat-name, .judge-names button").filter(has_text="Chris")
    assert shown.all_inner_texts() == ALIKE * 2
    assert shown.evaluate_all("all => all.every((each) => each.scrollWidth <= each.clientWidth)")
    assert judge.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_finished_game_names_the_winner_and_the_places(judge):
    judge.get_by_label("Places to play for").select_option("2")
    tap(judge, "Deal a game")
    link = reopen_shared(judge)
    assert len(link.partition("#")[2]) < 150

    flips = [("flip", "Ada"), ("flip", "Bo"), ("take", "Bo"), ("flip", "Ada"), ("flip", "Cleo")]
    follow(judge, deal("star-red", "star-blue", "inward", places=2, events=flips))
    tap(judge, "Cleo took the totem")
    end = judge.get_by_role("group", name="Bo wins the game")
    assert end.locator("li").all_inner_texts() == [
        "No. 1: Bo",
        "No. 2: Cleo",
        "Left with cards: Ada",
    ]
    assert in_view(judge, end)


def test_a_double_tap_counts_once(browser, site_url):
    phone = Phone(browser, site_url)
    page = phone.page
    # The page's clock is ours, so that a slow machine cannot stretch the gap.
    page.clock.install(time=0)
    page.goto("judge/")
    seats(page)
    page.clock.pause_at(3600)

    def twice(name):
        box = control(page, name).bounding_box()
        for wait in (110, 1000):
            page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.clock.run_for(wait)
        return page.locator(".judge-result h2, .judge-given").all_inner_texts()

    twice(0), twice(1)
    assert twice(USE) == ["The table as you describe it"]
    assert twice("Something else…") == ["The table as you describe it"]
    twice("Close")
    assert twice("Bo took the totem") == ["Bo took the totem"]
    assert twice("Bo had cards left to flip") == ["Bo took the totem", "Bo had cards left to flip."]

    follow(page, deal("inward", "star-red", "moon-red"))
    assert twice("Ada flipped a card") == ["Ada flipped a card"]
    assert phone.problems == []
    phone.context.close()


def test_a_dispute_is_told_by_keyboard_and_spoken(judge):
    def press(name):
        wanted = control(judge, name)
        for _ in range(25):
            judge.keyboard.press("Tab")
            if wanted.evaluate("each => each === document.activeElement"):
                judge.keyboard.press("Enter")
                return judge.locator("#judge-app").get_by_role("status").text_content()
        raise AssertionError(f"Tab does not reach {name}")

    press(0), press(1)
    assert press(USE).endswith(told(judge)[0])
    press("Someone flipped…")
    assert press("Dan flipped a card") == "Dan flipped a card. Whose turn was it?"
    # The focus is on the question, where a second Enter answers nothing.
    judge.keyboard.press("Enter")
    assert judge.evaluate("document.activeElement.textContent") == asked(judge)
    assert press("Cleo") == " ".join(["Dan flipped a card.", *told(judge)])


def test_a_script_that_fails_to_load_gets_a_message(browser, site_url, site):
    page = browser.new_page(service_workers="block")
    page.route("**/game/fouls.js", lambda route: route.abort())
    page.goto(f"{site_url}judge/")
    assert "reload the page" in page.locator("#judge-app[role=alert]").text_content()
    page.goto((site / "judge/index.html").as_uri())
    assert "needs a web server" in page.locator("#judge-app[role=alert]").text_content()
    page.context.close()


def test_links_of_both_formats_open_from_a_chat(judge):
    follow(judge, SAVED["staged: three-way match"]["link"] + ".")
    assert seats(judge)[2] == ("Cleo", 11, 0, "turn")
    # The cards that the old judge made up are not turned over as if they were known.
    tap(judge, "Cleo flipped a card")
    assert asked(judge) == "What came up for Cleo?"
    follow(judge, DISPUTE + ")")
    assert judge.get_by_role("heading", name="Of these players, Bo wins").is_visible()


def test_a_broken_link_gets_a_message_and_names_stay_text(judge):
    for fragment, why in [(DISPUTE[:-9], "It is damaged"), ("#3.W10", "format that this judge")]:
        follow(judge, fragment)
        assert why in judge.locator(".judge-problem").text_content()
        assert len(seats(judge)) == 4
    name(judge, "Bo")
    tap(judge, USE)
    assert judge.get_by_text("Two players have the same name.").is_visible()

    names = ["<img src=x onerror=alert(1)>", "__proto__", "{cards} $& </script>"]
    follow(judge, deal(*["inward"] * 6, players=names, events=[("flip", names[0])]))
    tap(judge, f"{names[2]} took the totem", "Something else…")
    assert [seat[0] for seat in seats(judge)] == names
    assert told(judge)[0].startswith(names[2])
    assert judge.locator("#judge-app :is(img, script)").count() == 0
    assert judge.evaluate("document.documentElement.scrollWidth") <= 360


def test_axe_finds_nothing_serious_in_light_or_dark(judge):
    follow(judge, "#broken")
    judge.get_by_text("Names, piles and pot").tap()
    assert serious_for_axe(judge) == []
    tap(judge, 0, 1, USE, "Ada took the totem", "Share")
    assert serious_for_axe(judge) == []
    tap(judge, "Undo", "Something else…")
    assert serious_for_axe(judge) == []
