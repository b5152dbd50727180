"""A guest's phone on a race night: a purse, a bet in two taps, the winnings, and a turn at the wheel."""

import re

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.browser.translated import check_translated
from tests.support.fans import as_fan, join_stands, night, open_betting, purses, roll, run_race
from tests.support.guests import open_party


def arrive(devices, party, name, **options):
    page = devices.open(room_url(party), PHONE, **options)
    expect(page.get_by_text("Everyone gets a purse")).to_be_visible()
    page.get_by_label("Your name").fill(name)
    button(page, "Join").tap()
    return page


def runner(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name} "))


def leave_queue(page):
    button(page, "Leave the queue").tap()
    button(dialog(page), "Leave the queue").tap()


def look(page, *typed):
    check_fits(page)
    check_accessible(page)
    check_translated(page, *typed)


def test_a_guest_bets_wins_and_asks_to_drive(pseudo_server, devices):
    party = night(pseudo_server, rotate=True, queue=True, max_players=2, trade_time=0)
    page = arrive(devices, party, "Cy", motion=True)
    expect(page.get_by_text("You have 100 schmorters")).to_be_visible()
    look(page, "Cy")

    rival = join_stands(party, "Di")
    open_betting(party)
    rival.bet({"7": 10, "4": 20})
    expect(runner(page, "Car 7")).to_contain_text("Pays ×3")
    runner(page, "Car 7").tap()
    button(page, "Bet 25").dblclick()
    expect(page.get_by_text("You have 25 on Car 7. The pool is 55.")).to_be_visible()
    button(page, "One more").tap()
    runner(page, "Car 9").tap()
    button(page, "All").tap()
    expect(page.get_by_text("You have 74 on Car 9. The pool is 130.")).to_be_visible()
    # 130 / 74 is 1.757, and a price never promises too much.
    expect(runner(page, "Car 9")).to_contain_text("Pays ×1.7")
    page.reload()
    expect(runner(page, "Car 9")).to_contain_text("74")
    runner(page, "Car 4").tap()
    button(page, "Bet 5").tap(force=True)
    expect(page.get_by_role("alert").filter(has_text="Your whole purse is on other runners")).to_be_visible()
    look(page, "Cy")

    party.host.do("close_bets")
    roll(party, 7)
    expect(page.locator(".backed").first).to_contain_text("1st")
    look(page, "Cy", "Bo")
    run_race(party, 7)
    expect(page.get_by_role("heading", name="You win 93!")).to_be_visible()
    expect(page.locator(".fan-verdict")).to_contain_text("You had 26 of the 36 on Car 7")
    expect(page.locator(".fan-who")).to_contain_text("2nd of 2")
    look(page, "Cy", "Di")

    button(page, "I want to drive").dblclick()
    expect(button(page, "Leave the queue")).to_be_visible()
    assert [seat["name"] for seat in party.view["queue"]] == ["Cy"]
    button(page, "Leave the queue").tap()
    button(dialog(page), "Cancel").tap()
    assert [seat["name"] for seat in party.view["queue"]] == ["Cy"]
    leave_queue(page)
    button(page, "I want to drive").tap()
    # Until then the phone is changing sockets, and would be passed over as away.
    expect(button(page, "Leave the queue")).to_be_enabled()
    open_betting(party)
    run_race(party, 9)
    expect(page.get_by_text("You have a seat").first).to_be_visible()
    expect(page.get_by_role("heading", name="Car 9 wins")).to_be_visible()
    expect(page.locator(".fan-who")).to_contain_text("2nd of 2")
    assert purses(party)["Cy"] == 93
    assert len(purses(party)) == 4, purses(party)

    party.host.do("finish")
    expect(page.get_by_role("heading", name="Di is the champion of the stands")).to_be_visible()
    look(page, "Cy", "Di")


def test_a_driver_backs_themselves_over_the_board_and_then_drives(server, devices):
    party = open_party(server, game="loop-race", bet_time=600, cars_per_player=1)
    page = devices.seated(party, party.guests[1], size=PHONE)
    open_betting(party)
    expect(dialog(page).locator(".runner")).to_have_count(1)
    button(dialog(page), "Bet 50").tap()
    expect(page.get_by_text("You have 50 on Bo.").first).to_be_visible()
    check_fits(page)
    button(page, "Close").tap()
    expect(page.get_by_role("heading", name="Place your bets")).to_be_visible()
    button(page, "Place your bets").tap()
    party.host.do("pause", paused=True)
    expect(dialog(page)).to_contain_text("Paused")
    party.host.do("pause", paused=False)
    party.host.do("close_bets")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".purse-bar")).to_have_count(0)
    from_menu(page, "From the tower")
    expect(dialog(page).get_by_text("Green light!")).to_have_count(1)
    assert purses(party)["Bo"] == 50


