from playwright.sync_api import expect

from tests.browser.room.steps import dealt, expect_seated_as, join, names, player_row, seat_menu, spoken
from tests.browser.support import PHONE, button, dialog, from_menu, room_url
from tests.support.guests import open_party
from tests.support.process import eventually


def test_a_kicked_player_is_told_and_can_watch(server, devices):
    party = dealt(server, players=3)
    host, guest = devices.seated(party), devices.seated(party, party.guests[1], size=PHONE)
    seat_menu(host, "Bo", "Remove from the room")
    button(host, "Remove").click()
    expect(guest.locator(".toast")).to_contain_text("taken your seat away")
    button(guest, "Just watch").click()
    expect(guest.get_by_text("You are watching")).to_be_visible()
    expect(dialog(host)).to_contain_text("1 watching")


def test_a_token_that_died_while_the_page_was_shut_leads_back_to_joining(server, devices):
    party = open_party(server)
    party.host.do("kick", seat="s2")
    page = devices.open(room_url(party), memory={f"room:{party.code}": {"tokens": [party.guests[1].token]}})
    expect(page.locator(".toast")).to_contain_text("Your seat here is gone")
    button(page, "Take a new seat").click()
    join(page, "Bo")
    expect(player_row(page, "Bo")).to_contain_text("(you)")


def test_the_host_role_moves_by_hand_and_when_the_host_leaves(server, devices):
    party = open_party(server)
    ann, bo = devices.seated(party), devices.seated(party, party.guests[1])
    button(ann, "Seat of Bo").click()
    button(ann, "Make host").click()
    expect(button(bo, "Start")).to_be_visible()
    expect(ann.get_by_text("Waiting for Bo")).to_be_visible()

    from_menu(bo, "Leave the room")
    button(bo, "Leave").click()
    expect(button(ann, "Add bot")).to_be_visible()
    expect(button(bo, "Join")).to_be_visible()
    expect(bo.locator(".toast")).to_be_hidden()
    assert names(party) == ["Ann"]


def test_an_absent_host_is_replaced_until_they_return(new_server, devices):
    party = open_party(new_server("--host-seconds", "0.3"))
    bo = devices.seated(party, party.guests[1])
    expect(button(bo, "Start")).to_be_visible()
    expect(button(devices.seated(party), "Start")).to_be_visible()
    expect(button(bo, "Start")).to_be_hidden()


def test_a_locked_room_takes_nobody_new(server, devices):
    party = open_party(server)
    host, guest = devices.seated(party), devices.open(room_url(party))
    from_menu(host, "Lock the room")
    expect(guest.get_by_text("The host has locked this room")).to_be_visible()
    expect(button(guest, "Join")).to_be_hidden()
    from_menu(host, "Unlock the room")
    join(guest, "Robin")
    expect(player_row(host, "Robin")).to_be_visible()


def test_a_player_walks_off_with_the_dice(server, devices):
    party = dealt(server, starter=1, pace=10)
    host = devices.seated(party, size=PHONE)
    expect(host.get_by_text("Bo is away.")).to_be_visible()
    button(host, "Play this turn").click()
    expect(spoken(host)).to_contain_text("The host played that turn for Bo")
    button(host, "Send a bot").click()
    eventually(lambda: party.view["seats"][1]["stand_in"])
    party.host.do("pause")

    bo = devices.seated(party, party.guests[1], size=PHONE)
    assert not party.view["seats"][1]["stand_in"]
    party.host.do("stand_in", seat="s2")
    button(bo, "I’m back").click()
    expect(spoken(bo)).to_contain_text("Bo is back at the wheel")
    from_menu(host, "Play this turn for Bo")
    eventually(lambda: [turn["by"] for turn in party.events("turn_taken")].count("host") == 2)


def test_countdowns_agree_whatever_the_device_thinks_the_time_is(server, devices):
    party = dealt(server, clock=60)
    right = devices.seated(party)
    wrong = devices.blank(memory={f"room:{party.code}": {"tokens": [party.guests[1].token]}})
    wrong.add_init_script("const now = Date.now; Date.now = () => now() + 300_000")
    wrong.goto(room_url(party))

    def seconds(page):
        return int(page.get_by_role("timer").first.text_content())

    eventually(lambda: 0 < seconds(right) < 60 and abs(seconds(right) - seconds(wrong)) <= 1)
    assert party.events("turn_taken") == []

    from_menu(right, "Pause")
    expect(wrong.locator(".callout")).to_contain_text("Paused")
    expect(wrong.get_by_role("timer")).to_have_count(0)
    button(right, "Resume").click()
    expect(wrong.get_by_role("timer").first).to_be_visible()


def test_roll_for_me(server, devices):
    party = dealt(server, pace=0)
    page = devices.seated(party)
    button(page, "Menu").click()
    page.get_by_role("switch", name="Roll for me").click()
    eventually(lambda: party.table["to_act"] == "s2" or not party.view["racing"])
    expect(page.get_by_role("switch", name="Roll for me")).to_be_checked()
    assert {turn["by"] for turn in party.events("turn_taken")} == {"auto_roll"}


def test_another_race_the_end_of_the_evening_and_the_other_game_keep_the_room(server, devices):
    party = dealt(server, board=[1] * 11)
    host, guest, fan = devices.seated(party), devices.seated(party, party.guests[1]), devices.watching(party)
    party.play_race()
    expect(guest.get_by_text("Waiting for Ann")).to_be_visible()
    button(host, "Next race").click()
    eventually(lambda: party.view["racing"])

    from_menu(host, "End the evening")
    button(dialog(host), "End the evening").click()
    expect(fan.locator("body")).to_have_attribute("data-screen", "finale")
    button(host, "Switch to Loop Race").click()
    for page in (host, guest, fan):
        expect(page.get_by_role("heading", level=1)).to_have_text("Loop Race")
    expect_seated_as(guest, "Bo")
    expect(fan.get_by_text("You are watching")).to_be_visible()


def test_the_last_race_shows_its_result_before_the_final_standings(server, devices):
    party = open_party(server, "loop-race", races=1, rows=12, cars_per_player=1)
    page = devices.seated(party, size=PHONE)
    button(page, "Start").click()
    eventually(lambda: party.view["racing"])
    party.play_race()
    button(page, "Final standings").click()
    button(page, "Play again").click()
    expect(button(page, "Start")).to_be_visible()
