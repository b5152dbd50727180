"""One tap never destroys the host's work, and no set-up is a dead end."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.support.guests import open_party, start_race
from tests.support.process import eventually

DRAWN = {"rows": 30, "blocks": [{"row": row, "lane": 0, "kind": "still"} for row in (5, 15, 25)]}


def press(within, *names):
    """From the keyboard, which needs no pause between presses."""
    for name in names:
        button(within, name).press("Enter")


def shows(page, summary):
    expect(page.locator(".loop-summary")).to_contain_text(summary)


@pytest.mark.parametrize(("game", "work"), [("loop-race", DRAWN), ("quarter-mile", {"board": [4] * 11})])
def test_family_is_undone_even_after_a_reload(game, work, server, devices):
    party = open_party(server, game, preset="friends", **work)
    before, page = party.view["options"], devices.seated(party, size=PHONE, motion=True)
    button(page, "Family").tap()
    expect(button(page, "Undo")).to_be_in_viewport()
    check_accessible(page)
    check_fits(page)
    page.reload()
    press(page, "Undo")
    expect(button(page, "Friends")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Undo")).to_have_count(0)
    assert party.view["options"] == before


def test_nothing_is_offered_where_nothing_was_made(server, devices):
    page = devices.seated(open_party(server, "loop-race"), size=PHONE)
    press(page, "Family")
    shows(page, "16 rows")
    press(page, "Edit the field", "Grand Prix", "Go-Karts")
    shows(page, "14 rows")
    expect(button(page, "Undo")).to_have_count(0)


def test_a_drawn_field_outlives_a_quick_tour_of_the_ready_ones_clear_and_scatter(server, devices):
    party = open_party(server, "loop-race", **DRAWN)
    page = devices.seated(party, size=PHONE, motion=True)
    press(page, "Edit the field", "Chicane", "Clear", "Scatter", "Barrel Run", "Go-Karts")
    shows(page, "14 rows")
    expect(button(dialog(page), "Undo")).to_be_in_viewport(ratio=1)
    press(dialog(page), "Undo")
    shows(page, "30 rows")
    assert DRAWN.items() <= party.view["options"].items()


def test_a_set_up_comes_back_with_its_game(server, devices):
    page = devices.seated(open_party(server, "loop-race", **DRAWN), size=PHONE)
    press(page, "Switch to Quarter Mile", "Switch to Loop Race")
    shows(page, "30 rows, 3 lanes, 1 lap counterclockwise, 3 blocks")


def test_a_line_up_comes_back_with_its_switch(server, devices):
    line_up = {"s1": "Us", "s2": "Us", "s3": "Them"}
    party = open_party(server, "loop-race", 3, teams=line_up)
    page = devices.seated(party)
    page.get_by_text("All options").click()
    for teams in ({}, line_up):
        page.get_by_role("switch", name="Teams").press("Space")
        eventually(lambda teams=teams: party.view["options"]["teams"] == teams)


def test_play_again_after_a_late_join_leads_to_a_lobby_with_a_way_on(server, devices):
    party = start_race(server, "loop-race", cars_per_player=6)
    for name in ("Cy", "Di"):
        party.join(name)
    party.host.do("finish")
    page = devices.seated(party, size=PHONE, motion=True)
    press(page, "Play again")
    expect(page.locator(".loop-notices")).to_contain_text("That makes 24 cars")
    page.get_by_text("All options").press("Enter")
    press(page, "Cars each: less")
    expect(page.locator(".loop-notices")).to_contain_text("That makes 20 cars")
    press(page, "Race with 3 cars each", "Start")
    expect(page.locator(".loop-race")).to_be_visible()


def test_a_saved_field_loads_in_a_fuller_room_with_its_blocks_marked(server, devices, tmp_path):
    blocks = [{"row": 21, "lane": 0}, {"row": 21, "lane": 2}, {"row": 9, "lane": 1}]
    file = tmp_path / "field.txt"
    file.write_text(open_party(server, "loop-race", blocks=blocks).view["preview"]["file"])
    party = open_party(server, "loop-race", 7)
    page = devices.seated(party, size=PHONE, motion=True)
    press(page, "Edit the field")
    dialog(page).locator("input[type=file]").set_input_files(file)
    marked = dialog(page).locator(".loop-misplaced")
    expect(marked).to_have_count(2)
    expect(marked.first).to_be_in_viewport()
    for left, lane in ((1, 0), (0, 2)):
        page.locator(f'.loop-slot[data-row="21"][data-lane="{lane}"]').tap()
        expect(marked).to_have_count(left)
    assert (party.view["preview"]["problem"], len(party.view["preview"]["blocks"])) == (None, 1)
