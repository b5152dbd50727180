import re

import pytest
from playwright.sync_api import expect

from tests.browser.quarter_mile.strip import dealt, green_light, held, pick
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.browser.taps.fingers import middle


def advice(party, **body):
    return party.host.post("advice", {"seat": "s1"} | body).json()["advice"]


def shows(within, effect):
    was, will = (f"{int(chance * 100 + 0.500001)}%" for chance in effect["chance"])
    expect(within.locator(".qm-effect")).to_contain_text(
        re.compile(f"Chance {was} → {will}.*Expected share", re.S)
    )


def test_the_opening_trade_is_two_taps_with_no_scrolling_and_each_side_sees_what_it_changes(server, devices):
    party = dealt(server, players=5, trade_time=300)
    deals = advice(party)["deals"]
    ann, partner = (devices.seated(party, party.guest(seat), size=PHONE) for seat in ("s1", deals[0]["to"]))
    button(ann, "See deals").click()
    send = dialog(ann).get_by_role("button", name="Send this deal")
    expect(send).to_have_count(len(deals))
    expect(send.last).to_be_in_viewport(ratio=1)
    check_accessible(ann)
    check_fits(ann)
    send.first.click()
    expect(ann.get_by_role("dialog")).to_have_count(0)
    shows(ann, deals[0]["effects"]["s1"])
    shows(partner, deals[0]["effects"][deals[0]["to"]])
    check_fits(partner)
    button(partner, "Accept").click()
    expect(held(ann, deals[0]["take"]["cards"][0])).to_be_visible()


def test_deals_that_come_late_move_nothing_under_a_thumb(server, devices):
    party = dealt(server, players=5, trade_time=300)
    page, held_up = devices.seated(party, size=PHONE), []
    page.route("**/advice", lambda route: held_up.append(route))
    button(page, "See deals").click()
    more = button(page, "Schmorters you give: more")
    before = middle(more)
    held_up[0].continue_()
    expect(dialog(page).get_by_role("button", name="Send this deal").first).to_be_visible()
    assert middle(more) == before


def test_an_offer_is_weighed_as_it_is_built_and_can_be_sent_when_the_figures_fail(server, devices):
    party = green_light(server)
    mine, theirs = (party.table["hands"][seat][-1] for seat in ("s1", "s2"))
    page = devices.seated(party, size=PHONE)
    held(page, mine).click()
    expect(pick(page, theirs)).to_have_accessible_name(re.compile(r"% to win, worth \d+\.\d$"))
    pick(page, theirs).click()
    what_if = {"do": "offer", "to": "s2", "give": {"cards": [mine]}, "take": {"cards": [theirs]}}
    shows(page.locator(".qm-trade-foot"), advice(party, what_if=what_if)["what_if"]["s1"])
    page.route("**/advice", lambda route: route.abort())
    button(page, "Schmorters you give: more").click()
    expect(dialog(page)).not_to_contain_text("%")
    button(page, "Send offer").click()
    expect(button(page, "Withdraw")).to_be_visible()


@pytest.mark.parametrize("options", [{"odds": False}, {"dealer": True}])
def test_no_figure_shows_with_odds_off_or_the_dealer_on(server, devices, options):
    party = green_light(server, **options)
    party.guests[1].do("offer", to="s1", give={"cards": party.table["hands"]["s2"][:1]})
    page = devices.seated(party, size=PHONE)
    button(page, "Trade").click()
    expect(button(dialog(page), "Accept")).to_be_visible()
    expect(dialog(page)).not_to_contain_text(re.compile("%|Chance|Suggested|worth"))
    expect(page.locator(".qm-effect")).to_have_count(0)
