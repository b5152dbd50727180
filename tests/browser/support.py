"""Phones and desks in real Chromium."""

import json
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.slow_line import LAG_MS, slow_down
from tests.support.process import ROOT

PATIENCE_MS = 20_000
PHONE, DESKTOP = (360, 640), (1440, 900)

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_REPORT_BREACHES = """addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error(`CSP: ${event.violatedDirective} ${event.blockedURI}`)))"""
# Left out: links within a sentence, the link that is only there to be copied, and what is clipped away.
_SMALL_TARGETS = """(least) => [...document.querySelectorAll("button, a, select, summary, input")]
    .filter((control) => !control.matches(".share-url"))
    .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== "inline")
    .map((control) => control.closest("label") ?? control)
    .filter((target) => getComputedStyle(target).clipPath === "none")
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < least)
    .map((target) => target.outerHTML)"""
# What fades or slides in has the wrong colour and place meanwhile, and it may begin at any moment.
_WHEN_STILL = """async (look) => {
    const brief = () => document.getAnimations().filter((each) =>
        each.playState === "running" && each.effect.getComputedTiming().endTime <= 2000)
    for (let tries = 1; ; tries++) {
        await Promise.allSettled(brief().map((each) => each.finished))
        const found = await look()
        if (!found.length || tries === 3) return found
    }
}"""
_SMALL_FIELDS = """() => [...document.querySelectorAll("input, select")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""
TOO_WIDE = """() => [...document.querySelectorAll("html, .stage, .qm, .top-bar, .dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className || box.tagName)"""
_CUT = """() => [...document.querySelectorAll("h1, h2, h2 > span, .main-button, .seat-name, .qm-status > b")]
    .filter((each) => each.clientWidth > 1 && getComputedStyle(each).clipPath === "none")
    .filter((each) => {
        const text = new Range(), box = each.getBoundingClientRect()
        text.selectNodeContents(each)
        const {left, right} = text.getBoundingClientRect()
        return each.textContent.trim() && (left < box.left - 1 || right > box.right + 1)
    }).map((each) => each.textContent.trim())"""
_OUR_HOSTS = {"127.0.0.1", "localhost", "speedway.test", None}
# The first has no window round its pages, and takes half the time.
_CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_FLAGS = (
    "--disable-background-networking",
    "--no-proxy-server",
    # A name that is not loopback's own gives a page what plain http on a home network gives it.
    "--host-resolver-rules=MAP speedway.test 127.0.0.1",
)


def find_chromium():
    return next(filter(None, map(shutil.which, _CHROMIUMS)), None)


def launch_chromium(playwright):
    path = find_chromium()
    assert path, "There is no Chromium on PATH."
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)


def room_url(party, page="", origin=None):
    return f"{origin or party.server.url}/r/{party.code}{page}"


class Devices:
    """Each device is a browser of its own, with nothing remembered. Motion is off unless asked for."""

    def __init__(self, browser):
        self.faults = []
        self._browser = browser
        self._contexts = []

    def blank(self, size=DESKTOP, *, motion=False, memory=None, lag_ms=LAG_MS, **options):
        """A page that has gone nowhere yet. `memory` is what the browser remembers: see ui/memory.js."""
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=min(size) < 500,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(_REPORT_BREACHES)
        if lag_ms:
            slow_down(context, lag_ms)
        for key, value in (memory or {}).items():
            stored = json.dumps(f"speedway:{key}"), json.dumps(json.dumps(value))
            context.add_init_script("if (location.host) localStorage[{}] ??= {}".format(*stored))
        context.on("weberror", lambda error: self.faults.append(error.error.stack or error.error.message))
        context.on("request", self._check_host)
        return context.new_page()

    def open(self, url, size=DESKTOP, **options):
        page = self.blank(size, **options)
        page.goto(url)
        return page

    def seated(self, party, *guests, size=DESKTOP, **options):
        """The room, on a device that holds these guests' seats: by default the host's."""
        tokens = [guest.token for guest in guests or [party.host]]
        return self._in_room(party, {"tokens": tokens}, size, **options)

    def watching(self, party, size=DESKTOP, **options):
        return self._in_room(party, {"tokens": [], "watching": True}, size, **options)

    def close(self):
        for context in self._contexts:
            context.close()

    def _in_room(self, party, keys, size, memory=None, origin=None, **options):
        page = self.open(
            room_url(party, origin=origin),
            size,
            memory={f"room:{party.code}": keys, **(memory or {})},
            **options,
        )
        expect(button(page, "Menu")).to_be_visible()
        return page

    def _check_host(self, request):
        if urlsplit(request.url).hostname not in _OUR_HOSTS:
            self.faults.append(f"A request to another host: {request.url}")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def dialog(page):
    """The topmost one."""
    return page.get_by_role("dialog").last


def from_menu(page, item):
    button(page, "Menu").click()
    dialog(page).get_by_role("button", name=re.compile(f"^{re.escape(item)}(,|$)")).click()


def _when_still(page, look):
    """What a function finds wrong in the page, once nothing is on its way in."""
    return page.evaluate(f"({_WHEN_STILL})({look})")


def check_accessible(page):
    """Fails on anything that axe finds against WCAG 2.2 AA or its own best practices."""
    if not _AXE.exists():
        pytest.skip("ACCESSIBILITY NOT CHECKED: axe-core is missing; run npm install")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())
    # With `preload`, axe fetches the stylesheets again for a rule that does not apply here.
    options = {"runOnly": _AXE_TAGS, "preload": False, "resultTypes": ["violations"]}
    found = _when_still(page, f"async () => (await axe.run({json.dumps(options)})).violations")
    assert [
        (rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]
    ] == []


def check_fits(page, least_px=44):
    """Fails if anything scrolls sideways, or a phone has a small target or a field that iOS would zoom to."""
    assert _when_still(page, TOO_WIDE) == []
    if min(page.viewport_size.values()) < 500:
        assert page.evaluate(_SMALL_TARGETS, least_px) == []
        assert page.evaluate(_SMALL_FIELDS) == []


def check_nothing_is_cut(page):
    """Fails on a heading, name or main button that is shortened or spills. For pages with short names."""
    assert page.evaluate(_CUT) == []
