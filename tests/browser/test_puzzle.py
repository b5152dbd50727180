"""The daily puzzle, from the home page to a shared result."""

import calendar
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.loop_race.driving import lit
from tests.browser.support import PHONE, button, check_accessible, check_fits, check_nothing_is_cut, dialog
from tests.browser.translated import check_translated

MONDAY = "2025-03-03"
NOT_NEW = {"puzzle-lessons": []}


def on_monday(devices, size=PHONE, **options):
    """Late in the evening, when it is already Tuesday in UTC."""
    page = devices.blank(size, timezone_id="America/Los_Angeles", **options)
    page.clock.set_fixed_time(datetime.fromisoformat(f"{MONDAY}T23:00-08:00"))
    return page


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def drive(page, nth):
    lit(page).nth(nth).click()
    button(page, "Confirm").click()


def take_the_hint(page):
    button(page, "Hint").click()
    expect(page.locator("#task")).to_contain_text("The way is marked")
    button(page, "Confirm").click()


def check(page):
    for each in (check_fits, check_nothing_is_cut, check_accessible):
        each(page)
    # The browser words the dates, in its own locale.
    check_translated(page, "Rookie", "Mon", "Mar", "Feb", *calendar.day_name)


def test_a_wrong_move_a_hint_and_a_result_to_share(pseudo_server, devices):
    server = pseudo_server
    kept = {"misses": 0, "hints": 0, "solved": "on-time"}
    earlier = {"2025-03-02": kept, "2025-03-01": kept | {"solved": "late"}, "2025-02-28": kept}
    page = on_monday(devices, memory=NOT_NEW | {"puzzles": earlier})
    page.goto(server.url)
    link(page, "Today’s puzzle").click()
    expect(page.locator("#task")).to_contain_text("Cross the line first in 2 moves, whatever the others do.")
    check(page)
    cars = page.locator(".loop-car")
    places = "(cars) => cars.map((car) => car.getAttribute('transform'))"
    start = cars.evaluate_all(places)

    drive(page, 0)
    expect(page.locator(".puzzle-verdict.refuted")).to_contain_text("Not quite")
    assert cars.evaluate_all(places) != start
    check(page)
    button(page, "Retry").click()
    expect(lit(page).first).to_have_attribute("aria-pressed", "false")
    assert cars.evaluate_all(places) == start

    take_the_hint(page)
    expect(page.locator("#task")).to_contain_text("One move to go")
    drive(page, 0)
    result = "Solved on try 2. One hint. Streak: 2 days."
    expect(page.locator(".puzzle-verdict")).to_contain_text(result)

    page.reload()
    button(page, "Share").click()
    title = "Schmorter Speedway puzzle, 3 March: win in 2 moves"
    shared = f"{title}\n🟥💡🟩🟩🏁\n{result}\n{server.url}/puzzle?date={MONDAY}"
    expect(dialog(page).get_by_role("textbox")).to_have_value(shared)
    button(page, "Copy").click()
    expect(page.get_by_role("alert").last).to_have_text("Result copied.")
    check(page)
    page.keyboard.press("Escape")

    button(page, "Earlier puzzles").click()
    expect(dialog(page).get_by_text("Solved")).to_have_count(4)
    check(page)
    button(page, "The week before").click()
    dialog(page).get_by_role("link", name="Sunday 23 Feb").click()
    expect(page.locator("#task")).to_contain_text("in 5 moves")


def test_a_newcomer_takes_the_lessons_by_keyboard(server, devices):
    page = on_monday(devices, (1280, 720), motion=True)
    page.goto(f"{server.url}/puzzle")
    link(dialog(page), "Start").press("Enter")
    # Counterclockwise, the pit is on the driver's left.
    for title, moves in {
        "Exact steps": ["Up Left", "Up Up", "Up"],
        "Blocking": ["Left", "Up Up"],
        "Boxing in": ["Left", "Up", "Up"],
    }.items():
        expect(heading(page, title)).to_be_visible()
        for made, keys in enumerate(moves):
            expect(page.get_by_role("img", name=f"Moves made: {made} of")).to_be_visible()
            expect(button(page, "Hint")).to_be_enabled()
            for key in keys.split():
                page.keyboard.press(f"Arrow{key}")
            page.keyboard.press("Enter")
        expect(page.locator("#live")).to_contain_text("Solved!")
        expect(page.locator(".puzzle-verdict .main-button")).to_be_focused()
        page.keyboard.press("Enter")
    expect(heading(page, "Daily puzzle")).to_be_visible()
    expect(lit(page).first).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_lost_request_a_cut_refutation_and_a_bad_day(server, devices):
    page = on_monday(devices, memory=NOT_NEW, motion=True)
    page.goto(f"{server.url}/puzzle?date=2025-02-30")
    expect(page.get_by_role("main")).to_contain_text("That is not a date.")

    page.goto(f"{server.url}/puzzle?date=2025-03-02")
    page.route("**/tries", lambda route: route.abort(), times=1)
    drive(page, 0)
    expect(page.get_by_role("alert").last).to_contain_text("not answering")
    button(page, "Confirm").click()
    button(page, "Retry").click()
    take_the_hint(page)
    expect(page.locator("#task")).to_contain_text("4 moves to go")
    expect(lit(page).first).to_be_visible()
    kept = page.evaluate("JSON.parse(localStorage['speedway:puzzles'])['2025-03-02']")
    assert (kept["misses"], kept["hints"]) == (1, 1)


def test_a_reload_loses_no_move_and_counts_no_hint_twice(server, devices):
    page = on_monday(devices, memory=NOT_NEW)
    page.goto(f"{server.url}/puzzle")
    button(page, "Hint").click()
    expect(page.locator("#task")).to_contain_text("The way is marked")
    page.reload()
    take_the_hint(page)
    expect(page.locator("#task")).to_contain_text("One move to go")
    page.reload()
    expect(page.locator("#task")).to_contain_text("One move to go")
    drive(page, 0)
    expect(page.locator(".puzzle-verdict")).to_contain_text("One hint.")
    assert page.evaluate("JSON.parse(localStorage['speedway:puzzles'])") == {
        MONDAY: {"misses": 0, "hints": 1, "solved": "on-time"}
    }
