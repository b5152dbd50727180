"""A second tap never lands on something that the player has not seen."""

import pytest
from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until
from tests.browser.quarter_mile import strip
from tests.browser.room.steps import dealt, names
from tests.browser.support import button, dialog, from_menu
from tests.browser.taps.fingers import GAPS_MS, middle, settled, tap, tap_at
from tests.support.guests import open_party, start_race

each_gap = pytest.mark.parametrize("gap", GAPS_MS)


@each_gap
def test_roll_rolls_once_for_a_player_who_is_due_again(server, phone, gap):
    party = dealt(server)
    page = phone(party)
    tap(button(page, "Roll"), 2, gap)
    settled(page, party)
    assert len(party.events("rolled")) == 1


def test_a_player_who_keeps_tapping_roll_keeps_rolling(server, phone):
    party = dealt(server)
    page = phone(party)
    tap(button(page, "Roll"), 10, 250)
    settled(page, party)
    assert len(party.events("rolled")) >= 2


def test_a_key_that_is_held_down_rolls_once(server, phone):
    party = dealt(server)
    page = phone(party)
    button(page, "Roll").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
        expect(button(page, "Roll")).to_be_enabled()
    settled(page, party)
    assert len(party.events("rolled")) == 1


@each_gap
def test_an_offer_is_sent_once_and_nothing_beneath_is_pressed(server, phone, gap):
    party = start_race(server, trade_time=300)
    page = phone(party, motion=True)
    button(page, "Trade").click()
    for seat in ("s1", "s2"):
        strip.pick(page, party.table["hands"][seat][0]).click()
    tap(button(page, "Send offer"), 2, gap)
    settled(page, party)
    assert (len(party.table["offers"]), party.table["ready"]) == (1, [])


def test_on_a_slow_link_a_late_second_tap_sends_nothing(server, phone):
    party = start_race(server, trade_time=300)
    page = phone(party)
    button(page, "Trade").click()
    strip.pick(page, party.table["hands"]["s1"][0]).click()
    page.evaluate("() => { window.held = []; sockets.at(-1).send = (text) => held.push(text) }")
    for _ in range(2):
        button(dialog(page), "Lend").click()
    page.evaluate("() => { delete sockets.at(-1).send; held.forEach((text) => sockets.at(-1).send(text)) }")
    settled(page, party)
    assert len(party.table["offers"]) == 1


@each_gap
def test_decline_leaves_the_next_offer(server, phone, gap):
    party = start_race(server, trade_time=300)
    for card in party.table["hands"]["s2"][:2]:
        party.guests[1].do("offer", to="s1", give={"cards": [card]})
    page = phone(party, motion=True)
    tap(button(page, "Decline"), 2, gap)
    settled(page, party)
    assert len(party.table["offers"]) == 1


@each_gap
def test_a_bots_cross_removes_one_bot(server, phone, gap):
    party = open_party(server, players=1)
    for _ in range(3):
        party.host.do("add_bot")
    before = names(party)
    page = phone(party, motion=True)
    tap(button(page, f"Remove {before[1]}"), 2, gap)
    settled(page, party)
    assert names(party) == [before[0], *before[2:]]


def test_a_dialog_that_is_slow_to_come_opens_once(server, phone):
    party = start_race(server, board="sprint")
    party.play_race()
    page, held = phone(party), []
    page.route("**/fair-dice.css", lambda route: held.append(route))
    for _ in range(2):
        button(page, "Check the dice").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(dialog(page)).to_contain_text("The dice were fair")
    expect(page.locator("dialog")).to_have_count(1)


@each_gap
def test_a_dialog_outlasts_the_double_tap_that_opens_it(server, phone, gap):
    party = dealt(server)
    page = phone(party, motion=True)
    tap(button(page, "Menu"), 2, gap)
    settled(page, party)
    expect(dialog(page)).to_contain_text("Invite friends")
    tap_at(page, (330, 5))
    expect(page.locator("dialog")).to_have_count(0)


@each_gap
def test_a_removal_does_not_confirm_itself(server, phone, gap):
    party = open_party(server)
    page = phone(party, motion=True)
    button(page, "Seat of Bo").click()
    _, y = middle(button(page, "Remove from the room"))
    tap_at(page, (270, y), 2, gap)
    settled(page, party)
    assert page.evaluate("(y) => document.elementFromPoint(270, y).textContent", y) == "Remove"
    assert names(party) == ["Ann", "Bo"]


