"""Every page and dialog of the shell: accessible, within the screen, and light."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import dealt
from tests.browser.support import (
    DESKTOP,
    PHONE,
    button,
    check_accessible,
    check_fits,
    dialog,
    from_menu,
    room_url,
)
from tests.support.guests import open_party

GAMES = ("quarter-mile", "loop-race")
SIZES = (PHONE, (640, 360), (390, 844), (768, 1024), (1024, 768), DESKTOP, (1920, 1080))


def check(page):
    check_fits(page)
    check_accessible(page)


def check_every_size(page, main_button=None):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        check_fits(page)
        if main_button:
            expect(button(page, main_button)).to_be_in_viewport(ratio=1)
        if (width, height) in (PHONE, DESKTOP):
            check_accessible(page)


def test_home_rules_and_error_pages(server, devices):
    visit = {"code": "BCDFGH", "game": "loop-race", "names": ["W" * 24] * 12}
    page = devices.open(server.url, memory={"visits": [visit]})
    check_every_size(page)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    expect(button(page, "Start a room")).to_be_in_viewport(ratio=1)
    for title in ("Quarter Mile", "Loop Race"):
        page.goto(server.url)
        page.get_by_role("link", name=f"{title} rules").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
        check(page)
    assert page.goto(f"{server.url}/r/AAAAAA").status == 404
    expect(page.get_by_role("main")).to_contain_text("no room with that code")
    check(page)
    page.get_by_role("link", name="Back to the start").click()
    expect(button(page, "Start a room")).to_be_visible()


def test_joining_and_a_full_lobby(server, devices):
    party = open_party(server, players=10, preset="friends")
    party.join("W" * 24)
    party.host.do("add_bot", level="hard")
    origin = f"http://speedway.test:{server.port}"
    page = devices.seated(party, origin=origin)
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    check_every_size(page, "Start")
    party.host.do("kick", seat="s2")
    page = devices.open(room_url(party))
    expect(button(page, "Join")).to_be_visible()
    check_every_size(page, "Join")


def test_the_dialogs_of_a_lobby(server, devices):
    page = devices.seated(open_party(server), size=PHONE)
    page.get_by_text("All options").click()
    check(page)
    for opener in ("Add bot", "Add a player here", "Colour and piece of Ann", "Seat of Bo", "Chat"):
        button(page, opener).click()
        check(page)
        page.keyboard.press("Escape")
        expect(button(page, opener)).to_be_focused()


@pytest.mark.parametrize(
    ("game", "gist"), [("quarter-mile", "cards are bets"), ("loop-race", "moves 1 step")]
)
def test_a_waiting_guest_is_shown_how_to_play_and_can_open_the_rules(server, devices, game, gist):
    party = open_party(server, game)
    page = devices.seated(party, party.guests[1], size=PHONE)
    expect(page.get_by_text(gist)).to_be_in_viewport()
    check(page)
    button(page, "Rules").click()
    expect(dialog(page).locator(".rules")).to_be_visible()
    check(page)


def test_the_dialogs_of_a_race(server, devices):
    party = dealt(server, players=3, starter=2)
    page = devices.seated(party, *party.guests[:2], size=PHONE)
    expect(page.get_by_text("Cy is away.")).to_be_visible()
    check(page)
    button(page, "Menu").click()
    check(page)
    page.keyboard.press("Escape")
    for item, sign in (
        ("Players", "On the grid"),
        ("Invite friends", "Copy link"),
        ("Rules", "speeder"),
        ("Read the board", "Ann"),
        ("From the tower", "Race 1 is dealt"),
        ("Options", "Turn clock"),
        ("Move to another device", "works once"),
        ("End the evening", "called off"),
    ):
        from_menu(page, item)
        expect(dialog(page)).to_contain_text(sign)
        check(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("game", GAMES)
def test_a_guests_first_load_is_under_160_kb(server, link, devices, game):
    party = open_party(server, game)
    page = devices.blank(PHONE)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(room_url(party, origin=link.url))
    page.get_by_label("Your name").fill("Robin")
    button(page, "Join").click()
    expect(page.get_by_text("Waiting for Ann")).to_be_visible()
    party.host.do("start")
    expect(page.locator("body")).to_have_attribute("data-screen", "race")
    page.wait_for_load_state("networkidle")
    assert [other for other in GAMES if any(f"/{other}/" in url for url in asked)] == [game]
    print(f"{game}: {sum(link.received):,} bytes in {len(asked)} requests")
    assert 45_000 < sum(link.received) < 160_000


def test_a_link_preview_gets_a_title_and_a_picture_and_takes_no_seat(server):
    party = open_party(server)
    page = server.http.get(f"/r/{party.code}").text
    tags = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)"', page))
    assert tags["title"] == "Quarter Mile at Schmorter Speedway"
    assert tags["image"].startswith(server.url)
    assert server.http.get(tags["image"]).headers["content-type"] == "image/jpeg"
    assert len(party.view["seats"]) == 2


def test_the_manifest_leads_home_and_its_icons_exist(server):
    manifest = server.http.get(re.search(r'rel="manifest"[^>]*href="([^"]*)"', server.http.get("/").text)[1])
    assert manifest.url.join(manifest.json()["start_url"]) == f"{server.url}/"
    icons = [server.http.get(manifest.url.join(icon["src"])) for icon in manifest.json()["icons"]]
    assert [icon.headers["content-type"] for icon in icons] == ["image/png"] * 2
