from playwright.sync_api import expect

from tests.browser.room.steps import player_row, roll
from tests.browser.support import PHONE, button, check_accessible, dialog
from tests.support.guests import open_party
from tests.support.process import eventually


def test_a_family_plays_a_whole_race_on_one_phone(server, devices):
    party = open_party(server, players=1, preset="family", board=[3] * 11)
    page = devices.seated(party, size=PHONE)
    for name in ("Gran", "Kid"):
        button(page, "Add a player here").click()
        page.get_by_label("Their name").fill(name)
        button(page, "Add").click()
        expect(player_row(page, name)).to_contain_text("(here)")
    page.reload()
    button(page, "Start").click()
    eventually(lambda: party.view["racing"])

    names = {seat["id"]: seat["name"] for seat in party.view["seats"]}
    while (view := party.view)["racing"]:
        expect(page.locator(".whose-turn")).to_contain_text(f"{names[view['table']['to_act']]}’s turn")
        roll(page, party)
    assert {turn["seat"] for turn in party.events("turn_taken")} == set(names)
    expect(button(page, "Next race")).to_be_visible()


def test_the_device_can_be_passed_out_of_turn(server, devices):
    party = open_party(server)
    party.host.do("start", starter="s1")
    page = devices.seated(party, *reversed(party.guests))
    expect(page.locator(".whose-turn")).to_contain_text("Ann’s turn")
    button(page, "Switch player").click()
    expect(dialog(page)).to_be_visible()
    check_accessible(page)
    dialog(page).get_by_role("button", name="Bo").click()
    expect(page.locator(".whose-turn")).to_contain_text("Playing as Bo")
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).fill("My go soon")
    page.keyboard.press("Enter")
    assert eventually(lambda: party.events("chatted"))[0]["seat"] == "s2"
