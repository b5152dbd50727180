import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, room_url
from tests.browser.watch.crowd import SHORT, run_race
from tests.support.guests import open_party, start_race


@pytest.fixture(scope="module")
def party(server):
    """Two evenings: Quarter Mile with some chat, then Loop Race."""
    party = start_race(server, players=3, **SHORT["quarter-mile"])
    party.play_turn()
    party.host.do("chat", text="Good luck")
    party.play_race()
    party.host.do("new_game", game="loop-race", options=SHORT["loop-race"])
    run_race(party)
    return party


def moves(party, race):
    """The frames of the start and of each turn."""
    frames = party.get(f"/races/{race}/frames").json()["frames"]
    return [
        frame for frame in frames if any(e["type"] in ("race_started", "turn_taken") for e in frame["events"])
    ]


def slider(page):
    return page.get_by_role("slider", name="Moment")


def board_in_words(page):
    button(page, "Read the board").click()
    words = dialog(page).locator(".dialog-body").inner_text()
    button(dialog(page), "Close").click()
    return words


def test_the_board_in_words_is_accessible(party, devices):
    page = devices.open(room_url(party, "/replay?race=1"), PHONE)
    button(page, "Read the board").click()
    expect(dialog(page)).to_contain_text("The pot holds")
    check_accessible(page)


def test_stepping_and_scrubbing_show_the_same_board_and_a_link_comes_back_to_it(party, devices):
    frames = moves(party, 1)
    page = devices.open(room_url(party, "/replay?race=1"))
    expect(slider(page)).to_have_attribute("max", str(len(frames) - 1))
    at_start, cursor = board_in_words(page), page.locator(".chart-cursor").get_attribute("d")
    for _ in range(4):
        button(page, "Step forward").click()
    expect(slider(page)).to_have_value("4")
    stepped = board_in_words(page)
    assert stepped != at_start
    assert f"The pot holds {frames[4]['view']['table']['pot']} " in stepped
    expect(page.locator(".chart-cursor")).not_to_have_attribute("d", cursor)
    button(page, "To the start").click()
    assert board_in_words(page) == at_start
    slider(page).fill("4")
    assert board_in_words(page) == stepped
    check_accessible(page)

    button(page, "Link to this moment").click()
    link = dialog(page).get_by_label("Link", exact=True).input_value()
    assert link == room_url(party, f"/replay?race=1&seq={frames[4]['seq']}")
    expect(page).to_have_url(link)
    check_accessible(page)
    friend = devices.open(link, PHONE)
    expect(slider(friend)).to_have_value("4")
    assert board_in_words(friend) == stepped
    check_fits(friend)
    check_accessible(friend)


def test_the_keyboard_steps_plays_and_changes_race(party, devices):
    last = len(moves(party, 2)) - 1
    page = devices.open(room_url(party, "/replay"), motion=True)
    expect(page.get_by_role("img", name=re.compile("^Places, turn by turn"))).to_be_visible()
    for key, index in [("ArrowRight", 1), ("Shift+ArrowRight", 11), ("Home", 0), ("End", last)]:
        page.keyboard.press(key)
        expect(slider(page)).to_have_value(str(index))
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("region", name="Result")).to_be_hidden()
    page.keyboard.press("Space")
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    expect(button(page, "Play")).to_be_visible()
    expect(slider(page)).to_have_value(str(last))

    page.get_by_role("combobox", name="Race").press("ArrowUp")
    expect(page.get_by_role("img", name=re.compile("^Each car’s chance to win"))).to_be_visible()
    expect(slider(page)).to_have_value("0")


def test_a_click_on_the_chart_goes_there_and_the_draw_checks_out(party, devices):
    last = len(moves(party, 2)) - 1
    page = devices.open(room_url(party, "/replay?race=9&seq=x"))
    expect(page.get_by_text("This room has no race 9. Here is race 1 of evening 2.")).to_be_visible()
    axis = page.locator(".chart-rule").last.bounding_box()
    page.mouse.click(axis["x"] + axis["width"] * 7 / last, axis["y"] - 20)
    expect(slider(page)).to_have_value("7")
    check_accessible(page)
    button(page, "Check the draw").click()
    expect(dialog(page).get_by_role("heading", name="The draw was fair")).to_be_visible()


def test_no_race_yet_then_a_race_under_way(server, devices):
    party = open_party(server)
    page = devices.open(room_url(party, "/replay"), PHONE)
    expect(page.get_by_role("heading", name="Nothing to replay yet")).to_be_visible()
    expect(page.get_by_role("link", name="To the room", exact=True)).to_have_attribute(
        "href", f"/r/{party.code}"
    )
    check_accessible(page)
    party.host.do("start")
    page.reload()
    expect(slider(page)).to_have_attribute("max", "0")
    party.play_turn()
    party.play_turn()
    button(page, "Fetch the latest moves").click()
    expect(slider(page)).to_have_attribute("max", "2")


def test_a_race_that_cannot_be_fetched_can_be_tried_again(party, devices):
    page = devices.blank(PHONE)
    page.route("**/frames?*", lambda route: route.abort(), times=1)
    page.goto(room_url(party, "/replay"))
    expect(page.get_by_text("The speedway is not answering")).to_be_visible()
    button(page, "Try again").click()
    expect(slider(page)).to_have_value("0")
