"""Where a race night and a club meet."""

import time

from playwright.sync_api import expect

from tests.browser.club.evenings import CLUB, SMALL, check_screen, expect_table, table_of
from tests.browser.support import button, dialog, from_menu
from tests.browser.watch.crowd import TV
from tests.browser.watch.night import switch_on, wind_to
from tests.support.clubs import WEEK, results
from tests.support.fans import join_stands, night, open_betting, run_race


def after_an_evening(server):
    party = night(server, players=3, rotate=True, queue=True, trade_time=0)
    party.host.do("name_club", name=CLUB)
    fan = join_stands(party, "Di")
    open_betting(party)
    fan.bet({"7": 10})
    run_race(party, 7)
    party.host.do("finish")
    return party, fan


def test_a_week_later_a_fan_sees_who_has_come_and_not_the_old_champion(pseudo_server, devices):
    party, fan = after_an_evening(pseudo_server)
    page = devices.watching(party, SMALL, memory={f"fan:{party.code}": {"token": fan.token}})
    champion = page.get_by_role("heading", name="You are the champion of the stands!")
    expect(champion).to_be_visible()
    page.clock.set_system_time(time.time() + WEEK)
    page.reload()
    expect(page.get_by_role("heading", name="Here tonight")).to_be_visible()
    expect_table(page, results(party)["table"])
    expect(page.locator(".purse-bar")).to_have_count(0)
    expect(button(page, "I want to drive")).to_be_visible()
    check_screen(page, "Di")
    page.screenshot(path="/tmp/s-fanweek.png")
    party.host.do("new_game", game="quarter-mile")
    expect(page.get_by_text("You have 100 schmorters")).to_be_visible()


def test_a_fans_tab_that_stays_open_all_week_moves_on_too(server, devices):
    party, fan = after_an_evening(server)
    party.host.do("new_game", game="quarter-mile")
    page = devices.watching(party, SMALL, memory={f"fan:{party.code}": {"token": fan.token}})
    expect(page.get_by_text("You have 100 schmorters")).to_be_visible()
    for guest in party.guests:
        guest.do("sit_out", on=False)
    open_betting(party)
    run_race(party, 7)
    party.host.do("finish")
    expect(page.get_by_role("heading", name="Car 7 wins")).to_be_visible()
    page.clock.set_system_time(time.time() + WEEK)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("heading", name="Here tonight")).to_be_visible()


def test_dialogs_close_for_a_member_who_is_merged_and_a_host_who_is_relieved(server, devices):
    party, _ = after_an_evening(server)
    cy = devices.seated(party, party.guests[2], size=SMALL)
    from_menu(cy, "Club")
    party.host.do("merge_members", seat="s3", into="s2")
    expect(cy.get_by_role("dialog")).to_have_count(0)

    party.host.do("make_host", seat="s2")
    button(cy, "People").tap()
    button(dialog(cy), "Remove Di").tap()
    expect(cy.locator("dialog")).to_have_count(2)
    party.host.do("take_charge")
    expect(cy.locator("dialog")).to_have_count(0)


def test_the_tv_has_the_table_at_the_finale_a_week_later_and_between_arrivals(pseudo_server, devices):
    party, _ = after_an_evening(pseudo_server)
    rows = results(party)["table"]
    tv = switch_on(devices, party, TV)
    wind_to(tv, "finale")
    expect_table(tv, rows)

    tv.clock.set_system_time(time.time() + WEEK)
    wind_to(tv, "lobby")
    check_screen(tv, f"speedway.test:{party.server.port}")

    party.host.do("new_game", game="quarter-mile")
    wind_to(tv, "joining")
    expect(tv.locator(".show-bill h2")).to_have_text(CLUB)
    expect(table_of(tv)).to_have_count(0)
    wind_to(tv, "lobby")
    expect_table(tv, rows)


def test_a_member_who_is_removed_from_people_keeps_their_name_in_the_table(server, devices):
    party, _ = after_an_evening(server)
    host = devices.seated(party, size=SMALL)
    button(host, "People").tap()
    button(dialog(host), "Remove Cy").tap()
    button(dialog(host), "Remove").tap()
    expect(dialog(host).get_by_role("list", name="People")).not_to_contain_text("Driver")
    assert "Cy" in [row["name"] for row in results(party)["table"]]
