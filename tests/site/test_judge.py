"""The judge, in a phone's browser."""

import pytest

from generator.judge import judge_fragment
from tests.site.judging import follow, linked, reopen_shared, seats, serious_for_axe, tap, told

# Søren flips a moon against Bo's, and takes the totem with the left hand; then an enforce that is
# not due. Never change this link: people have ones like it.
VERSION_1 = (
    "#1.W3sib3AiOiJzZXR1cCIsInBsYXllcnMiOlt7Im5hbWUiOiJTw7hyZW4iLCJkcmF3IjpbIm1vb24tcmVkIiwia2V5L"
    "WJsdWUiXSwiZGlzY2FyZCI6W119LHsibmFtZSI6IkJvIiwiZHJhdyI6WyJsZWFmLWdyZWVuIl0sImRpc2NhcmQiOlsib"
    "W9vbi1ibHVlIl19XSwicG90IjpbInN1bi1yZWQiXSwidHVybiI6IlPDuHJlbiIsInBsYWNlcyI6MSwic3RhZ2VkIjoxf"
    "Sx7Im9wIjoiZmxpcCIsInBsYXllciI6IlPDuHJlbiJ9LHsib3AiOiJ0YWtlIiwicGxheWVyIjoiU8O4cmVuIiwiaGFuZ"
    "CI6ImxlZnQifSx7Im9wIjoiZW5mb3JjZSJ9XQ"
)


@pytest.fixture(scope="module")
def phone(browser, site_url):
    """One page for all these tests, since a new one costs more than any of them."""
    context = browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True)
    problems = []
    context.on("weberror", lambda error: problems.append(str(error.error)))
    context.on("response", lambda reply: reply.status < 400 or problems.append(reply.url))
    context.on("request", lambda ask: ask.url.startswith(site_url) or problems.append(ask.url))
    yield context.new_page(), problems
    context.close()


@pytest.fixture
def judge(phone, site_url):
    """The English judge, at its first screen."""
    page, problems = phone
    if not page.url.startswith(f"{site_url}judge/"):
        page.goto(f"{site_url}judge/")
    page.wait_for_selector(".seat")
    # Opening a link makes the judge forget the table that the test before set up.
    follow(page, VERSION_1)
    follow(page, "")
    yield page
    found = problems.copy()
    problems.clear()
    assert found == []


def test_a_three_way_match_is_tapped_in_shared_and_undone(judge, site_url):
    tap(judge, "star", "star", "star", "Use this table")
    before = [
        ("Ada", 5, 3, "duel"),
        ("Bo", 5, 3, "duel"),
        ("Cleo", 5, 3, "duel"),
        ("Dan", 5, 3, ""),
    ]
    assert seats(judge) == before
    assert told(judge) == ["Ada, Bo and Cleo show the same symbol: one duel between them all."]

    # Each loser takes their own 3 cards. Bo's 3 go round from Cleo, who gets the odd one.
    tap(judge, "Bo took the totem")
    after = [("Ada", 9, 0, ""), ("Bo", 5, 0, ""), ("Cleo", 10, 0, "turn"), ("Dan", 5, 3, "")]
    assert seats(judge) == after
    assert "The cards do not divide evenly, so one more goes to Cleo." in told(judge)
    assert f"{site_url}rules/#match.losers-share" in linked(judge, "clauses")
    assert f"{site_url}ambiguities/share-remainder/" in linked(judge, "rulings")
    assert judge.evaluate("document.documentElement.scrollWidth") <= 360

    verdict = told(judge)
    reopen_shared(judge)
    assert (seats(judge), told(judge)) == (after, verdict)
    tap(judge, "Undo")
    assert seats(judge) == before
    tap(judge, "Undo", "Use this table")
    assert seats(judge) == before


def test_a_foul_is_annulled_or_enforced(judge, site_url):
    tap(judge, "moon", "moon", "Use this table", "Dan took the totem")
    assert seats(judge)[3] == ("Dan", 5, 3, "foul")
    assert told(judge)[-1] == "Dan's penalty waits: Ada and Bo can annul it by taking the totem."

    tap(judge, "Ada took the totem")
    after = [("Ada", 5, 0, ""), ("Bo", 11, 0, "turn"), ("Cleo", 5, 3, ""), ("Dan", 5, 3, "")]
    assert seats(judge) == after
    assert f"{site_url}rules/#foul.annul" in linked(judge, "clauses")

    reopen_shared(judge)
    assert seats(judge) == after
    assert "That annuls the penalty for Dan." in told(judge)
    tap(judge, "Undo", "Nobody annulled the penalty")
    assert seats(judge)[3] == ("Dan", 14, 3, "turn")


