from playwright.sync_api import expect

from tests.browser.room.steps import join, names, player_row
from tests.browser.support import PHONE, button, dialog, room_url
from tests.support.guests import open_party
from tests.support.process import eventually


def test_at_localhost_the_page_says_that_phones_cannot_use_the_address(server, devices):
    page = devices.seated(open_party(server))
    expect(page.get_by_text("Phones cannot use this address")).to_contain_text("--lan")
    expect(page.get_by_role("img", name="QR code")).to_be_hidden()


def test_copy_link_works_on_plain_http(server, devices):
    party, origin = open_party(server), f"http://speedway.test:{server.port}"
    page = devices.seated(party, origin=origin)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    button(page, "Copy link").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).press("ControlOrMeta+v")
    expect(page.get_by_label("Message", exact=True)).to_have_value(room_url(party, origin=origin))
    page.keyboard.press("Escape")
    button(page, "Start").click()
    eventually(lambda: party.view["racing"])
    assert len(party.events("race_started")[0]["salt"]) == 32


def test_presets_and_options_reach_a_guest_live(server, devices):
    party = open_party(server)
    host, guest = devices.seated(party), devices.seated(party, party.guests[1], size=PHONE)
    for preset in ("Family", "Race night", "Friends"):
        button(host, preset).click()
        expect(button(guest, preset)).to_have_attribute("aria-pressed", "true")
        assert party.view["options"]["preset"] == preset.lower().replace(" ", "_")
    for page in (host, guest):
        page.get_by_text("All options").click()
    host.get_by_role("switch", name="Queue").check()
    expect(guest.get_by_role("switch", name="Queue")).to_be_checked()
    expect(guest.get_by_role("switch", name="Queue")).to_be_disabled()
    expect(button(guest, "Start")).to_be_hidden()


def test_quick_taps_on_a_stepper_all_count(server, devices):
    party = open_party(server)
    page = devices.seated(party, size=PHONE)
    page.get_by_text("All options").click()
    less = button(page, "Seats: less")
    # In one task, so that no answer can come between them.
    less.evaluate("(less) => { for (let tap = 0; tap < 5; tap++) less.click() }")
    eventually(lambda: party.view["options"]["max_players"] == 7)
    expect(page.get_by_role("group", name="Seats").get_by_role("status")).to_have_text("7")
    expect(less).to_have_css("touch-action", "manipulation")


def test_a_refused_option_says_why_and_springs_back(server, devices):
    page = devices.seated(open_party(server, players=3, max_players=3))
    page.get_by_text("All options").click()
    button(page, "Seats: less").click()
    expect(page.locator(".toast")).to_contain_text("too few seats")
    expect(page.get_by_role("group", name="Seats").get_by_role("status")).to_have_text("3")


def test_the_host_adds_and_removes_bots(server, devices):
    party = open_party(server, players=1)
    page = devices.seated(party, size=PHONE)
    button(page, "Start").click()
    expect(page.locator(".toast")).to_contain_text("needs two players")
    button(page, "Add bot").click()
    dialog(page).get_by_role("button", name="Hard").click()
    expect(player_row(page, "Sprocket")).to_contain_text("hard bot")
    button(page, "Remove Sprocket").click()
    expect(player_row(page, "Sprocket")).to_be_hidden()
    assert names(party) == ["Ann"]


def test_name_colour_and_piece_come_along_to_the_next_room(server, devices):
    first, second = open_party(server), open_party(server)
    page = devices.open(room_url(first), PHONE)
    join(page, "Robin")
    button(page, "Colour and piece of Robin").click()
    expect(button(page, "Sky")).to_be_disabled()
    for choice in ("Violet", "Eraser"):
        button(page, choice).click()
        expect(button(page, choice)).to_have_attribute("aria-pressed", "true")
    eventually(lambda: "eraser" in page.evaluate("localStorage['speedway:driver']"))

    page.goto(room_url(second))
    button(page, "Join").click()
    expect(player_row(page, "Robin")).to_be_visible()
    seat = second.view["seats"][-1]
    assert (seat["colour"], seat["piece"]) == (8, "eraser")


def test_each_seat_shows_whether_it_is_connected(server, devices):
    party = open_party(server)
    page = devices.seated(party)
    expect(player_row(page, "Bo")).to_contain_text("away")
    with party.guests[1].connect():
        expect(player_row(page, "Bo")).not_to_contain_text("away")
    expect(player_row(page, "Bo")).to_contain_text("away")
