import re

from playwright.sync_api import expect

from tests.browser.club.evenings import (
    CLUB,
    SMALL,
    check_screen,
    expect_table,
    member_menu,
    open_club,
    table_of,
)
from tests.browser.room.steps import player_row
from tests.browser.support import button, dialog, room_url
from tests.support.clubs import results
from tests.support.process import eventually


def names(party, **query):
    return sorted(row["name"] for row in results(party, **query)["table"])


def test_the_host_merges_removes_strikes_out_and_ends_the_season(pseudo_server, devices):
    party = open_club(pseudo_server, players=5, evenings=2)
    party.guests[4].do("leave")
    host = devices.seated(party, size=SMALL)
    host.goto(room_url(party, "/results"))
    host.get_by_role("link", name="Correct the results").click()
    expect(host.get_by_role("list", name="Former members")).to_contain_text("Ed")
    check_screen(host)

    button(host, "Merge Ed").click()
    button(dialog(host), "Bo").click()
    button(dialog(host), "Merge").click()
    expect(host.get_by_role("dialog")).to_have_count(1)
    di = devices.seated(party, party.guests[3])
    expect(player_row(di, "Di")).to_contain_text("(you)")
    member_menu(host, "Di", "Merge with another member")
    check_screen(host)
    button(dialog(host), "Cy").click()
    button(dialog(host), "Merge").click()
    expect(host.get_by_role("dialog")).to_have_count(1)
    expect(di.get_by_role("alert").filter(has_text="Di")).to_have_text("Di is now Cy.")
    expect(player_row(di, "Cy")).to_contain_text("(you)")
    assert names(party) == ["Ann", "Bo", "Cy"]

    member_menu(host, "Cy", "Remove from the room")
    host.get_by_role("switch", name="Forget their name too").click()
    check_screen(host)
    button(dialog(host), "Remove").click()
    eventually(lambda: "Cy" not in names(party))

    button(host, "Strike out an evening").click()
    button(dialog(host), "Strike out").first.click()
    expect(button(host, "Put back")).to_be_visible()
    assert [evening["evening"] for evening in results(party)["struck"]] == [2]
    expect_table(host, results(party)["table"])
    check_screen(host, *names(party))
    button(host, "Put back").click()
    expect(button(dialog(host), "Strike out")).to_have_count(2)
    button(dialog(host), "Close").click()

    button(host, "End the season").click()
    button(dialog(host), "End the season").click()
    expect(dialog(host)).to_contain_text(re.compile("champions? of season 1"))
    check_screen(host, *names(party, season=1))
    expect(table_of(host)).to_have_count(0)


def test_the_owner_names_a_steward_and_hands_over_and_the_new_owner_deletes(pseudo_server, devices):
    party = open_club(pseudo_server, evenings=0)
    ann, bo = (devices.seated(party, guest, size=SMALL) for guest in party.guests[:2])
    button(bo, "Club").click()
    expect(dialog(bo).get_by_role("button")).to_have_count(3)

    button(ann, "Club").click()
    member_menu(ann, "Bo", "Let them run evenings")
    expect(button(bo, "Take charge as host")).to_be_visible()
    member_menu(ann, "Bo", "Hand over the club")
    button(dialog(ann), "Hand over the club").click()
    expect(button(ann, "Delete the club")).to_have_count(0)
    button(bo, "Take charge as host").click()
    expect(button(bo, "End the season")).to_be_visible()

    button(bo, "Delete the club").click()
    button(bo, "Delete for good").click()
    expect(bo.get_by_text("That is not the name.")).to_be_visible()
    assert party.get("").status_code == 200
    check_screen(bo)
    bo.get_by_label("Type the club’s name to confirm").fill(CLUB.lower())
    button(bo, "Delete for good").click()
    expect(button(bo, "Start a room")).to_be_visible()
    assert party.get("").is_client_error

    with ann.expect_response("**/results/*"):
        ann.goto(pseudo_server.url)
    expect(ann.get_by_role("link", name=CLUB)).to_have_count(0)
