import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import PATIENCE_MS, Devices, find_chromium, launch_chromium
from tests.browser.support_link import Link
from tests.support.process import Server
from tests.support.pseudo import with_pseudo_language


@pytest.fixture(scope="package")
def browser():
    """Playwright holds an event loop for as long as it runs, so it ends with this folder's tests."""
    if not find_chromium():
        pytest.skip("BROWSER TESTS SKIPPED: there is no Chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Opens pages. The test fails on any page error, breach of the CSP or request to another host."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture(scope="session")
def pseudo_server(tmp_path_factory):
    """A shared server that also speaks the pseudo-language, for `check_translated`."""
    folder = tmp_path_factory.mktemp("pseudo")
    shared = Server(folder, command=with_pseudo_language(folder)).start()
    yield shared
    shared.stop()
    assert "Traceback" not in shared.output, shared.output


@pytest.fixture
def link(server):
    """A way to the shared server that can fail."""
    relay = Link(server)
    yield relay
    relay.close()
