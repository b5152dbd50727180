"""Finding words that skipped the catalogue, on a page of the `pseudo_server`."""

import re

from playwright.sync_api import expect

from app.web.languages.choosing import COOKIE
from engine.room.names import BOT_NAMES
from tests.engine.party import NAMES
from tests.support.pseudo import PSEUDO

_LABELS = [
    *("aria-label", "aria-description", "aria-roledescription", "aria-valuetext"),
    *("title", "alt", "placeholder", "label"),
]
# What is folded away or only spoken counts too. A link preview and the notice for old browsers never switch.
_TEXTS = """([labels, served]) => {
    const skipped = `script, noscript, code, .language-picker option${served ? "" : ", .too-old-notice"}`
    const previews = 'meta[name=description], meta[property="og:title"], meta[property="og:description"]'
    return [...document.querySelectorAll("*")].filter((each) => !each.closest(skipped)).flatMap((each) => [
        ...[...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        ...labels.map((name) => each.getAttribute(name) ?? ""),
        served && each.matches(previews) ? each.content : "",
    ])
}"""
# A dialog may cover the picker, so this goes as the Back button does: the page takes up the cookie.
_CHOOSE = """([cookie, code]) => {
    document.cookie = `${cookie}=${code}; Path=/`
    dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}))
}"""
_NAMES = (*NAMES, *BOT_NAMES, "Schmorter", "Speedway", "Paul", "Brian")
# Addresses, room codes, digests, the letter on a card, and the ids of cards and cars in the dice check.
_NO_LANGUAGE = r"https?://\S+|\b(?:[A-Z]{3}-[A-Z]{3}|[0-9a-f]{4,}|[JQ]|(?:\d+|[JQ])[HSDC]|c\d+)\b"


def stray_words(page, *typed, served=True):
    names = "|".join(map(re.escape, sorted((*typed, *_NAMES), key=len, reverse=True)))
    allowed = re.compile(rf"{_NO_LANGUAGE}|(?<![A-Za-z])(?:{names})(?![A-Za-z])")
    texts = page.evaluate(_TEXTS, [_LABELS, served])
    return sorted({text.strip() for text in texts if re.search("[A-Za-z]", allowed.sub("", text))})


def switch_language(page, code):
    page.evaluate(_CHOOSE, [COOKIE, code])
    expect(page.locator("html")).to_have_attribute("lang", code)


def check_translated(page, *typed):
    """Fails on any text or label that is not from the catalogue. `typed` is what users wrote, such as a name.

    An English page is switched where it stands and back, so words that do not follow the picker fail too.
    That clears its toast and live region. To check those, or a page with no picker, open it with
    `locale=PSEUDO`.
    """
    code = page.locator("html").get_attribute("lang")
    if code != PSEUDO:
        switch_language(page, PSEUDO)
    stray = stray_words(page, *typed, served=code == PSEUDO)
    assert not stray, f"Not from the catalogue: {stray}"
    if code != PSEUDO:
        switch_language(page, code)
