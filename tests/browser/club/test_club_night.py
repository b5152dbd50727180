import re
import time

from playwright.sync_api import expect

from tests.browser.club.evenings import (
    CLUB,
    SMALL,
    bench_of,
    check_screen,
    expect_table,
    open_club,
    play_evening,
    table_of,
)
from tests.browser.room.steps import join, player_row
from tests.browser.support import button, check_accessible, dialog, from_menu, room_url
from tests.browser.watch.crowd import TV
from tests.support.clubs import WEEK, results
from tests.support.guests import open_party
from tests.support.process import eventually


def test_friends_fetch_nothing_of_clubs_until_the_finale_offers_one(pseudo_server, devices):
    party = open_party(pseudo_server, "loop-race", players=3)
    host = devices.seated(party, size=SMALL)
    expect(button(host, "Start")).to_be_visible()
    fetched = host.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [name for name in fetched if re.search("club|results", name)] == []

    play_evening(party)
    known = results(party)["table"]
    expect_table(host, known)
    expect(table_of(host).locator("small")).to_have_text([f"+{row['points']}" for row in known])
    check_screen(host)
    button(host, "Make it a club").click()
    button(dialog(host), "Make it a club").click()
    expect(dialog(host).get_by_role("alert")).to_have_text("Type a name for the club.")
    host.get_by_label("The club’s name").fill(CLUB)
    check_screen(host)
    host.keyboard.press("Enter")
    expect(host.get_by_role("heading", name=f"{CLUB}, season 1")).to_be_visible()

    play_evening(party, absent=party.guests[2:])
    known = results(party)["table"]
    expect_table(host, known)
    moved = [row for row in known if row["place"] != row["place_before"]]
    expect(table_of(host).get_by_role("img")).to_have_count(len(moved))
    expect(table_of(host).get_by_role("row").filter(has_text="Cy").locator("small")).to_be_empty()


def test_the_lobby_shows_who_is_here_and_start_names_who_is_missing(pseudo_server, devices):
    party = open_club(pseudo_server, players=4)
    host = devices.seated(party, size=SMALL)
    expect(bench_of(host).get_by_text("Not here yet")).to_have_count(3)
    check_screen(host)

    bo = devices.seated(party, party.guests[1], size=SMALL)
    expect(player_row(host, "Bo")).to_be_visible()
    button(host, "Deal in Cy").click()
    expect(host.get_by_text("Starting without Di.")).to_be_visible()

    button(bo, "Sit out").click()
    expect(bench_of(host).get_by_role("listitem").filter(has_text="Bo")).to_contain_text("Sitting out")
    button(host, "Start").click()
    expect(bo.get_by_text("You are sitting out.")).to_be_visible()
    eventually(lambda: party.view["racing"])
    button(bo, "Deal me in").click()
    eventually(lambda: [seat["name"] for seat in party.view["seats"] if seat["waiting"]] == ["Bo"])


def test_a_member_who_sits_out_cheers_and_picks_from_the_stands(server, devices):
    party = open_party(server, "loop-race", 3)
    party.host.do("name_club", name=CLUB)
    host, cy = (devices.seated(party, guest, size=SMALL) for guest in party.guests[::2])
    button(cy, "Sit out").click()
    cy.locator(".reactions button").first.click()
    expect(host.locator(".cheers")).to_be_attached()
    cy.locator(".picks-button").click()
    dialog(cy).get_by_role("textbox").fill("Cy")
    dialog(cy).locator(".ballot button").first.click()
    expect(cy.locator(".picks-button")).to_contain_text("Ann")
    expect(host.locator(".stands-bar")).to_have_count(0)


def test_a_week_later_the_link_shows_who_has_come_and_not_the_old_finale(pseudo_server, devices):
    party = open_club(pseudo_server, evenings=0)
    play_evening(party)
    bo = devices.seated(party, party.guests[1], size=SMALL)
    finale = bo.get_by_role("region", name="Final standings")
    expect(finale).to_be_visible()
    bo.clock.set_system_time(time.time() + WEEK)
    bo.reload()
    host = devices.seated(party)
    expect(bo.get_by_role("list", name="Here tonight").locator(".seat-name")).to_have_text(["Ann", "Bo"])
    expect(bo.get_by_text("Cy is not here yet.")).to_be_visible()
    check_screen(bo)
    button(bo, "Last final standings").click()
    expect(finale).to_be_visible()
    button(host, "Play again").click()
    expect(player_row(bo, "Bo")).to_be_visible()


