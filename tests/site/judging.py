"""Plays in the judge as a player would, and reads what it shows."""

from urllib.parse import urlsplit

SEATS = """seats => seats.map((seat) => [
    seat.querySelector(".seat-name").textContent,
    ...[...seat.querySelectorAll(".card")].map((card) => Number(card.textContent)),
    seat.querySelector(".seat-tag")?.textContent ?? "",
])"""


def tap(page, *names):
    for name in names:
        page.locator("#judge-app").get_by_role("button", name=name, exact=True).last.tap()


def seats(page):
    """Each player's name, the sizes of the draw and discard piles, and the tag."""
    page.wait_for_selector(".seat")
    return [tuple(seat) for seat in page.eval_on_selector_all(".seat", SEATS)]


def told(page):
    page.wait_for_selector(".judge-result")
    return page.locator(".judge-result li").all_text_contents()


def linked(page, kind):
    """Where the verdict's `clauses` or `rulings` lead."""
    links = f".judge-verdict .judge-{kind} a"
    return page.eval_on_selector_all(links, "links => links.map((link) => link.href)")


def shared_link(page):
    tap(page, "Share")
    return page.locator(".judge-shared input").input_value()


def follow(page, link):
    """Changes only the fragment, and waits until the judge has seen it."""
    page.evaluate(
        """(fragment) => new Promise((done) => {
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = fragment;
        })""",
        "#" + urlsplit(link).fragment,
    )
