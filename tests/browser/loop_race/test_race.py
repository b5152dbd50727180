"""Racing through the page."""

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until, reaches, take_turn
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.support.guests import open_party, start_race

SHORT = {"rows": 12, "cars_per_player": 1}
KEYS = {"F": "ArrowUp", "I": "ArrowLeft", "O": "ArrowRight"}


def test_two_players_race_to_the_podium_while_a_spectator_watches(server, devices):
    party = open_party(server, "loop-race", **SHORT)
    pages = {"s1": devices.seated(party), "s2": devices.seated(party, party.guests[1], size=PHONE)}
    spectator = devices.watching(party, size=PHONE)
    button(pages["s1"], "Start").click()
    expect(spectator.locator(".loop-race")).to_be_visible()
    while (table := party.table)["stage"] != "result":
        page = pages[table["to_act"]]
        reaches(page, table)
        expect(lit(spectator)).to_have_count(0)
        take_turn(page)
        reaches(spectator, {"turn": table["turn"] + 1})
    winner = table["standings"][0]["team"]
    expect(spectator.locator("#live")).to_contain_text(f"{winner} wins the race with 2 points.")
    won, lost = (pages[score["seats"][0]] for score in table["standings"])
    expect(won.get_by_role("heading", name="You win race 1")).to_be_visible()
    for page in (lost, spectator):
        expect(page.get_by_role("heading", name=f"{winner} wins race 1")).to_be_visible()
    expect(won.locator(".own-result")).to_have_text("You came 1st, for 2 points.")
    expect(lost.locator(".own-result")).to_have_text("You came 2nd, for 1 point.")
    check_accessible(pages["s2"])

    party.host.do("configure", options={"rows": 13})
    expect(spectator.locator(".loop-result .loop-summary")).to_contain_text("13 rows")
    button(pages["s1"], "Options").click()
    expect(dialog(pages["s1"]).locator(".loop-preview")).to_have_count(1)
    button(pages["s1"], "Close").click()
    button(pages["s1"], "Next race").click()
    reaches(spectator, table)
    expect(spectator.get_by_role("list", name="Order of play")).to_be_visible()
    party.play_race()
    totals = sorted(party.table["totals"].values(), reverse=True)
    expect(spectator.locator(".loop-totals td b")).to_have_text([str(total) for total in totals])
    check_accessible(pages["s1"])


def test_a_whole_race_by_keyboard_alone(server, devices):
    party = start_race(server, "loop-race", **SHORT)
    page = devices.seated(party, *party.guests)
    typed = []
    while (table := party.table)["stage"] != "result":
        reaches(page, table)
        expect(lit(page).first).to_be_visible()
        path = table["moves"][0]["path"] if table["moves"] else ""
        for key in [KEYS[step] for step in path] or ["ArrowUp", "ArrowRight"]:
            page.keyboard.press(key)
        expect(button(page, "Confirm")).to_have_attribute("aria-disabled", "false")
        page.keyboard.press("Enter")
        reaches(page, {"turn": table["turn"] + 1})
        typed += [path] if path else []
    assert [event["path"] for event in party.events("car_moved")] == typed


