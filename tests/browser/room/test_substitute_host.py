from playwright.sync_api import expect

from tests.browser.room.steps import dealt
from tests.browser.support import PHONE, button, dialog, from_menu
from tests.support.process import eventually


def test_a_substitute_is_offered_nothing_against_the_host(new_server, devices):
    party = dealt(new_server("--host-seconds", "0.3"))
    bo = devices.seated(party, party.guests[1], size=PHONE)
    eventually(lambda: party.view["host"] == "s2")
    from_menu(bo, "Players")
    button(dialog(bo), "Seat of Ann").click()
    expect(dialog(bo)).to_contain_text("You stand in until they are back")
    expect(dialog(bo).locator(".menu-item")).to_have_text(["Let a bot stand in"])
