"""The coach's review."""

import re

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, room_url
from tests.support.coaching import reviewed, short_race, watched_coach


def test_a_player_goes_through_their_mistakes_and_a_replay_has_them_too(new_server, devices, tmp_path):
    gate = tmp_path / "gate"
    party = short_race(new_server(command=watched_coach(gate)), cars_per_player=2)
    loser = party.guest(party.table["standings"][1]["seats"][0])
    page, fetched = devices.seated(party, loser, size=PHONE, motion=True), []
    page.on("request", lambda request: fetched.append(request.url))
    gate.touch()
    button(page, "Ask the coach why").tap()
    expect(dialog(page).get_by_role("progressbar")).to_be_visible()
    assert any("coach" in url for url in fetched)
    gate.unlink()
    review = reviewed(party)
    expect(dialog(page).get_by_role("heading", name="The deciding move")).to_be_visible()
    expect(dialog(page).get_by_role("img", name=re.compile("^At the start"))).to_have_count(2 + 4)

    # The next race neither closes the review nor changes it.
    cars = {car["id"]: car["seat"] for car in party.table["cars"]}
    party.host.do("start")
    expect(page.locator(".loop-result")).to_have_count(0)
    first = next(move for move in review["moves"] if move["better"])
    theirs = [move for move in review["moves"] if move["better"] and cars[move["car"]] == cars[first["car"]]]
    dialog(page).get_by_label("Whose mistakes").select_option(
        index=review["sides"].index([cars[first["car"]]])
    )
    button(page, "Previous moment").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    button(page, "Next moment").tap()
    expect(dialog(page).get_by_role("heading", name=f"Mistake 1 of {len(theirs)}")).to_be_visible()
    expect(dialog(page).locator(".coach-board .coach-mark.better")).to_be_in_viewport()
    board, zoom = (
        dialog(page).locator(each).bounding_box() for each in (".loop-scroller", ".loop-corner.in")
    )
    assert zoom["y"] >= board["y"] + board["height"]
    spot = f"Row {first['better']['distance'] % 12}, lane {first['better']['lane']}."
    expect(dialog(page).locator(".coach-key .better")).to_contain_text(spot)
    expect(dialog(page).locator("[data-live]")).to_contain_text("Estimated chance to win")
    check_accessible(page)
    check_fits(page)

    replay = devices.open(room_url(party, "/replay?race=1"))
    expect(replay.locator(".replay-chart .chart-line[stroke-dasharray=none]")).to_have_count(2)
    button(replay, "Ask the coach why").click()
    expect(dialog(replay).get_by_role("heading", name="Review of race 1")).to_be_visible()
    expect(dialog(replay).locator(".coach-board .loop-block")).to_be_visible()


def test_the_finale_has_the_last_race_and_blames_nobody_who_had_no_better_spot(new_server, devices, tmp_path):
    party = short_race(new_server(command=watched_coach(tmp_path / "gate")), races=1)
    review = reviewed(party)
    cars = {car["id"]: car["seat"] for car in party.table["cars"]}
    deciding = next(move for move in review["moves"] if move["seq"] == review["turning_point"])
    losers_car = next(car for car, seat in cars.items() if seat not in review["sides"][review["winner"]])
    deciding |= {"car": losers_car, "better": None, "why": None}
    page = devices.seated(party, size=PHONE)
    page.route("**/races/1/review", lambda route: route.fulfill(json=review))
    button(page.locator(".finale"), "Ask the coach why").tap()
    expect(dialog(page)).to_contain_text("The coach found no clearly better spot for this move.")
