"""A mistyped roll, on phones with motion on."""

from playwright.sync_api import expect

from tests.browser.club.evenings import expect_table
from tests.browser.quarter_mile.strip import dealt, green_light, lane, lanes_of, purse, roll
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog
from tests.browser.taps.fingers import tap
from tests.support.clubs import results


def undo(page):
    """From the keyboard, which needs no pause between presses."""
    expect(button(page, "Undo roll")).to_be_enabled()
    button(page, "Undo roll").press("Enter")


def test_undo_outlives_chat_joins_and_offers_and_goes_back_to_the_deal(server, devices):
    party = dealt(server, players=3)
    roll(party, 4, 8)
    party.guests[1].do("chat", text="oops, undo")
    party.join("Late")
    party.guests[1].do("offer", to="s3", give={"cards": party.table["hands"]["s2"][:1]})
    host, guest = (devices.seated(party, each, size=PHONE, motion=True) for each in party.guests[:2])
    for number in (8, 4):
        expect(lane(guest, number)).to_contain_class("parked")
        undo(host)
        for page in (host, guest):
            expect(lane(page, number)).not_to_contain_class("parked")
    expect(purse(guest, "s2")).to_have_text("60 schmorters")
    assert len(party.table["offers"]) == 1
    expect(button(host, "Face 1")).to_be_enabled()
    button(host, "Undo roll").press("Enter")
    expect(host.get_by_text("as far as the deal")).to_be_visible()


def test_a_double_tap_undoes_one_roll(server, devices):
    party = dealt(server)
    roll(party, 4, 8)
    page = devices.seated(party, size=PHONE, motion=True)
    tap(button(page, "Undo roll"), times=2, gap_ms=250)
    expect(lane(page, 8)).not_to_contain_class("parked")
    assert len(party.events("roll_undone")) == 1


def test_it_asks_before_it_reverses_a_trade_and_again_if_another_is_made(server, devices):
    party = dealt(server, players=3)
    hands = party.table["hands"]

    def lend(lender, borrower):
        party.guest(lender).do("offer", to=borrower, give={"cards": party.table["hands"][lender][:1]})
        party.guest(borrower).do("accept", offer=party.table["offers"][0]["id"])

    roll(party, 7)
    lend("s2", "s3")
    page = devices.seated(party, size=PHONE, motion=True)
    undo(page)
    expect(dialog(page)).to_contain_text("That also reverses the trade between Bo and Cy.")
    check_accessible(page)
    check_fits(page)
    lend("s1", "s2")
    button(dialog(page), "Undo").press("Enter")
    expect(page.get_by_text("has just changed hands")).to_be_visible()
    undo(page)
    expect(dialog(page)).to_contain_text("between Bo and Cy and the trade between Ann and Bo.")
    button(dialog(page), "Undo").press("Enter")
    expect(lane(page, 7)).not_to_contain_class("parked")
    assert party.table["hands"] == hands
    expect(page.locator("#live")).to_contain_text("the last roll, and with it the trade between Bo and Cy")


def test_the_roll_that_ended_the_evening_is_undone_on_every_screen(server, devices):
    party = green_light(server, board=[1] * 11, races=1)
    host, guest = (devices.seated(party, each, size=PHONE, motion=True) for each in party.guests)
    roll(party, lanes_of(party, "s1")[0])
    button(guest, "Final standings").click()
    expect(guest.get_by_role("region", name="Final standings")).to_be_visible()
    expect_table(guest, results(party)["table"])
    party.guests[1].do("chat", text="that was mine")
    host.reload()
    expect(host.get_by_text("Was the last roll mistyped?")).to_be_visible()
    expect(button(guest, "Undo roll")).to_have_count(0)
    undo(host)
    expect(lane(guest, 7)).to_be_visible()
    roll(party, lanes_of(party, "s2")[0])
    button(guest, "Final standings").click()
    expect(guest.get_by_role("heading", name="Bo wins the evening")).to_be_visible()
    expect_table(guest, results(party)["table"])
    button(guest, "Check the dice").press("Enter")
    expect(dialog(guest)).to_contain_text("The server’s draws were fair")
