"""Whatever the host presses, a guest can reach the last result and the finale."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, from_menu
from tests.browser.watch.crowd import SHORT
from tests.support.guests import start_race


def podium(within):
    steps = within.get_by_role("list", name="Podium").first
    expect(steps).to_be_attached()
    return steps.text_content().split()


@pytest.mark.parametrize("game", SHORT)
def test_the_last_result_is_in_the_menu_during_the_next_race(server, devices, game):
    party = start_race(server, game, players=3, **SHORT[game])
    page = devices.seated(party, party.guests[1], size=PHONE)
    party.play_race()
    result = page.get_by_role("region", name="Result")
    seen = podium(result), result.get_by_role("heading").first.text_content()
    party.host.do("start")
    page.reload()
    from_menu(page, "Last result")
    assert (podium(dialog(page)), result.get_by_role("heading").first.text_content()) == seen
    coach = dialog(page).get_by_role("button", name="Ask the coach why")
    expect(coach).to_have_count(1 if game == "loop-race" else 0)
    expect(dialog(page).get_by_role("button")).to_have_count(1 + coach.count())
    check_fits(page)
    check_accessible(page)


def test_a_guest_who_had_not_reached_the_finale_is_shown_it(server, devices):
    party = start_race(server, "loop-race", races=1, **SHORT["loop-race"])
    host, guest = (devices.seated(party, each, size=PHONE) for each in party.guests)
    party.play_race()
    expect(button(guest, "Final standings")).to_be_visible()
    button(host, "Final standings").click()
    final = podium(host.get_by_role("region", name="Final standings"))
    button(host, "Switch to Quarter Mile").click()
    assert podium(dialog(guest)) == final
    expect(dialog(guest)).to_contain_text(re.compile("Loop Race · 1 race.*You finished", re.S))
    check_fits(guest)
    check_accessible(guest)
    expect(host.get_by_role("dialog")).to_have_count(0)

    guest.reload()
    button(guest, "Last final standings").click()
    assert podium(dialog(guest)) == final
    party.host.do("start")
    guest.reload()
    from_menu(guest, "Last final standings")
    assert podium(dialog(guest)) == final
