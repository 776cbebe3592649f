"""The site with its server stopped, after a new build, and from disk."""

import gzip
import json
import re
import shutil
import threading
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from jungle_speed.spec.ruleset import published
from tests.site.building import SUB_PATH, copy_checkout, edit, mkdocs_build, serving

RULESET = published()
KEPT = """async digest => {
    const ours = async () => (await caches.keys()).filter(name => name.startsWith(scope + ' '));
    const {scope} = await navigator.serviceWorker.ready;
    const controlled = () => navigator.serviceWorker.controller?.scriptURL == scope + 'worker.js';
    for (let tries = 0; tries < 600; tries++) {
        if (await ours() == `${scope} ${digest}` && controlled()) return true;
        await new Promise(resolve => setTimeout(resolve, 100));
    }
}"""


def build_of(folder):
    return json.loads(re.match("self.build = (.*);", (folder / "worker.js").read_text("utf-8"))[1])


def visit(page, url, folder):
    """Opens a page, and stays until this build is the only one kept."""
    page.goto(url)
    assert page.evaluate(KEPT, build_of(folder)["digest"])


@pytest.fixture
def device(browser):
    with browser.new_context() as context:
        errors = []
        context.on("weberror", lambda error: errors.append(str(error.error)))
        yield context.new_page()
        assert errors == []


def forget_all_but_the_copy(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


@pytest.mark.parametrize(("under", "root", "language"), [("/", "", "en"), (SUB_PATH, "da/", "da")])
def test_one_visit_is_enough(device, site, under, root, language):
    with serving(site, under) as url:
        visit(device, f"{url}{root}rules/match.two/", site / root)
    forget_all_but_the_copy(device)
    ruling = RULESET.ambiguities["dropped-totem"].ruling[language]
    for path in ("search/?q=totem+væltede", "ambiguities/dropped-totem/index.html", "ambiguities"):
        device.goto(url + root + path)
        expect(device.get_by_text(ruling).first).to_be_visible()
    device.goto(f"{url}{root}judge/")
    expect(device.locator("#judge-app button").first).to_be_visible()
    device.goto(f"{url}{root}no/such/page/")
    device.get_by_role("link").click()
    expect(device.locator("h1")).to_contain_text("IMADA")


def test_a_server_that_does_not_answer_is_not_waited_for(device, site):
    answering = threading.Event()
    answering.set()
    with serving(site, before_each=answering.wait) as url:
        visit(device, url, site)
        answering.clear()
        try:
            device.goto(f"{url}search/?q=8.4")
            expect(device.locator("#results li").first).to_contain_text("8.4")
        finally:
            answering.set()


def test_a_new_build_replaces_the_old_one_at_the_next_visit(device, site, tmp_path):
    served = shutil.copytree(site, tmp_path / "site")
    with serving(served) as url:
        visit(device, f"{url}da/rules/", served / "da")
        visit(device, f"{url}rules/", served)
    checkout = copy_checkout(tmp_path / "checkout")
    edit(checkout / "spec/clauses.yaml", "en: The pot\n", "en: The cauldron\n")
    assert mkdocs_build(checkout, served, PATH="").returncode == 0
    with serving(served, port=urlsplit(url).port):
        visit(device, f"{url}rules/", served)
        expect(device.get_by_text("The cauldron")).to_be_visible()
    forget_all_but_the_copy(device)
    device.goto(f"{url}search/?q=cauldron")
    expect(device.locator("#results a").first).to_have_text("The cauldron")
    device.goto(f"{url}da/rules/")
    expect(device.locator("h1")).to_have_text("Reglerne")


@pytest.mark.parametrize("root", ["", "da"])
def test_the_copy_is_small(site, root):
    paths = [site / root / name for name in build_of(site / root)["files"]]
    files = [path / "index.html" if path.is_dir() else path for path in paths]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 3_000_000


def test_it_can_be_added_to_a_home_screen(device, site, site_url):
    visit(device, f"{site_url}da/rules/", site / "da")
    session = device.context.new_cdp_session(device)
    assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{site_url}da/"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_from_disk_the_pages_read_and_search_says_what_it_needs(device, site):
    device.goto((site / "index.html").as_uri())
    device.wait_for_function("document.querySelector('article use').getBBox().width > 0")
    device.locator("header").get_by_role("link", name="Rules", exact=True).click()
    device.get_by_role("link", name="Dansk").click()
    expect(device.get_by_text(RULESET.clauses["match.two"].text.da)).to_be_visible()
    device.get_by_role("link", name="Søg").click()
    expect(device.get_by_text("kræver en webserver")).to_be_visible()
    expect(device.get_by_role("searchbox")).to_have_count(0)