def test_a_guest_waits_at_the_door_and_once_removed_stays_out(server, devices):
    party = night(server, rotate=True)
    party.host.do("configure", options={"door": "ask"})
    page = arrive(devices, party, "Cy")
    expect(page.locator(".knock")).to_be_visible()
    party.host.do("configure", options={"door": "open"})
    expect(page.get_by_text("You have 100 schmorters")).to_be_visible()
    [fan] = [fan for fan in party.get("/stands").json()["fans"] if fan["name"] == "Cy"]
    party.host.do("remove_fan", fan=fan["id"])
    expect(page.locator(".fan")).to_have_count(0)
    page.reload()
    expect(page.locator(".knock")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_count(0)


def test_a_member_who_leaves_the_queue_stays_in_the_club(server, devices):
    party = night(server, rotate=True, queue=True, max_players=2)
    party.host.do("name_club", name="Thursdays")
    page = arrive(devices, party, "Cy")
    button(page, "I want to drive").tap()
    leave_queue(page)
    expect(page.get_by_text("You are sitting out.").first).to_be_visible()
    assert [seat["name"] for seat in party.view["club"]["bench"]] == ["Cy"]


def test_a_fan_who_gets_a_free_seat_between_races_is_told(server, devices):
    party = night(server, rotate=True, queue=True)
    page = arrive(devices, party, "Cy")
    open_betting(party)
    run_race(party, 7)
    expect(page.get_by_role("heading", name="Car 7 wins")).to_be_visible()
    button(page, "I want to drive").tap()
    expect(page.get_by_text("You are in from the next race")).to_be_visible()


def test_a_driver_is_told_that_they_are_the_champion_of_the_stands(server, devices):
    party = night(server)
    open_betting(party)
    as_fan(party.guests[1]).bet({"7": 10})
    as_fan(party.host).bet({"4": 10})
    run_race(party, 7)
    party.host.do("finish")
    page = devices.seated(party, party.guests[1], size=(320, 640))
    expect(button(page, "You are the champion of the stands!")).to_be_visible()
    check_fits(page)


def test_a_name_given_before_the_betting_screens_have_come_still_gets_a_purse(server, devices):
    party = night(server, rotate=True, queue=True)
    page, held = devices.blank(PHONE), []
    page.route(re.compile(r"/guest[-.][^/]*js"), lambda route: held.append(route))
    page.goto(room_url(party))
    page.get_by_label("Your name").fill("Ghost Racer")
    button(page, "Join").tap()
    expect(button(page, "Join")).to_be_disabled()
    [route] = held
    route.continue_()
    expect(page.get_by_text("You have 100 schmorters")).to_be_visible()
    expect(page.get_by_role("alert").filter(has_text="so you are Ghost Racer\u00a02")).to_be_visible()
    assert [seat["name"] for seat in party.view["seats"]] == ["Ann", "Bo"]


def test_a_removed_drivers_sheet_closes(server, devices):
    party = night(server, players=3)
    page = devices.seated(party, party.guests[2], size=PHONE)
    open_betting(party)
    expect(runner(dialog(page), "Car 7")).to_be_visible()
    party.host.do("kick", seat="s3")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_call_to_a_seat_fits_in_german_and_ends_with_the_evening(server, devices):
    party = night(server, players=2, rotate=True, queue=True, max_players=2, trade_time=0)
    keys = {f"room:{party.code}": {"tokens": [party.join("Cy").token]}}
    page = devices.open(room_url(party), (320, 568), memory=keys, locale="de")
    expect(button(page, "Nicht mehr warten")).to_be_visible()
    open_betting(party)
    run_race(party, 7)
    call = page.locator("#nudge")
    expect(call).to_have_text("Ein Platz für dich")
    assert call.evaluate("(bar) => bar.scrollWidth <= bar.clientWidth")
    party.host.do("finish")
    expect(call).to_be_hidden()
    expect(page.locator(".your-turn")).to_have_count(0)


def test_the_question_about_the_queue_goes_when_betting_opens_or_a_seat_comes(server, devices):
    party = night(server, rotate=True, queue=True, max_players=2, trade_time=0)
    page = devices.seated(party, party.join("Cy"), size=PHONE)
    for move_on in (lambda: open_betting(party), lambda: run_race(party, 7)):
        button(page, "Leave the queue").tap()
        expect(dialog(page)).to_contain_text("Give up your place")
        move_on()
        expect(page.get_by_role("dialog")).to_have_count(0)
        party.host.attempt("close_bets")
    assert "Cy" in [seat["name"] for seat in party.view["seats"]]
