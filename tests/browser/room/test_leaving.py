"""Leaving, being removed, queueing and coming back, on phones with motion on."""

from playwright.sync_api import expect

from tests.browser.room.steps import dealt, expect_seated_as, join, names, player_row, seat_menu
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.support.guests import open_party
from tests.support.process import eventually

LIVELY = {"size": PHONE, "motion": True}


def test_leaving_between_races_keeps_the_purse_for_the_way_back(server, devices):
    party = dealt(server, players=3, board="sprint")
    party.play_race()
    purses = party.table["purses"]
    page = devices.seated(party, party.guests[1], **LIVELY)
    from_menu(page, "Leave the room")
    expect(dialog(page)).to_contain_text("your score is still yours")
    button(page, "Leave").click()
    expect(button(page, "Back in as Bo")).to_be_visible()
    page.reload()
    expect(button(page, "Back in as Bo")).to_be_visible()
    check_accessible(page)
    check_fits(page)
    button(page, "Back in as Bo").click()
    expect_seated_as(page, "Bo")
    party.host.do("start")
    assert (party.table["purses"], names(party)) == (purses, ["Ann", "Cy", "Bo"])


def test_a_link_pasted_as_a_code_moves_the_seat_and_the_old_device_can_leave_alone(server, devices):
    party = open_party(server)
    old = devices.seated(party, party.guests[1], **LIVELY)
    from_menu(old, "Move to another device")
    link = dialog(old).get_by_label("Link", exact=True).input_value()
    old.keyboard.press("Escape")
    new = devices.open(server.url, **LIVELY)
    new.get_by_label("Have a code?").fill(f"Here: {link}.")
    button(new, "Join").click()
    expect_seated_as(new, "Bo")

    from_menu(old, "Leave the room")
    expect(button(old, "Leave on all")).to_be_visible()
    check_accessible(old)
    button(old, "Leave on this device only").click()
    expect(button(old, "Join")).to_be_visible()
    from_menu(new, "Leave the room")
    expect(button(new, "Leave")).to_be_visible()
    assert names(party) == ["Ann", "Bo"]


def test_a_device_is_told_when_another_gives_the_seat_up(server, devices):
    party = open_party(server)
    page = devices.seated(party, party.guests[1], **LIVELY)
    party.guests[1].do("leave")
    expect(page.locator(".toast")).to_have_text("Another device has given up your seat.")


def test_leaving_a_locked_room_promises_only_what_is_true(server, devices):
    party = open_party(server)
    party.host.do("lock")
    page = devices.seated(party, **LIVELY)
    from_menu(page, "Leave the room")
    expect(dialog(page)).to_contain_text("you cannot come back until")
    party.guests[1].do("leave")
    expect(dialog(page)).to_contain_text("so the room unlocks")
    button(page, "Leave").click()
    join(page, "Ann")
    expect(player_row(page, "Ann")).to_contain_text("host")


def test_a_kicked_player_is_told_and_not_invited_even_if_away_at_the_time(server, devices):
    party = open_party(server, players=3)
    present = devices.seated(party, party.guests[1], **LIVELY)
    for seat in ("s2", "s3"):
        party.host.do("kick", seat=seat)
    keys = {f"room:{party.code}": {"tokens": [party.guests[2].token]}}
    for page in (present, devices.open(room_url(party), memory=keys, **LIVELY)):
        expect(page.get_by_role("heading", name="The host has removed you from this room")).to_be_visible()
        expect(page.get_by_text("invites you")).to_be_hidden()
    button(present, "Just watch").click()
    expect(present.get_by_text("You are watching")).to_be_visible()


def test_someone_in_the_queue_is_told_of_their_seat_even_after_a_reload(server, devices):
    party = open_party(server, players=4, preset="pub", max_players=2, clock=20)
    page = devices.seated(party, party.guests[3], **LIVELY)
    button(page, "Chat").click()
    expect(dialog(page)).to_contain_text("once you have a seat")
    party.guests[1].do("leave")
    expect(page.locator(".toast")).to_have_text("You have a seat.")
    expect(page.get_by_label("Message", exact=True)).to_be_visible()
    page.reload()
    expect(page.locator(".callout")).to_contain_text("You are in the next race, with 20 seconds a turn.")
    assert page.title().startswith("You have a seat")
    button(page, "Got it").click()
    expect(page.locator(".callout")).to_be_hidden()


def test_a_pubs_host_is_no_driver_and_is_asked_before_changing_places(server, devices):
    party = open_party(server, players=3, preset="pub")
    expect(devices.open(room_url(party), **LIVELY).get_by_text("2 drivers in room")).to_be_visible()
    tv = devices.open(room_url(party, "/tv"))
    expect(tv.locator(".tv-grid .seat-name")).to_have_text(["Bo", "Cy"])
    host = devices.seated(party, **LIVELY)
    expect(player_row(host, "Ann")).to_contain_text("sits out")
    seat_menu(host, "Bo", "Make host")
    expect(dialog(host)).to_contain_text("Bo sits out, and you race in their place")
    button(host, "Change places").click()
    eventually(lambda: party.view["host"] == "s2")
