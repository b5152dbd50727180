import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.browser.watch.crowd import CHECKS, GAMES, SHORT, back_everyone, run_race, run_race_that_counts
from tests.support.guests import open_party, start_race

CHARTS = {"quarter-mile": "Purses, race by race", "loop-race": "Points, race by race"}


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_ends_on_a_podium_and_its_winner_is_remembered(server, devices, game):
    party = open_party(server, game, players=4, **SHORT[game])
    back_everyone(party)
    called = run_race(party)
    run_race_that_counts(party)
    party.host.do("finish")
    winners = party.view["evenings"][0]["winners"]

    host = devices.seated(party, size=PHONE)
    standings = host.get_by_role("region", name="Final standings")
    expect(standings.get_by_role("listitem")).to_have_count(4)
    expect(standings.locator(".place-1")).to_have_count(len(winners))
    expect(standings.get_by_role("heading")).to_contain_text(winners[0] if len(winners) < 4 else "dead heat")
    expect(host.get_by_role("img", name=CHARTS[game])).to_be_visible()
    expect(host.locator(".chart-tick").nth(1)).to_have_text(re.compile("^(Race )?1$"))
    expect(standings.locator(".own")).to_contain_text("Ann")
    expect(standings.get_by_text(re.compile(r"You finished \d\w\w of 4"))).to_be_visible()
    expect(host.get_by_role("list", name="Awards")).to_be_visible()
    expect(host.get_by_role("list", name="Top tipsters").get_by_role("listitem")).to_have_count(len(called))
    expect(host.get_by_role("link", name="Watch the replays")).to_have_attribute(
        "href", f"/r/{party.code}/replay"
    )
    check_fits(host)
    check_accessible(host)

    with host.expect_download() as download:
        host.get_by_role("link", name="Download the log").click()
    assert json.loads(download.value.path().read_text())["records"] == party.records
    check, verdict = CHECKS[game]
    button(host, check).click()
    expect(dialog(host).get_by_role("heading", name=verdict)).to_be_visible()
    button(dialog(host), "Close").click()

    button(host, "Play again").click()
    expect(button(host, "Start")).to_be_visible()
    expect(host.get_by_role("table", name="Past evenings’ winners")).to_contain_text(winners[0])


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_whose_only_race_was_called_off_has_no_winner(server, devices, game):
    party = start_race(server, game)
    fan = devices.watching(party)
    party.host.do("finish")
    expect(fan.get_by_role("heading", name="Rained off: no winner tonight")).to_be_visible()
    expect(fan.get_by_role("list", name="Podium")).to_have_count(0)


def test_a_teams_step_names_its_players(server, devices):
    party = open_party(server, "loop-race", players=4, **SHORT["loop-race"])
    party.host.do("configure", options={"teams": {"s1": "Red", "s2": "Blue", "s3": "Red", "s4": "Blue"}})
    run_race(party)
    party.host.do("finish")
    own = devices.seated(party, size=PHONE).get_by_role("list", name="Podium").locator(".own")
    expect(own.locator(".podium-name")).to_have_text("Red Ann, Cy")
