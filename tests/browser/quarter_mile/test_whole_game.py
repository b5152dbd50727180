import pytest
from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, green_light, lane, lanes_of, roll, status
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.support.guests import open_party, start_race
from tests.support.process import eventually

SHORT_BOARD = [1, 1, 2, 2, 2, 2, 2, 2, 2, 1, 1]


def play_race(party, take_turn):
    while (view := party.view)["racing"]:
        take_turn(view["table"]["to_act"])
        eventually(lambda: party.table["turn"] > view["table"]["turn"])


def test_two_players_and_a_spectator_play_an_evening(server, devices):
    party = open_party(server, trade_time=300, board=SHORT_BOARD)
    pages = {"s1": devices.seated(party), "s2": devices.seated(party, party.guests[1], size=PHONE)}
    host, watcher = pages["s1"], devices.watching(party)
    expect(host.get_by_text(party.view["commitment"][:12])).to_be_visible()
    host.get_by_label("Starting player").select_option("s2")
    button(host, "Start").click()
    for page in pages.values():
        expect(page.locator(".qm-fan .qm-card")).to_have_count(4)
        button(page, "Ready").click()
    expect(status(watcher)).to_contain_text("Bo’s roll")
    expect(status(pages["s2"])).to_contain_text("Your roll")
    expect(button(host, "Roll")).to_be_disabled()
    expect(button(watcher, "Roll")).to_have_count(0)

    play_race(party, lambda seat: button(pages[seat], "Roll").click())
    payouts = party.table["result"]["payouts"]
    for seat, page in (*pages.items(), (None, watcher)):
        for_all = "wins" if party.table["winner"] else "called off"
        headline = f"You win {payouts[seat]}!" if seat in payouts else for_all
        expect(
            page.get_by_role("region", name="Result").get_by_role("heading", name=headline)
        ).to_be_visible()
        expect(page.locator(".qm-pot > b:visible")).to_have_text(str(party.table["pot"]))
    check_accessible(pages["s2"])
    check_accessible(host)

    button(host, "Next race").click()
    expect(button(pages["s2"], "Ready")).to_be_enabled()
    assert party.table["starter"] == "s1"


def tab_to(page, name):
    target = button(page, name)
    expect(target).to_be_enabled()
    for _ in range(80):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {name}")


def test_a_race_by_keyboard_alone_is_told_to_a_screen_reader(server, devices):
    party = open_party(server, trade_time=300, board=SHORT_BOARD)
    page, rival = devices.seated(party), party.guests[1]

    def press(name):
        tab_to(page, name)
        page.keyboard.press("Enter")

    press("Start")
    press("Ready")
    eventually(lambda: party.table["ready"])
    rival.do("ready")
    play_race(party, lambda seat: press("Roll") if seat == "s1" else party.play_turn())
    expect(page.locator("#live")).to_contain_text("wins" if party.table["winner"] else "race is off")
    press("Next race")
    expect(button(page, "Ready")).to_be_focused()


def test_real_dice_are_tapped_in_and_a_slip_is_undone(server, devices):
    party = dealt(server)
    page = devices.seated(party, size=PHONE)
    button(page, "Face 6").click()
    button(page, "Clear").click()
    for face in (4, 4):
        button(page, f"Face {face}").click()
    expect(lane(page, 8)).to_have_accessible_name("Car 8 is pulled over, with ticket 1.")
    check_accessible(page)
    button(page, "Undo roll").click()
    expect(lane(page, 8)).not_to_contain_class("parked")
    assert party.table["pot"] == 0


def test_the_dice_land_before_the_car_moves_and_the_odds_change_last(server, devices):
    party = green_light(server)
    number = lanes_of(party, "s1")[0]
    page = devices.seated(party, motion=True)
    expect(lane(page, number)).to_be_visible()
    lane(page, number).evaluate("""(lane) => {
        window.seen = [];
        const odds = () => lane.querySelector(".qm-outlook").innerText;
        const before = odds();
        const look = () => [lane.matches(".rolled"), lane.querySelectorAll(".passed").length];
        new MutationObserver(() => seen.push([...look(), odds() !== before].join()))
            .observe(lane, {subtree: true, attributes: true, childList: true, characterData: true});
    }""")
    roll(party, number)
    expect(status(page)).to_contain_text("Bo’s roll")
    assert page.evaluate("[...new Set(seen)]") == ["true,0,false", "true,1,false", "false,1,true"]


def test_the_status_follows_the_winning_roll(server, devices):
    party = green_light(server, board=[1] * 11)
    number = lanes_of(party, "s1")[0]
    page = devices.seated(party, motion=True)
    status(page).evaluate("""(line) => {
        window.seen = [];
        new MutationObserver(() => seen.push(line.textContent.trim()))
            .observe(line, {subtree: true, childList: true, characterData: true});
    }""")
    roll(party, number)
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    car = f"Car {number}"
    assert page.evaluate("[...new Set(seen)].slice(-3)") == [
        f"Green light You roll {number}",
        f"{car} crosses the line",
        f"{car} wins",
    ]


def test_a_small_phone_shows_the_finish_above_the_result(server, devices):
    party = green_light(server, board=[1] * 11)
    roll(party, lanes_of(party, "s1")[0])
    page = devices.seated(party, size=PHONE)
    card = page.get_by_role("region", name="Result").bounding_box()
    numbers = lane(page, 7).locator(".qm-number").bounding_box()
    assert numbers["y"] + numbers["height"] <= card["y"] + 1
    expect(button(page, "Next race")).to_be_in_viewport(ratio=0.99)
    won = party.table["result"]["payouts"]["s1"]
    expect(page.get_by_role("heading", name=f"You win {won}!")).to_be_visible()
    expect(page.get_by_text("of 2 tonight")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("list", name="Podium")).to_be_in_viewport(ratio=0.99)
    check_fits(page)
    button(page, "Options").click()
    expect(dialog(page).get_by_role("switch", name="Live odds")).to_be_visible()
    check_accessible(page)


def test_borrowing_moneys_and_the_evening_are_shown(server, devices):
    party = green_light(server, stake=1)
    page = devices.seated(party)
    expect(page.locator('[data-holder="s1"]')).to_contain_text("owes 20")
    page.locator('[data-holder="s1"]').click()
    expect(dialog(page)).to_contain_text("4¼ Moneys")
    check_accessible(page)
    page.keyboard.press("Escape")
    winner = lanes_of(party, "s2")[0]
    while party.view["racing"]:
        roll(party, winner)
    button(page, "End the evening").click()
    button(dialog(page), "End the evening").click()
    expect(page.get_by_role("img", name="Purses, race by race. At the end: Ann 17, Bo 5.")).to_be_visible()
    expect(page.get_by_role("list", name="Awards")).to_contain_text("Big Payday Bo")
    check_accessible(page)


@pytest.mark.parametrize("players", [2, 3, 12])
def test_board_and_main_button_are_in_view_at_every_size(server, devices, players):
    party = start_race(server, players=players, board="marathon")
    page = devices.seated(party, party.guest(party.table["to_act"]), size=PHONE)
    for width, height in (PHONE, (640, 360), (768, 1024), (1024, 600), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for part in (lane(page, 2), lane(page, 12), button(page, "Roll"), button(page, "Trade")):
            expect(part).to_be_in_viewport(ratio=0.99)
        check_fits(page)
        if width in (360, 1920):
            check_accessible(page)
