"""Getting a seat back on a device that has lost it. Every page is a phone, with motion on."""

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import dealt, expect_seated_as, join, names, roll, seat_menu
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.support.asking import Asker, hand_back
from tests.support.guests import open_party
from tests.support.process import eventually


@pytest.fixture
def phone(devices):
    def open_on(party, guest=None):
        if guest:
            return devices.seated(party, guest, size=PHONE, motion=True)
        return devices.open(room_url(party), PHONE, motion=True)

    return open_on


def callout(page):
    return page.locator(".callout:not(.passing)")


def test_the_host_lets_a_new_phone_in_with_one_tap_and_the_old_one_can_undo_it(server, phone):
    party = dealt(server, starter=1)
    host, new = phone(party, party.host), phone(party)
    join(new, " bo")
    button(new, "That’s me: Bo").click()
    expect(dialog(new)).to_contain_text("Ask Ann to tap Yes")
    number = new.locator(".claim-number").inner_text()
    expect(callout(host)).to_contain_text(f"Is that Bo on a new device? Their screen shows {number}.")
    for page in (host, new):
        check_accessible(page)
        check_fits(page)
    button(host, "Yes").click()
    roll(new, party)
    assert names(party) == ["Ann", "Bo"]
    expect(callout(host)).to_be_hidden()
    expect(callout(new)).to_be_hidden()

    old = phone(party, party.guests[1])
    expect(callout(old)).to_contain_text("Ann let another device into your seat")
    button(old, "Take it back").click()
    expect(new.get_by_role("heading", name="That seat is back with its earlier device")).to_be_visible()
    expect(callout(old)).to_be_hidden()
    roll(old, party)


def test_a_no_leaves_the_way_to_a_new_seat_open(server, phone):
    party = open_party(server)
    host, new = phone(party, party.host), phone(party)
    join(new, "Bo")
    button(new, "That’s me: Bo").click()
    button(host, "No").click()
    expect(dialog(new).get_by_role("alert")).to_have_text("The answer was no.")
    button(new, "Join as a new player").click()
    expect(callout(new)).to_contain_text("Someone here has a name like Bo, so you are Bo 2.")


def test_in_a_locked_room_with_the_host_away_a_rival_answers_and_no_newcomer(server, phone):
    party = dealt(server, players=3)
    di = party.join("Di")
    party.host.do("lock")
    newcomer, new = phone(party, di), phone(party)
    button(new, "I already have a seat").click()
    button(new, "That’s me: Bo").click()
    expect(dialog(new)).to_contain_text("neither is here yet")
    rival = phone(party, party.guests[2])
    expect(dialog(new)).to_contain_text("Ask Cy to tap Yes")
    expect(callout(newcomer)).to_be_hidden()
    button(rival, "Yes").click()
    expect_seated_as(new, "Bo")


def test_the_hosts_seat_comes_back_without_the_role(server, phone):
    party = dealt(server, players=3)
    bo = phone(party, party.guests[1])
    eventually(lambda: bo.locator(".avatar.away").count())
    new = phone(party, hand_back(party, "s1", party.guests[2]))
    expect_seated_as(new, "Ann")
    assert party.view["host"] == "s2"
    seat_menu(bo, "Ann", "Make host")
    eventually(lambda: party.view["host"] == "s1")
    old = phone(party, party.host)
    button(old, "That was me").click()
    eventually(lambda: party.view["absent_host"] is None)
    hellos = []
    new.on("websocket", lambda socket: socket.on("framesent", lambda frame: hellos.append(frame)))
    party.host.do("leave")
    expect(new.locator(".toast")).to_have_text("Another device has given up your seat.")
    expect(button(new, "Back in as Ann")).to_be_visible()
    assert [hello for hello in hellos if "tokens" in hello] == []


def test_a_page_that_has_said_no_three_times_is_left_in_peace(server, phone):
    party = open_party(server)
    host = phone(party, party.host)
    with Asker(party, "s2") as pest:
        for _ in range(3):
            button(host, "No").click()
            assert pest.outcome() == "turned_down"
            pest.ask()
        expect(host.locator(".toast")).to_contain_text("You will not be asked that again")
        party.host.do("chat", text="Quiet now")
        expect(host.locator("#live")).to_contain_text("Quiet now")
        expect(callout(host)).to_be_hidden()


def test_a_seat_outlives_the_pages_storage_but_not_leaving(server, phone):
    party = open_party(server, players=1)
    page = phone(party)

    def forget_and_reload():
        page.evaluate("localStorage.clear()")
        page.reload()

    join(page, "Robin")
    eventually(page.context.cookies)
    forget_and_reload()
    expect_seated_as(page, "Robin")
    from_menu(page, "Leave the room")
    button(page, "Leave").click()
    eventually(lambda: not page.context.cookies())
    forget_and_reload()
    expect(button(page, "Join")).to_be_visible()
