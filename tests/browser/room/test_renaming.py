from playwright.sync_api import expect

from tests.browser.room.steps import join, names, player_row, seat_menu
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.support.guests import open_party
from tests.support.process import eventually

LIVELY = {"size": PHONE, "motion": True}


def rename(page, name):
    page.get_by_label("New name").fill(name)
    button(dialog(page), "Change name").click()


def test_a_numbered_name_is_explained_and_can_be_changed(server, devices):
    party = open_party(server, players=1)
    host, page = devices.seated(party, **LIVELY), devices.open(room_url(party), **LIVELY)
    join(page, "Аnn")
    expect(page.locator(".callout")).to_contain_text("Someone here has a name like Аnn, so you are Аnn 2.")
    check_fits(page)
    button(page, "Change").click()
    expect(page.get_by_label("New name")).to_be_focused()
    check_accessible(page)
    rename(page, "Paul")
    expect(page.locator(".callout")).to_contain_text("That name is the Ghost Racer’s, so you are Paul 2.")
    from_menu(page, "Change name")
    rename(page, "Annie")
    expect(player_row(host, "Annie")).to_be_visible()
    expect(host.locator("#live")).to_contain_text("Paul 2 is now Annie.")
    expect(page.locator(".callout")).to_be_hidden()

    seat_menu(host, "Annie", "Change name")
    rename(host, "Nan")
    expect(page.locator(".toast")).to_have_text("The host has changed your name to Nan.")
    eventually(lambda: names(party) == ["Ann", "Nan"])


def test_a_host_numbered_on_the_home_page_is_told_why(server, devices):
    page = devices.open(server.url, **LIVELY)
    page.get_by_label("Your name").fill("Paul")
    page.get_by_label("Your name").press("Enter")
    expect(page.locator(".callout")).to_contain_text("so you are Paul 2")
    button(page, "Keep this name").click()
    page.reload()
    expect(player_row(page, "Paul 2")).to_be_visible()
    expect(page.locator(".callout")).to_be_hidden()


def test_a_spectator_is_numbered_corrects_the_name_and_hears_of_a_lapsed_pick(server, devices):
    party = open_party(server, "loop-race", players=3, rows=12, cars_per_player=1)
    server.http.post(
        f"/api/rooms/{party.code}/picks", json={"fan": "x" * 32, "name": "Sam", "race": 1, "pick": "s1"}
    )
    fan = devices.watching(party, **LIVELY)
    button(fan, "Pick a winner").click()
    fan.get_by_label("Your name").fill("Sam")
    button(dialog(fan), "Cy").click()
    expect(fan.locator(".toast")).to_contain_text("so you are Sam 2")
    party.guests[2].do("leave")
    expect(fan.locator(".toast")).to_contain_text("Cy is out of this race")
    button(dialog(fan), "Bo").click()
    expect(button(dialog(fan), "Bo 1 fan")).to_be_visible()
    party.host.do("start")
    party.play_race()
    party.host.do("finish")
    fan.get_by_label("Your name").fill("Abe")
    fan.get_by_label("Your name").press("Enter")
    expect(dialog(fan).get_by_role("listitem").filter(has_text="Abe")).to_be_visible()
