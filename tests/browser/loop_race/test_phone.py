"""Finding one's car and hitting a spot, on a small screen."""

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until, reaches
from tests.browser.support import PHONE, button, check_accessible
from tests.support.guests import open_party, start_race
from tests.support.process import eventually

_NUMBERS_UNDER_THE_FLAG = """() => {
    const flag = document.querySelector(".loop-flag rect").getBoundingClientRect();
    return [...document.querySelectorAll(".loop-car .loop-number")].filter((number) => {
        const {x, y, width, height} = number.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        return flag.left < across && across < flag.right && flag.top < down && down < flag.bottom;
    }).length;
}"""


def test_a_shared_phone_shows_the_tower_beside_the_next_move(server, devices):
    party = start_race(server, "loop-race")
    page = devices.seated(party, *party.guests, size=PHONE)
    party.host.do("chat", text="No cutting corners")
    for part in (page.locator(".loop-latest", has_text="No cutting corners"), button(page, "Confirm")):
        expect(part).to_be_in_viewport(ratio=0.99)
    check_accessible(page)


def test_a_lit_spot_takes_a_tap_from_22_px_away_on_the_smallest_phone(server, devices):
    party = start_race(server, "loop-race", 4)
    table = play_until(party, has_a_choice)
    page = devices.seated(party, party.guest(table["to_act"]), size=PHONE)
    button(page, "Got it").click()
    expect(lit(page)).to_have_count(len(table["moves"]))
    for spot in lit(page).all():
        middle = spot.locator("circle").last.bounding_box()
        x, y = middle["x"] + middle["width"] / 2, middle["y"] + middle["height"] / 2
        for right, down in ((22, 0), (-22, 0), (0, 22), (0, -22)):
            page.touchscreen.tap(min(max(x + right, 1), PHONE[0] - 1), y + down)
            expect(spot).to_have_attribute("aria-pressed", "true")
            page.keyboard.press("Escape")


def test_the_largest_field_zooms_in_on_a_phone_and_out_on_request(server, devices):
    party = start_race(server, "loop-race", 12, rows=60, lanes=6)
    table = play_until(party, has_a_choice)
    page = devices.seated(party, party.guest(table["to_act"]), size=PHONE)
    expect(lit(page).first).to_be_in_viewport()
    box = lit(page).first.bounding_box()
    assert min(box["width"], box["height"]) >= 24
    page.locator(".loop-scroller").evaluate("(box) => box.scrollTo(0, 0)")
    expect(lit(page).first).not_to_be_in_viewport()
    button(page, "Back to the action").click()
    expect(lit(page).first).to_be_in_viewport()
    assert button(page, "Zoom out").bounding_box()["height"] == 44
    while button(page, "Zoom out").is_visible():
        button(page, "Zoom out").click()
    expect(page.locator(".loop-asphalt")).to_be_in_viewport(ratio=1)


def test_two_fingers_zoom_and_a_mouse_drags_without_picking_a_spot(server, devices):
    party = start_race(server, "loop-race")
    page = devices.seated(party, *party.guests, size=PHONE)
    road = page.locator(".loop-asphalt")
    expect(road).to_be_in_viewport(ratio=1)
    touch = page.context.new_cdp_session(page)
    for kind, apart in [("touchStart", 30), ("touchMove", 50), ("touchMove", 70), ("touchMove", 90)]:
        fingers = [{"x": 180, "y": 330 - apart}, {"x": 180, "y": 330 + apart}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button(page, "Zoom out")).to_be_visible()
    lit(page).first.hover()
    before, spot = road.bounding_box(), lit(page).first.bounding_box()
    page.mouse.down()
    page.mouse.move(spot["x"] + spot["width"] / 2, spot["y"] - 20, steps=3)
    page.mouse.up()
    assert road.bounding_box()["y"] < before["y"]
    expect(button(page, "Confirm")).to_have_attribute("aria-disabled", "true")


def test_the_flag_names_the_driver_and_hides_no_cars_number(server, devices):
    party = start_race(server, "loop-race", 6)
    play_until(party, lambda table: table["stage"] == "racing")
    page = devices.watching(party, PHONE)
    names = {seat["id"]: seat["name"] for seat in party.view["seats"]}
    for _ in range(24):
        reaches(page, table := party.table)
        expect(page.locator(".loop-flag")).to_have_text(
            "Boxed in" if table["boxed"] else names[table["to_act"]]
        )
        assert page.evaluate(_NUMBERS_UNDER_THE_FLAG) == 0
        party.play_turn()


def test_each_phone_counts_its_own_lap_and_marks_its_own_car(server, devices):
    party = start_race(server, "loop-race", 2, rows=12, laps=2, cars_per_player=1)
    table = play_until(party, lambda table: {car["laps_done"] for car in table["cars"]} == {0, 1})
    for car in table["cars"]:
        page = devices.seated(party, party.guest(car["seat"]), size=PHONE)
        expect(page.locator(".loop-pit > .display")).to_have_text(f"Lap {car['laps_done'] + 1}/2")
        expect(page.locator(".loop-car .ours")).to_have_text(str(car["number"]))


def test_a_picked_spot_goes_in_before_the_clock_runs_out(server, devices):
    party = open_party(server, "loop-race", cars_per_player=1, clock=600)
    party.host.do("start")
    page = devices.blank(PHONE, memory={f"room:{party.code}": {"tokens": [g.token for g in party.guests]}})
    page.clock.install()
    page.goto(f"{server.url}/r/{party.code}")
    last = party.table["spots"][-1]
    lit(page).last.click()
    expect(button(page, "Confirm")).to_be_enabled()
    assert party.events("car_placed") == []
    page.clock.fast_forward(599_000)
    placed = eventually(lambda: party.events("car_placed"))[0]
    assert (placed["distance"], placed["lane"]) == (last["distance"], last["lane"])