def one_roll_from_home(server, **options):
    """Any roll that moves a car now wins, and the host has the dice for all of them."""
    party = open_party(server, board=[1] * 11, paul=False, players=3, **options)
    party.host.do("start", starter="s1")
    while party.table["stage"] != "racing":
        party.play_turn()
    for guest in party.guests[1:]:
        guest.do("auto_roll", on=True)
    return party


@pytest.mark.parametrize(("gap", "motion"), [(150, True), (250, False), (700, True)])
def test_the_result_stays_however_long_the_host_taps_on(server, phone, gap, motion):
    party = one_roll_from_home(server, pace=0)
    page = phone(party, motion=motion)
    x, y = middle(button(page, "Roll"))
    tap_at(page, (x + 40, y), 9000 // gap, gap)
    party.play_race()
    expect(button(page, "Next race")).to_be_visible()
    settled(page, party)
    assert len(party.events("race_started")) == 1
    assert "Next race" in page.evaluate(
        "([x, y]) => document.elementFromPoint(x, y).textContent", [x + 40, y]
    )
    # Otherwise the others could roll the next race to its own result before anyone looks.
    for guest in party.guests[1:]:
        guest.do("auto_roll", on=False)
    settled(page, party)
    tap_at(page, (x + 40, y))
    expect(page.locator(".qm-result")).to_have_count(0)
    assert len(party.events("race_started")) == 2


@pytest.mark.parametrize(("times", "gap"), [(2, 120), (2, 700), (12, 250)])
def test_final_standings_does_not_press_play_again(server, phone, times, gap):
    party = start_race(server, "loop-race", rows=12, races=1, cars_per_player=1)
    page = phone(party, motion=True)
    party.play_race()
    tap(button(page, "Final standings"), times, gap)
    settled(page, party)
    expect(button(page, "Play again")).to_be_visible()
    assert party.view["phase"] == "finished"


@each_gap
def test_clear_does_not_go_on_to_undo(server, phone, gap):
    party = strip.green_light(server)
    page = phone(party, motion=True)
    expect(button(page, "Undo roll")).to_be_enabled()
    button(page, "Face 3").click()
    tap(button(page, "Clear"), 2, gap)
    settled(page, party)
    assert party.events("roll_undone") == []
    expect(page.locator("dialog")).to_have_count(0)


def test_steppers_and_dice_faces_count_quick_taps(server, phone):
    party = strip.dealt(server)
    page = phone(party, motion=True)
    tap(button(page, "Face 3"), 2, 120)
    settled(page, party)
    assert party.table["last_roll"]["dice"] == [3, 3]
    button(page, "Trade").click()
    tap(button(page, "Schmorters you give: more"), 5, 120)
    expect(page.get_by_role("textbox", name="Schmorters you give")).to_have_value("5")
    page.keyboard.press("Escape")
    from_menu(page, "Options")
    tap(button(page, "Turn clock: more"), 3, 120)
    settled(page, party)
    assert party.view["options"]["clock"] == 20


def test_two_quick_taps_on_a_lit_spot_drive_there(server, phone):
    party = start_race(server, "loop-race")
    table = play_until(party, has_a_choice)
    page = phone(party, party.guest(table["to_act"]), motion=True)
    tap(lit(page).first, 2, 120)
    settled(page, party)
    assert party.table["turn"] == table["turn"] + 1


def test_a_slow_double_tap_on_start_does_not_skip_the_trading(server, phone):
    party = open_party(server, trade_time=300)
    page = phone(party, motion=True)
    tap(button(page, "Start"), 2, 700)
    settled(page, party)
    assert (party.table["stage"], party.table["ready"]) == ("trading", [])


def test_a_slow_double_tap_on_play_again_does_not_start_the_race(server, phone):
    party = start_race(server, "loop-race", rows=12, races=1, cars_per_player=1)
    page = phone(party, motion=True)
    party.play_race()
    button(page, "Final standings").click()
    tap(button(page, "Play again"), 2, 700)
    settled(page, party)
    assert party.view["phase"] == "lobby"
