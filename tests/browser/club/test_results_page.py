import csv
import io
import re

from playwright.sync_api import expect

from tests.browser.club.evenings import (
    CLUB,
    SMALL,
    check_screen,
    expect_table,
    open_club,
    play_evening,
    table_of,
)
from tests.browser.support import TOO_WIDE, button, dialog, room_url
from tests.support.clubs import results
from tests.support.guests import open_party


def test_an_ordinary_room_leads_to_every_evening_and_the_table_over_both_games(server, devices):
    party = open_party(server, "loop-race", players=3)
    play_evening(party)
    play_evening(party, "quarter-mile")
    known = results(party)
    room = devices.seated(party, party.guests[1], size=SMALL)
    button(room, "Menu").click()
    with room.context.expect_page() as opened:
        dialog(room).get_by_role("link", name="Results").click()
    page = opened.value

    expect_table(page, known["table"])
    expect(table_of(page).locator(".own")).to_contain_text("Bo")
    page.locator("summary", has_text="Loop Race").click()
    for shown, evening in zip(page.locator("details").all(), reversed(known["evenings"]), strict=True):
        expect(shown.locator("summary")).to_contain_text(re.compile(r"\d.* · "))
        expect(shown.locator(".seat-name")).to_have_text([row["name"] for row in evening["standings"]])
        expect(shown.locator(".club-place")).to_have_text([str(row["place"]) for row in evening["standings"]])

    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a spreadsheet").click()
    rows = csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig")))
    assert [(row["Driver"], int(row["Points"])) for row in rows] == [
        (row["name"], row["points"]) for row in known["table"]
    ]


def test_a_clubs_page_has_seasons_a_chart_head_to_heads_and_records(pseudo_server, devices):
    party = open_club(pseudo_server, evenings=0)
    play_evening(party, "quarter-mile")
    party.host.do("end_season")
    play_evening(party)
    play_evening(party)
    known = results(party)
    page = devices.open(room_url(party, "/results"), SMALL)
    expect(page.get_by_role("heading", level=1)).to_have_text(CLUB)
    expect_table(page, known["table"])
    expect(page.get_by_role("img", name="Points, evening by evening")).to_be_visible()
    expect(page.get_by_role("link", name="Correct the results")).to_have_count(0)
    check_screen(page)

    page.set_viewport_size({"width": 206, "height": 400})
    assert page.evaluate(TOO_WIDE) == []
    page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})

    leader = known["table"][0]
    table_of(page).get_by_role("button", name=leader["name"]).click()
    expect(dialog(page).locator(".club-form b")).to_have_text([str(place) for place in leader["form"]])
    rivals = party.get(f"/results/{leader['member']}").json()["head_to_heads"]
    expect(dialog(page).get_by_role("listitem")).to_contain_text([f"Won {each['won']}," for each in rivals])
    check_screen(page)
    button(dialog(page), "Close").click()

    honours = page.get_by_role("list", name="Honours board")
    expect(honours).to_contain_text(known["honours"][0]["champions"][0]["name"])
    honours.get_by_role("link", name="Season 1").click()
    expect(page.get_by_text(re.compile("champions? of season 1"))).to_be_visible()
    expect_table(page, results(party, season=1)["table"])

    page.get_by_role("link", name="Biggest pot").click()
    expect(page.get_by_role("combobox", name="Race")).to_have_value("1")


def test_a_page_that_fails_or_asks_for_no_season_that_there_is_recovers(server, devices):
    party = open_party(server)
    page = devices.blank(SMALL)
    page.route("**/api/rooms/*", lambda route: route.abort(), times=1)
    page.goto(room_url(party, "/results?season=9"))
    button(page, "Try again").click()
    expect(page.get_by_text("Nothing on the table yet.")).to_be_visible()
