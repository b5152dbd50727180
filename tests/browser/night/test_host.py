"""A race night, run from the host's phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import join
from tests.browser.support import (
    button,
    check_accessible,
    check_fits,
    check_nothing_is_cut,
    dialog,
    from_menu,
    room_url,
)
from tests.browser.translated import check_translated
from tests.browser.watch.crowd import SHORT
from tests.support.fans import join_stands, night, open_betting
from tests.support.guests import open_party
from tests.support.process import eventually

SMALL = (320, 640)


def check_screen(page, *typed):
    check_fits(page)
    check_translated(page, *typed)
    check_accessible(page)


def hosts_files(page):
    paths = page.evaluate("performance.getEntriesByType('resource').map(({name}) => new URL(name).pathname)")
    return [path for path in paths if re.search(r"night|/bar-|host|door", path)]


def test_the_host_sets_the_night_up_and_runs_it_from_the_queue(pseudo_server, devices):
    party = open_party(pseudo_server, players=4, queue=True, max_players=2, board=[1] * 11)
    host = devices.seated(party, size=SMALL)
    assert hosts_files(host) == []

    button(host, "Race night").click()
    button(host, "Run the night").first.click()
    assert len(hosts_files(host)) >= 3
    host.get_by_role("switch", name="Races follow each other").check()
    host.get_by_role("switch", name="Reactions").uncheck()
    button(host, "Name the cars").click()
    host.get_by_label("Name of car 7").fill("Thunder")
    button(host, "Done").click()
    check_screen(host)
    # Closing the dialog round a field keeps what was typed.
    host.get_by_label("Title of the night").fill("Derby")
    host.keyboard.press("Escape")
    expect(host.get_by_role("heading", level=1)).to_have_text("Derby")
    wanted = {"preset": "race_night", "car_names": {"7": "Thunder"}, "next_race": 45, "reactions": False}
    assert party.view["options"] | wanted == party.view["options"]

    with party.guests[2].connect(max_queue=None), party.guests[3].connect(max_queue=None):
        open_betting(party)
        button(dialog(host), "Close").click()
        button(host, "Close bets").click()
        eventually(lambda: not party.view["betting"]["open"])
        party.play_race()
    expect(host.get_by_text("The next race starts soon")).to_be_visible()
    assert [seat["name"] for seat in party.view["seats"]] == ["Cy", "Di"]
    button(host, "Pause").click()
    expect(host.get_by_text("The next race starts soon")).to_be_hidden()
    button(host, "Next race").click()
    eventually(lambda: party.view["racing"])


def test_a_removed_name_leaves_every_page_and_its_browser_has_to_knock(pseudo_server, devices):
    party = open_party(pseudo_server, "loop-race", rotate=True, rows=12, cars_per_player=1)
    rude = devices.open(room_url(party), SMALL)
    join(rude, "Rüdeword")
    host = devices.seated(party, size=SMALL)
    eventually(lambda: len(party.view["seats"]) == 3)
    rude.get_by_role("button", name="Chat").click()
    rude.get_by_label("Message", exact=True).fill("hello")
    button(rude, "Send").click()
    expect(dialog(rude)).to_contain_text("hello")
    rude.keyboard.press("Escape")
    for number in range(45):
        join_stands(party, f"Cy {number}")
    party.host.do("start")
    while party.view["racing"]:
        party.host.do("play_for", turn=party.table["turn"])
    expect(host.locator("body")).to_contain_text("Rüdeword")

    button(host, "People").click()
    rows = host.get_by_role("list", name="People").get_by_role("listitem")
    expect(rows).to_have_count(40)
    host.get_by_label("Search by name").fill("RUDE")
    expect(rows).to_have_count(1)
    check_screen(host, "Rüdeword")
    button(host, "Remove Rüdeword").click()
    button(host, "Remove").click()
    expect(rows).to_have_count(0)
    host.keyboard.press("Escape")
    expect(rude.locator("#live")).not_to_contain_text("Rüdeword")
    for look in (lambda: from_menu(host, "From the tower"), host.get_by_role("button", name="Chat").click):
        look()
        expect(dialog(host)).to_contain_text("#3")
        expect(host.locator("body")).not_to_contain_text("Rüdeword")
        host.keyboard.press("Escape")

    expect(rude.get_by_text("The host has removed you")).to_be_visible()
    expect(button(rude, "Take a new seat")).to_be_hidden()
    party.host.do("configure", options={"door": "ask"})
    button(rude, "Take a new seat").click()
    for name, verdict in (("Flo", "Turn Flo away"), ("Gus", "Let in · Gus")):
        join(rude, name)
        expect(rude.get_by_text("You are at the door")).to_be_visible()
        rude.reload()
        expect(rude.get_by_text(f"Waiting for Ann to let you in as {name}.")).to_be_visible()
        button(host, "1 at the door").click()
        expect(button(host, verdict)).to_be_visible()
        if name == "Flo":
            check_screen(rude)
            check_screen(host)
        button(host, verdict).click()
        host.keyboard.press("Escape")
        if name == "Flo":
            button(rude, "Ask the host again").click()
    expect(button(rude, "Menu")).to_be_visible()
    assert [seat["name"] for seat in party.view["seats"]] == ["Ann", "Bo", "Gus"]


def test_a_stored_pub_keeps_its_preset_and_gains_the_hosts_row(server, devices):
    party = open_party(server, preset="pub")
    host, fan = devices.seated(party, size=SMALL), devices.watching(party, size=SMALL)
    button(host, "Run the night").first.click()
    for switch, control in (("Reactions", "Boo"), ("Picks", "Pick a winner")):
        expect(button(fan, control)).to_be_visible()
        host.get_by_role("switch", name=switch).uncheck()
        expect(button(fan, control)).to_be_hidden()
    host.keyboard.press("Escape")
    expect(button(host, "Pub")).to_have_attribute("aria-pressed", "true")
    check_fits(host)
    button(host, "Race night").click()
    expect(button(host, "Pub")).to_be_hidden()


def test_a_knock_shows_while_betting_is_open(server, devices):
    party = night(server)
    party.host.do("configure", options={"door": "ask"})
    open_betting(party)
    host = devices.seated(party, size=(390, 700))
    button(dialog(host), "Close").tap()
    join_stands(party, "Cy")
    expect(button(host, "1 at the door")).to_be_visible()
    expect(button(host, "Close bets")).to_be_visible()
    check_fits(host)
    check_nothing_is_cut(host)


@pytest.mark.parametrize("game", SHORT)
def test_a_host_in_the_queue_has_the_next_race_in_sight_on_a_short_phone(server, devices, game):
    party = open_party(server, game, 4, bet_time=600, rotate=True, queue=True, max_players=2, **SHORT[game])
    with party.guests[2].connect(max_queue=None), party.guests[3].connect(max_queue=None):
        open_betting(party)
        party.host.do("close_bets")
        party.play_race()
    host = devices.seated(party, size=(360, 640))
    expect(host.locator(".purse-bar")).to_be_visible()
    for width, height in ((360, 640), (320, 568)):
        host.set_viewport_size({"width": width, "height": height})
        expect(button(host, "Next race")).to_be_in_viewport(ratio=1)
