import re

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import player_row
from tests.browser.support import PHONE, button, room_url
from tests.support.guests import Party, open_party

IN_A_ROOM = re.compile(r"/r/[A-Z]{6}$")


def party_of(page, server):
    expect(page).to_have_url(IN_A_ROOM)
    return Party(server, page.url[-6:], [])


def start_a_room(page, name="Robin"):
    page.get_by_label("Your name").fill(name)
    button(page, "Start a room").click()


def test_a_room_starts_with_the_friends_preset_and_is_remembered(server, devices):
    page = devices.open(server.url, PHONE)
    page.get_by_role("radio", name="Loop Race").check()
    start_a_room(page)
    party = party_of(page, server)
    expect(player_row(page, "Robin")).to_contain_text("host")
    assert (party.view["game"], party.view["options"]["preset"]) == ("loop-race", "friends")

    page.goto(server.url)
    expect(page.get_by_label("Your name")).to_have_value("Robin")
    page.get_by_role("link", name=f"{party.code[:3]}-{party.code[3:]}").click()
    expect(player_row(page, "Robin")).to_contain_text("(you)")


@pytest.mark.parametrize(("title", "game"), [("Quarter Mile", "quarter-mile"), ("Loop Race", "loop-race")])
def test_one_tap_starts_a_race_against_bots(server, devices, title, game):
    page = devices.open(server.url, PHONE)
    page.get_by_role("radio", name=title).check()
    button(page, "Try it against bots").click()
    expect(page.locator("body")).to_have_attribute("data-screen", "race")
    view = party_of(page, server).view
    assert (view["game"], view["racing"]) == (game, True)
    assert [seat["bot"] for seat in view["seats"]] == [False, True, True, True]


def test_a_room_needs_a_name(server, devices):
    page = devices.open(server.url)
    start_a_room(page, "   ")
    expect(page.locator("#start-problem")).to_contain_text("name")
    expect(page.get_by_label("Your name")).to_be_focused()


def test_a_code_opens_its_room_or_its_tv_however_it_is_typed(server, devices):
    party = open_party(server)
    page = devices.open(server.url)
    page.get_by_label("Have a code?").fill("AAA-AAA")
    button(page, "Join").click()
    expect(page.locator("#find-problem")).to_contain_text("no room with that code")

    for typed, press, expected in (
        (f" {party.code[:3]} - {party.code[3:]}".lower(), "Join", room_url(party)),
        (room_url(party), "Open the TV", room_url(party, "/tv")),
    ):
        page.goto(server.url)
        page.get_by_label("Have a code?").fill(typed)
        button(page, press).click()
        expect(page).to_have_url(expected)


def test_a_lost_answer_makes_no_second_room(server, devices):
    page = devices.open(server.url)
    made = []

    def lose_the_answer(route):
        made.append(route.fetch().json()["code"])
        route.abort()

    page.route("**/api/rooms", lose_the_answer, times=1)
    start_a_room(page)
    expect(page.locator("#start-problem")).to_contain_text("not answering")
    button(page, "Start a room").click()
    assert [party_of(page, server).code] == made


def test_a_server_under_a_sub_path_with_a_password(new_server, devices):
    server = new_server("--root-path", "/games", "--room-password", "open sesame")
    page = devices.open(f"{server.url}/games/")
    astray = []
    page.on("request", lambda request: "/games/" in request.url or astray.append(request.url))
    page.on("websocket", lambda socket: "/games/ws/" in socket.url or astray.append(socket.url))
    start_a_room(page)
    expect(page.locator("#start-problem")).to_contain_text("password")
    expect(page.get_by_label("Password")).to_be_focused()

    page.get_by_label("Password").fill("open sesame")
    page.keyboard.press("Enter")
    code = party_of(page, server).code
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{server.url}/games/r/{code}")
    button(page, "Rules").click()
    expect(page.locator("dialog .rules")).to_be_visible()
    assert astray == []


def test_a_small_phone_is_led_to_the_field_for_a_code(server, devices):
    page = devices.open(server.url, (360, 640))
    page.get_by_role("link", name="Got a code?").click()
    expect(page.get_by_label("Have a code?")).to_be_focused()
    expect(page.get_by_label("Have a code?")).to_be_in_viewport(ratio=0.99)
