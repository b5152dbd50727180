"""German fits a small phone, and Arabic mirrors the page but not the race."""

import pytest
from playwright.sync_api import expect

from tests.browser.languages.misfits import misfits
from tests.browser.languages.tour import LEGS, loop_race, operator, stops
from tests.browser.quarter_mile.strip import green_light
from tests.browser.support import PHONE
from tests.browser.translated import switch_language
from tests.support.coaching import watched_coach
from tests.support.guests import open_party, start_race
from tests.support.operating import OPERATED

SMALL = (320, 640)
_MIDDLES = "(all) => all.map((each) => each.getBoundingClientRect()).map(({x, width}) => x + width / 2)"
_SPOIL = """() => {
    const [join, tv] = document.querySelectorAll("#find button")
    Object.assign(join.style, {width: "44px", overflowWrap: "anywhere"})
    tv.style.width = "44px"
    join.textContent = tv.textContent = "Rennabend"
}"""
# Where the letters at the two ends of a text are drawn, from the left edge of its box.
_ENDS = """(box) => {
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT, (text) => text.data.trim() ? 1 : 3)
    const text = texts.nextNode(), range = new Range(), {left, width} = box.getBoundingClientRect()
    return [text.data.search(/[0-9A-Z]/), text.data.search(/[0-9A-Z][^0-9A-Z]*$/)].map((at) => {
        range.setStart(text, at)
        range.setEnd(text, at + 1)
        return (range.getBoundingClientRect().left - left) / width
    })
}"""


def middles(page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return page.locator(selector).evaluate_all(_MIDDLES)


def test_the_check_finds_text_that_does_not_fit(server, devices):
    page = devices.open(server.url, SMALL)
    page.evaluate(_SPOIL)
    assert misfits(page) == ["broken: Rennabend", "cut: Rennabend (button)"]


@pytest.mark.parametrize("leg", LEGS)
def test_german_fits_at_320_px(server, new_server, tmp_path, devices, leg):
    if leg is loop_race:
        # Beside other tests, the usual coach would never get the processor.
        server = new_server(command=watched_coach(tmp_path / "gate"))
    elif leg is operator:
        server = new_server(*OPERATED)
    page = devices.blank(SMALL)
    assert [(screen, each) for screen, _ in stops(leg, server, page, ["de"]) for each in misfits(page)] == []


@pytest.mark.parametrize(
    ("race", "track"),
    [(green_light, ".qm-lane"), (lambda server: start_race(server, "loop-race"), ".loop-lit")],
    ids=["quarter-mile", "loop-race"],
)
def test_arabic_mirrors_the_layout_but_not_the_track(server, devices, race, track):
    party = race(server)
    page = devices.seated(party, party.guest(party.table["to_act"]), size=PHONE)
    buttons = ".top-bar .square:visible"
    places, bar = middles(page, track), middles(page, buttons)
    switch_language(page, "ar")
    assert middles(page, track) == pytest.approx(places, abs=8)
    assert middles(page, buttons) == pytest.approx([PHONE[0] - middle for middle in bar], abs=1)


def test_arabic_keeps_the_start_of_a_latin_title_and_the_order_of_a_nested_message(server, devices):
    party = open_party(server, "loop-race", title="A very long title for a night out Z")
    page = devices.seated(party, size=PHONE)
    expect(page.locator(".loop-summary")).to_be_visible()
    switch_language(page, "ar")
    first, last = page.locator("h1").evaluate(_ENDS)
    assert 0 <= first < 0.1 < 1 < last
    rows, _ = page.locator(".loop-summary p").first.evaluate(_ENDS)
    assert rows > 0.8