def test_arrow_keys_take_steps_back_and_stop_at_the_kerb(server, devices):
    party = start_race(server, "loop-race", direction="clockwise", cars_per_player=1)
    for distance, lane in [(0, 2), (-1, 0)]:
        table = party.table
        party.guest(table["to_act"]).do("place", turn=table["turn"], distance=distance, lane=lane)
    party.play_turn()
    page = devices.seated(party, *party.guests)
    expect(lit(page).first).to_be_visible()
    # Clockwise, the pit is on the driver's right.
    page.keyboard.press("ArrowRight")
    expect(page.locator("#live")).to_contain_text("No way through: the kerb.")
    for key in ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowUp"):
        page.keyboard.press(key)
    expect(button(page, "Confirm")).to_have_attribute("aria-disabled", "true")
    for key in ("ArrowLeft", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    reaches(page, {"turn": 4})
    assert party.events("car_moved")[-1]["path"] == "FO"


def test_a_chosen_path_survives_updates_and_a_second_tap_drives_it(server, devices):
    party = start_race(server, "loop-race", 4)
    table = play_until(party, has_a_choice)
    page = devices.seated(party, party.guest(table["to_act"]), size=PHONE)
    lit(page).nth(1).tap()
    steps = [str(step + 1) for step in range(len(table["moves"][1]["path"]))]
    expect(page.locator(".loop-route text")).to_have_text(steps)
    party.join("Late")
    party.host.do("chat", text="Any day now")
    expect(page.locator("#live")).to_contain_text("Any day now")
    expect(page.locator(".loop-route text")).to_have_text(steps)
    expect(lit(page).nth(1)).to_be_focused()
    check_accessible(page)
    lit(page).nth(1).tap()
    reaches(page, {"turn": table["turn"] + 1})
    assert party.events("car_moved")[-1]["path"] == table["moves"][1]["path"]


def test_the_car_is_tried_on_the_grid_and_nothing_is_asked_for_while_it_drives(server, devices):
    party = start_race(server, "loop-race", **SHORT)
    page = devices.seated(party, party.guest(party.table["to_act"]), size=PHONE, motion=True)
    expect(page.locator(".loop-prompt")).to_have_text("Where do you start? Pick a lit spot.")
    lit(page).first.tap()
    expect(page.locator(".loop-trial .loop-car")).to_be_visible()
    expect(page.locator(".loop-prompt")).to_contain_text("Confirm to start here.")
    # With every animation held, the page stays in the middle of the move.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    button(page, "Confirm").tap()
    expect(page.locator(".loop-prompt")).to_have_text("You are lined up.")


def test_a_boxed_in_car_is_shown_why_and_restarts(server, devices):
    party = start_race(server, "loop-race", 12)
    table = play_until(party, lambda table: table["round"] > 2 and table["boxed"] and table["boxed"]["path"])
    page = devices.seated(party, party.guest(table["to_act"]), size=PHONE)
    expect(page.locator(".loop-prompt")).to_contain_text(
        f"{len(table['boxed']['path'])} of {table['steps']} steps"
    )
    expect(page.locator(".loop-walls")).to_be_visible()
    for part in (button(page, "Confirm"), page.locator(".loop-asphalt")):
        expect(part).to_be_in_viewport(ratio=1)
    check_fits(page)
    button(page, "Got it").click()
    button(page, "Drivers").click()
    expect(dialog(page).locator(".loop-drivers li")).to_have_count(12)
    check_accessible(page)
    page.keyboard.press("Escape")
    take_turn(page)
    reaches(page, {"turn": table["turn"] + 1})
    assert party.events("car_restarted")[-1]["car"] == table["car"]


def test_every_event_plays_with_motion_on_and_leaves_the_cars_where_they_belong(server, devices):
    blocks = [{"row": 5, "lane": 0, "kind": "forward"}, {"row": 7, "lane": 1, "kind": "sweep"}]
    party = open_party(server, "loop-race", 3, laps=2, blocks=blocks, **SHORT)
    page = devices.watching(party, motion=True)
    party.host.do("start")
    seen = set()
    while party.view["racing"]:
        record = party.play_turn()
        # Only what is new is waited for; the page skips the rest to catch up.
        if {event["type"] for event in record["events"]} - seen:
            reaches(page, record["view"]["table"])
            on_field = [car for car in record["view"]["table"]["cars"] if car["distance"] is not None]
            expect(page.locator(".loop-car:visible")).to_have_count(len(on_field))
        seen |= {event["type"] for event in record["events"]}
    assert {"blocks_stepped", "lap_completed", "car_finished"} <= seen
    expect(page.get_by_role("list", name="Podium")).to_be_visible()