def test_a_flipped_card_a_choice_and_a_hand_can_be_given(judge):
    tap(judge, "star", "star", "Use this table", "Something else…")
    judge.get_by_label("Hand").select_option("Left")
    tap(judge, "Cleo flipped a certain card…", "Arrows In")
    assert "Cleo flips Arrows In." in told(judge)

    tap(judge, "Ada took the totem", "Ada took the totem and chose Arrows In")
    assert "Ada puts 3 cards into the pot. Nothing happens to the others." in told(judge)

    judge.locator(".seat", has_text="Cleo").tap()
    judge.get_by_label("Hand").select_option("Right")
    tap(judge, "Cleo touched the totem (right hand)")
    assert told(judge)[0] == "Cleo touches the totem with the other hand: a foul."


def test_a_dealt_game_is_played_by_keyboard_and_spoken(judge):
    judge.get_by_label("Players").select_option("3")
    judge.get_by_text("Names, piles and pot").tap()
    judge.get_by_label("Name, player 1").fill("Bo")
    tap(judge, "Deal a game")
    assert judge.get_by_role("status").text_content() == "Two players have the same name."
    judge.get_by_label("Name, player 1").press("End")
    judge.keyboard.type("dil")

    judge.get_by_role("button", name="Deal a game").press("Enter")
    assert seats(judge) == [("Bodil", 25, 0, "turn"), ("Bo", 25, 0, ""), ("Cleo", 25, 0, "")]
    judge.keyboard.press("Enter")
    assert seats(judge)[0][:3] == ("Bodil", 24, 1)
    assert (
        judge.get_by_role("status").text_content().startswith("Bodil flipped a card. Bodil flips")
    )
    assert judge.evaluate("document.activeElement.matches('#judge-app button')")

    dealt = seats(judge)
    tap(judge, "New table")
    judge.go_back()
    judge.wait_for_selector(".judge-result")
    assert seats(judge) == dealt


def test_a_broken_link_gets_a_message_and_names_stay_text(judge):
    for fragment, why in [
        ("#1.%%%", "It is damaged"),
        ("#2.W10", "a format that this judge does not know"),
        ("#1." + "A" * 300_000, "It is too long."),
        (judge_fragment([{"op": "flip_all"}]), "Step 1: No table has been set up yet."),
    ]:
        follow(judge, fragment)
        assert why in judge.get_by_role("alert").text_content()
        assert len(seats(judge)) == 4

    names = ["<img src=x onerror=alert(1)>", "__proto__", "{cards} $& </script>"]
    deal = {"op": "deal", "players": names, "deck": ["inward"] * 6, "turn": names[2], "places": 1}
    flip, take = {"op": "flip", "player": names[2]}, {"op": "take", "player": names[0]}
    follow(judge, judge_fragment([deal, flip, take]))
    assert [seat[0] for seat in seats(judge)] == names
    assert told(judge)[0] == f"{names[0]} is left holding the totem and wins the duel."
    tap(judge, "Undo", "Something else…")
    assert told(judge)[0] == f"{names[2]} flips Arrows In."
    assert judge.locator("#judge-app :is(img, script, [role=alert])").count() == 0
    assert judge.evaluate("document.documentElement.scrollWidth") <= 360


def test_axe_finds_nothing_serious_in_light_or_dark(judge):
    follow(judge, "#broken")
    judge.get_by_text("Names, piles and pot").tap()
    assert serious_for_axe(judge) == []
    tap(judge, "moon", "moon", "Use this table", "Dan took the totem", "Share")
    assert serious_for_axe(judge) == []
    tap(judge, "Something else…")
    assert serious_for_axe(judge) == []


def test_a_link_of_version_1_opens_in_both_languages(judge, site_url):
    follow(judge, VERSION_1)
    assert seats(judge) == [("Søren", 1, 0, ""), ("Bo", 4, 0, "turn")]
    assert told(judge) == [
        "That cannot have happened, so nothing changes.",
        "No penalty is pending.",
    ]

    judge.get_by_role("link", name="Dansk").tap()
    judge.wait_for_url(f"{site_url}da/judge/{VERSION_1}")
    assert told(judge)[1] == "Der er ingen ventende straf."
    tap(judge, "Fortryd")
    assert "Bo tabte til Søren og lægger 3 kort under sin kortbunke." in told(judge)
    assert f"{site_url}da/rules/#match.loser-takes" in linked(judge, "clauses")

    # A link within the page is no broken situation, and loses nothing.
    address = judge.url
    follow(judge, "#content")
    assert (judge.url, seats(judge)[1]) == (address, ("Bo", 4, 0, "tur"))
