"""Every screen gives the same result, under the same number."""

from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, lanes_of, roll
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu, room_url
from tests.support.guests import open_party, start_race


def paul_wins(party):
    roll(party, *lanes_of(party, "s1")[:3], lanes_of(party, "s2")[0], lanes_of(party, "paul")[0])


def test_an_evening_that_paul_won_has_standings_and_its_heading_agrees_with_its_chart(server, devices):
    party = dealt(server, board=[1] * 11, races=2)
    page = devices.seated(party, size=PHONE, motion=True)
    paul_wins(party)
    party.host.do("start")
    expect(page.locator(".progress")).to_have_text("Race 2 of 3")
    paul_wins(party)
    party.host.do("start")
    party.host.do("finish")
    standings = page.get_by_role("region", name="Final standings")
    expect(standings).to_contain_text("2 races, 1 called off")
    expect(standings.get_by_role("heading")).to_have_text("Bo wins the evening")
    expect(standings.get_by_role("listitem")).to_contain_text(["−8", "−12"])
    expect(page.locator(".chart-tick")).to_have_text(["Start", "Race 1", "Race 2", "Off"])
    expect(page.get_by_text("Paul drifts off with the 20 schmorters")).to_be_visible()


def test_two_teams_are_two_rows_whoever_drives_for_them(server, devices):
    party = open_party(server, "loop-race", 4, rows=12, races=2)
    for line_up in (("Us", "Us", "Them", "Them"), ("Us", "Them", "Us", "Them")):
        party.host.do(
            "configure", options={"teams": dict(zip(("s1", "s2", "s3", "s4"), line_up, strict=True))}
        )
        party.host.do("start")
        party.play_race()
    first, second = party.table["evening"]["standings"]
    page = devices.seated(party, party.guest(second["seats"][0]), size=PHONE, motion=True)
    standings = page.get_by_role("region", name="Final standings")
    expect(standings.get_by_role("heading")).to_have_text(f"{first['team']} wins the evening")
    expect(standings).to_contain_text("Your team finished 2nd of 2.")
    expect(standings.get_by_role("listitem")).to_contain_text(
        [f"{row['points']} pts" for row in (first, second)]
    )
    expect(page.get_by_text("Level on points")).to_have_count(int(first["points"] == second["points"]))
    check_accessible(page)
    check_fits(page)


def test_a_second_evenings_race_has_one_number_on_the_board_in_the_check_and_in_the_replay(server, devices):
    party = start_race(server, board=[1] * 11)
    party.play_race()
    party.host.do("new_game", game="quarter-mile")
    party.host.do("start")
    page = devices.seated(party, size=PHONE)
    expect(page.locator(".progress")).to_have_text("Race 1")
    from_menu(page, "Check the dice")
    expect(dialog(page).locator("summary b")).to_have_text(["Race 1 of evening 2:", "Race 1 of evening 1:"])
    page.goto(room_url(party, "/replay?race=2"))
    expect(page.get_by_label("Race", exact=True).locator(":checked")).to_contain_text("Race 1 of evening 2")
    button(page, "Link to this moment").click()
    expect(dialog(page)).to_contain_text("race 1 of evening 2")


def test_between_races_the_options_promise_only_what_happens(server, devices):
    party = dealt(server, board=[1] * 11, races=3, stake=4)
    roll(party, *lanes_of(party, "s2"), lanes_of(party, "s1")[0])
    party.host.do("start")
    page = devices.seated(party, size=PHONE)
    expect(page.locator('[data-holder="s2"]').get_by_text("owes 20")).to_be_visible()
    roll(party, *lanes_of(party, "s2"), lanes_of(party, "s1")[0])
    button(page, "Options").click()
    expect(dialog(page).get_by_role("group", name="Stake for newcomers")).to_contain_text("keep their purses")
    expect(button(dialog(page), "Races: less")).to_be_disabled()
