"""The smallest phones, zoom, large text and forced colours."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, play_until
from tests.browser.quarter_mile import strip
from tests.browser.support import PHONE, button, check_fits, check_nothing_is_cut, dialog, room_url
from tests.support.guests import open_party, start_race

SMALLEST, ZOOMED = (320, 568), (206, 390)
each_size = pytest.mark.parametrize("size", [SMALLEST, ZOOMED])


def check(page):
    check_fits(page, least_px=38)
    check_nothing_is_cut(page)


@each_size
def test_quarter_mile_keeps_its_track_its_buttons_and_undo(server, devices, size):
    party = strip.green_light(server, board="sprint", dwi=True, clock=600)
    page = devices.seated(party, size=size)
    assert page.locator(".qm-track").first.bounding_box()["height"] > 70
    expect(button(page, "Undo roll")).to_be_in_viewport(ratio=1)
    check(page)
    for opener in ("Trade", "Menu"):
        button(page, opener).click()
        expect(dialog(page)).to_be_visible()
        check(page)
        page.keyboard.press("Escape")
    winner = strip.lanes_of(party, "s1")[0]
    while party.view["racing"]:
        strip.roll(party, winner)
    page.reload()
    expect(button(page, "Next race")).to_be_visible()
    expect(button(page, "Undo roll")).to_be_in_viewport(ratio=1)
    check(page)


@each_size
def test_loop_race_keeps_its_words_whole(server, devices, size):
    party = open_party(server, "loop-race", rows=12, clock=600)
    page = devices.seated(party, size=size)
    check(page)
    party.host.do("start")
    play_until(party, lambda table: has_a_choice(table) and table["to_act"] == "s1")
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    expect(button(page, "Confirm")).to_be_in_viewport(ratio=1)
    check(page)
    party.play_race()
    expect(button(page, "Next race")).to_be_in_viewport(ratio=1)
    check(page)


def test_text_follows_the_browsers_own_size(server, devices):
    page = devices.seated(strip.green_light(server), size=(390, 844))
    sizes = """() => [".qm-latest", ".qm-pot b", ".qm-trade"]
        .map((each) => parseFloat(getComputedStyle(document.querySelector(each)).fontSize))"""
    before = page.evaluate(sizes)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.wait_for_function("() => getComputedStyle(document.body).fontSize === '24px'")
    assert min(after / usual for after, usual in zip(page.evaluate(sizes), before, strict=True)) > 1.35
    check(page)


def photograph(page, **clip):
    return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("L")


def test_forced_colours_keep_the_finish_line_and_the_mark_on_a_picked_card(server, devices):
    party = strip.green_light(server)
    page = devices.seated(party, size=PHONE, forced_colors="active")
    track = page.locator(".qm-lane:not(.parked) .qm-track").first.bounding_box()
    darkest, lightest = photograph(page, x=track["x"] + 3, y=track["y"] + 1, width=20, height=10).getextrema()
    assert lightest - darkest > 150
    button(page, "Trade").click()
    card = strip.pick(page, party.table["hands"]["s1"][0])
    card.evaluate("(card) => card.scrollIntoView({block: 'center'})")
    box = card.bounding_box()
    edge = {"x": box["x"], "y": box["y"] + box["height"] / 2, "width": 2, "height": 2}
    before = photograph(page, **edge).getpixel((0, 0))
    card.tap()
    expect(card).to_have_attribute("aria-pressed", "true")
    assert abs(photograph(page, **edge).getpixel((0, 0)) - before) > 100
    expect(dialog(page)).to_contain_text("Lend")


def test_the_tv_names_a_winner_who_holds_every_winning_card(server, devices):
    party = strip.dealt(server, players=3, board="sprint", queue=True)
    for holder in ("s2", "s3"):
        if cards := [card for card in party.table["hands"][holder] if card[:-1] == "2"]:
            party.guest(holder).do("offer", to="s1", give={"cards": cards})
            party.host.do("accept", offer=party.table["offers"][0]["id"])
    strip.roll(party, 5, 6, 7, 8, 2, 2)
    page = devices.open(room_url(party, "/tv"), (1920, 1080))
    expect(page.locator(".qm-payouts")).to_contain_text("Ann")
    check_nothing_is_cut(page)


def test_a_phones_first_screen_has_the_recent_rooms_and_a_guests_field(server, devices):
    visits = [{"code": f"BCDFG{last}", "game": "loop-race", "names": ["Ann"]} for last in "HJKLMN"]
    page = devices.open(server.url, SMALLEST, memory={"visits": visits})
    expect(page.get_by_role("link", name="BCD-FGH")).to_be_in_viewport(ratio=1)
    expect(button(page, "Start a room")).to_be_in_viewport(ratio=1)
    party = open_party(server, "loop-race", players=12)
    page = devices.seated(party, party.guests[5], size=SMALLEST)
    expect(page.get_by_role("group", name="The next field")).to_be_in_viewport(ratio=1)


def test_twelve_drivers_leave_the_smallest_phone_its_main_button(server, devices):
    page = devices.seated(start_race(server, players=12), size=SMALLEST)
    expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    check_fits(page)
