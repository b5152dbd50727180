"""What somebody else does never turns a player's tap into another."""

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until
from tests.browser.quarter_mile import strip
from tests.browser.room.steps import dealt, roll
from tests.browser.support import button, dialog
from tests.browser.taps.fingers import middle, settled, tap_at, when_shown
from tests.support.guests import start_race


def collect_garbage_in_the_menu(page):
    button(page, "Menu").click()
    expect(dialog(page)).to_be_visible()
    page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    button(page, "Close").click()


def test_the_strip_takes_taps_after_a_dialog_and_a_garbage_collection(server, phone):
    party = dealt(server)
    page = phone(party, motion=True)
    for _ in range(3):
        roll(page, party)
        expect(button(page, "Roll")).to_be_enabled()
        collect_garbage_in_the_menu(page)
    assert len(party.events("rolled")) == 3


def test_so_does_anything_else_that_a_script_has_animated(server, phone):
    party = start_race(server, "loop-race")
    table = play_until(party, has_a_choice)
    page = phone(party, party.guest(table["to_act"]), motion=True)
    glide = (
        "async () => void await document.querySelector('.loop-lens').animate({scale: [1.1, 1]}, 50).finished"
    )
    page.evaluate(glide)
    collect_garbage_in_the_menu(page)
    page.evaluate(glide)
    lit(page).first.click()
    expect(button(page, "Confirm")).to_be_enabled()


def test_a_tap_meant_for_chat_sends_no_bot(server, phone):
    party = dealt(server, players=3, starter=2)
    away = party.guests[2].connect()
    page = phone(party, motion=True)
    expect(page.locator(".callout")).to_have_count(0)
    chat = middle(button(page, "Chat"))
    away.close()
    tap_at(page, chat, since=when_shown(page, ".callout") + 0.25)
    settled(page, party)
    assert party.events("stand_in_set") == []
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "Send a bot").click()
    settled(page, party)
    assert len(party.events("stand_in_set")) == 1


def test_an_offer_that_takes_anothers_place_is_not_accepted_unseen(server, phone):
    party = start_race(server, trade_time=300)
    bo, hands = party.guests[1], party.table["hands"]
    bo.do("offer", to="s1", give={"cards": hands["s2"][:1]})
    bo.do("offer", to="s1", give={"schmorters": 1}, take={"cards": hands["s1"][:1]})
    page = phone(party, motion=True)
    accept = middle(button(page, "Accept"))
    bo.do("decline", offer=party.table["offers"][0]["id"])
    tap_at(page, accept, since=when_shown(page, '[aria-label="Bo offers a trade"]') + 0.25)
    settled(page, party)
    assert party.table["hands"] == hands


def test_the_other_half_of_an_overtaken_roll_starts_no_new_one(server, phone):
    party = strip.dealt(server)
    page = phone(party)
    four = middle(button(page, "Face 4"))
    button(page, "Face 3").click()
    expect(button(page, "Face 3")).to_have_attribute("aria-pressed", "true")
    strip.roll(party, 7)
    tap_at(page, four, since=when_shown(page, ".qm-pad:not(:has([aria-pressed=true]))") + 0.6)
    settled(page, party)
    expect(page.locator(".qm-pad [aria-pressed=true]")).to_have_count(0)
    assert len(party.events("rolled")) == 1
