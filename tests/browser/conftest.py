import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import PATIENCE_MS, Devices
from tests.browser.support_link import Link

_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_FLAGS = (
    "--disable-background-networking",
    "--no-proxy-server",
    # A name that is not loopback's own gives a page what plain http on a home network gives it.
    "--host-resolver-rules=MAP speedway.test 127.0.0.1",
)


@pytest.fixture(scope="package")
def browser():
    """Playwright holds an event loop for as long as it runs, so it ends with this folder's tests."""
    if not (path := next(filter(None, map(shutil.which, _CHROMIUMS)), None)):
        pytest.skip("BROWSER TESTS SKIPPED: there is no Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Opens pages. The test fails on any page error, breach of the CSP or request to another host."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture
def link(server):
    """A way to the shared server that can fail."""
    relay = Link(server)
    yield relay
    relay.close()
