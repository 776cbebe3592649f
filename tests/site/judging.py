"""Plays in the judge as a player would, and reads what it shows."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe

# The theme fades links from one colour to the next, and axe must not look halfway.
AXE = """async (options) => {
    for (const fade of document.getAnimations()) fade.finish();
    return (await axe.run(".judge", options)).violations;
}"""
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


def reopen_shared(page):
    """Leaves the judge, which stores nothing, and comes back by the link that it offers."""
    tap(page, "Share")
    link = page.locator(".judge-shared input").input_value()
    page.goto("about:blank")
    page.goto(link)


def serious_for_axe(page):
    """Every check in the light scheme, and contrast again in the dark one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = []
    for scheme, only in [("dark", {"runOnly": ["color-contrast"]}), ("light", {})]:
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(AXE, {"resultTypes": ["violations"], **only})
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [(each["id"], node["html"]) for each in serious for node in each["nodes"]]


def follow(page, link):
    """Changes only the fragment, and waits until the judge has seen it."""
    page.evaluate(
        """(fragment) => new Promise((done) => {
            if (location.hash.slice(1) === fragment) done();
            addEventListener("hashchange", () => done(), { once: true });
            location.hash = fragment;
        })""",
        urlsplit(link).fragment,
    )
