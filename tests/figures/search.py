"""Types players' questions into the built site, and counts how often the answer is near the top."""

import re

from playwright.sync_api import Page

_TYPE = """question => {
    const box = document.querySelector(".ask input");
    box.value = question;
    box.dispatchEvent(new Event("input"));
    const links = document.querySelectorAll("#results > li a");
    return [...links].map(link => link.getAttribute("href").replace("../", ""));
}"""


class Searcher:
    """Gives the results in order: a rule as its id, and any other page as its address."""

    def __init__(self, page: Page) -> None:
        self.page, self.root = page, "none"

    def __call__(self, root: str, question: str) -> list[str]:
        if root != self.root:
            self.root = root
            self.page.goto(f"{root}search/?q=1.1")
            self.page.locator("#results li").first.wait_for()
        found = self.page.evaluate(_TYPE, question)
        return [re.sub(r"^(?:rules|ambiguities)/(.+)/$", r"\1", href) for href in found]
