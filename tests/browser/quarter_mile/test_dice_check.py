import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, room_url
from tests.support.guests import start_race


@pytest.fixture(scope="module")
def raced(server):
    """A finished race with a bump or a flat on about every fifth turn."""
    party = start_race(server, players=3, dwi=True, tow_truck=True, bump_odds=10, flat_odds=10)
    party.host.do("pause")
    while (view := party.view)["racing"]:
        if view["table"]["flat_tire"]:
            next(guest for guest in party.guests if guest.seat != view["table"]["to_act"]).do("grab")
        party.play_turn()
    return party


def test_the_dice_check_passes_on_plain_http(raced, devices):
    memory = {f"room:{raced.code}": {"tokens": [], "watching": True}}
    page = devices.open(room_url(raced).replace("127.0.0.1", "speedway.test"), PHONE, memory=memory)
    button(page, "Check the dice").click()
    assert page.evaluate("crypto.subtle") is None
    expect(dialog(page)).to_contain_text("The dice were fair")
    # The starting seat, four hands, and every turn.
    expect(dialog(page)).to_contain_text(f"all {5 + raced.table['turn']} draws match")
    dialog(page).get_by_text("Race 1").click()
    expect(dialog(page).get_by_text(raced.events("race_ended")[0]["secret"])).to_be_visible()
    check_accessible(page)
    check_fits(page)


def first(log, kind):
    return next(event for record in log["records"] for event in record["events"] if event["type"] == kind)


def test_one_altered_roll_fails_the_check(raced, devices):
    log = raced.get("/download").json()
    dice = first(log, "rolled")["dice"]
    dice[0] = dice[0] % 6 + 1
    page = devices.watching(raced)
    page.route("**/download", lambda route: route.fulfill(json=log))
    button(page, "Check the dice").click()
    expect(dialog(page)).to_contain_text("1 race failed the check")
    expect(dialog(page)).to_contain_text(f"Turn 1: the log has {dice[0]} and {dice[1]}")


def browser_verdicts(page, *logs):
    check = """async (logs) => {
        const { build, root } = document.documentElement.dataset;
        const { verify } = await import(`${root}/static/${build}/js/fair-dice/verify.js`);
        return logs.map((log) => verify(log.records).map((check) => check.verdict).join());
    }"""
    return page.evaluate(check, list(logs))


def altered(party, kind, **changes):
    log = party.get("/download").json()
    first(log, kind).update(changes)
    return log


def test_other_alterations_fail_too(raced, devices):
    hands, rules = (raced.events("dealt")[0][field] for field in ("hands", "rules"))
    logs = [
        altered(raced, "dealt", hands=hands | {"s1": hands["s2"], "s2": hands["s1"]}),
        altered(raced, "dealt", rules=rules | {"dice": "real"}),
        altered(raced, "dealt", seats=[]),
        altered(raced, "race_started", salt="sugar"),
        altered(raced, "race_ended", secret="00" * 32),
        altered(raced, "committed", commitment="00" * 32),
    ]
    assert browser_verdicts(devices.watching(raced), *logs) == ["failed"] * len(logs)


def test_loop_races_draw_is_checked_as_well(server, raced, devices):
    party = start_race(server, "loop-race", players=3)
    sealed = party.get("/download").json()
    party.host.do("finish")
    forged = altered(party, "grid_drawn", drawn=party.events("grid_drawn")[0]["drawn"][::-1])
    verdicts = browser_verdicts(devices.watching(raced), sealed, party.get("/download").json(), forged)
    assert verdicts == ["unfinished", "fair", "failed"]