def test_a_member_on_a_new_phone_picks_their_name_and_a_newcomer_joins(pseudo_server, devices):
    party = open_club(pseudo_server)
    host = devices.seated(party)
    phone = devices.open(room_url(party), SMALL)
    button(phone, "Ann").click()
    expect(phone.get_by_text("Ann is connected on another device.")).to_be_visible()
    check_screen(phone)
    button(phone, "Cy").click()
    button(phone, "That’s me: Cy").click()
    button(host, "Yes").click()
    expect(player_row(phone, "Cy")).to_contain_text("(you)")

    party.host.do("configure", options={"max_players": 2})
    newcomer = devices.open(room_url(party), SMALL)
    expect(newcomer.get_by_text("The grid is full. Join the club now")).to_be_visible()
    join(newcomer, "Di")
    expect(bench_of(newcomer).get_by_role("listitem").first).to_contain_text("Waiting for a seat")


def test_a_private_link_lasts_until_it_is_revoked(pseudo_server, devices):
    party = open_club(pseudo_server, evenings=0)
    bo = devices.seated(party, party.guests[1], size=SMALL)
    button(bo, "Club").click()
    button(bo, "My private link").click()
    button(bo, "Make my link").click()
    url = dialog(bo).get_by_role("textbox", name="Link").input_value()
    check_screen(bo)
    for _ in range(2):
        phone = devices.open(url, SMALL)
        expect(player_row(phone, "Bo")).to_contain_text("(you)")
    phone.goto("about:blank")
    phone.goto(url)
    expect(player_row(phone, "Bo")).to_contain_text("(you)")
    assert phone.evaluate(f"JSON.parse(localStorage['speedway:room:{party.code}']).tokens.length") == 1

    from_menu(phone, "Club")
    button(bo, "Revoke the link").click()
    bo.get_by_role("switch", name="Sign out its devices too").click()
    check_screen(bo)
    button(dialog(bo), "Revoke the link").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_text("Already a member?")).to_be_visible()
    late = devices.open(url, SMALL)
    expect(late.get_by_text("Already a member?")).to_be_visible()
    expect(player_row(bo, "Bo")).to_contain_text("(you)")

    button(bo, "My private link").click()
    button(bo, "Make my link").click()
    expect(button(bo, "Revoke the link")).to_be_visible()
    party.host.do("revoke_link", seat="s2")
    expect(button(bo, "Make my link")).to_be_visible()


def test_the_tv_has_the_table_between_evenings(pseudo_server, devices):
    party = open_club(pseudo_server)
    tv = devices.blank(TV)
    tv.clock.install()
    tv.goto(room_url(party, "/tv"))
    expect_table(tv, results(party)["table"])
    expect(tv.get_by_text(re.compile("(Bo and Cy|Cy and Bo) are not here yet"))).to_be_visible()
    check_screen(tv)

    play_evening(party)
    expect(tv.get_by_role("region", name="Final standings")).to_be_visible()
    expect_table(tv, results(party)["table"])
    check_accessible(tv)
    party.host.do("strike_evening", evening=1)
    expect_table(tv, results(party)["table"])
    tv.clock.run_for(20_000)
    expect(tv.get_by_role("heading", name="How it went")).to_be_visible()


def test_the_home_page_keeps_a_club_first_until_its_member_leaves(pseudo_server, devices):
    party = open_club(pseudo_server)
    page = devices.seated(party, party.guests[1], size=SMALL)
    expect(page.get_by_role("heading", name=CLUB)).to_be_visible()
    later = [{"code": f"BCDFG{letter}", "game": "loop-race", "names": ["Ann"]} for letter in "HJKLMN"]
    page.evaluate("(visits) => { localStorage['speedway:visits'] = JSON.stringify(visits) }", later)
    page.goto(pseudo_server.url)
    own = next(row for row in results(party)["table"] if row["name"] == "Bo")
    club = page.locator("#recent").get_by_role("link").first
    expect(club).to_contain_text(re.compile(rf"{CLUB}\s+You are {own['place']}\w\w of 3"))
    check_screen(page)

    club.click()
    expect(page.get_by_role("heading", name=CLUB)).to_be_visible()
    from_menu(page, "Leave the room")
    expect(dialog(page)).to_contain_text("Just going home?")
    check_screen(page)
    button(page, "Leave the club").click()
    expect(button(page, "Just watch")).to_be_visible()
    page.goto(pseudo_server.url)
    expect(page.get_by_role("heading", name="Your recent rooms")).to_be_visible()
    expect(page.get_by_role("list", name="Your clubs")).to_have_count(0)
