"""The site, built once for a run and served under a sub-path, and a browser to read it in."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.site.building import mkdocs_build
from tests.tools import ROOT, require

SUB_PATH = "/games/jungle-speed/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One xdist worker takes all that needs the built site, so it is built once."""
    for item in items:
        if Path(__file__).parent in item.path.parents and "site" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("site"))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    done = mkdocs_build(ROOT, folder, strict=bool(os.environ.get("CI")))  # TEMPORARY
    assert done.returncode == 0, done.stderr
    return folder


class UnderSubPath(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith(SUB_PATH):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path):
        return super().translate_path("/" + path.removeprefix(SUB_PATH))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site_url(site):
    """The English root, with its final slash. The Danish one is da/ below it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(UnderSubPath, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    chromium = require("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, site_url):
    """Opens a phone's page, or one with other context options. `goto` starts from the root.

    A script error, a missing file or a request to anywhere else fails the test.
    """
    contexts, problems = [], []

    def requested(request):
        if request.url.startswith("http") and not request.url.startswith(site_url):
            problems.append(f"left the site for {request.url}")

    def answered(response):
        if response.status >= 400:
            problems.append(f"{response.status} for {response.url}")

    def open_page(**options):
        context = browser.new_context(**{"base_url": site_url, **PHONE, **options})
        contexts.append(context)
        context.on("request", requested)
        context.on("response", answered)
        context.on("weberror", lambda error: problems.append(str(error.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def page(open_page):
    """A phone-sized page."""
    return open_page()
