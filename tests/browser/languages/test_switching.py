"""The picker changes the language where the page stands, and nothing is lost."""

import re

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until
from tests.browser.quarter_mile.strip import green_light, pick
from tests.browser.support import PHONE, button, check_accessible, check_fits, dialog, room_url
from tests.browser.translated import check_translated
from tests.support.guests import open_party, start_race
from tests.support.process import eventually
from tests.support.pseudo import PSEUDO, pseudo


def choose(page, code):
    page.locator(".language-picker select").last.select_option(code)
    expect(page.locator("html")).to_have_attribute("lang", code)


def choose_in_the_menu(page):
    button(page, "Menu").click()
    choose(page, PSEUDO)
    expect(dialog(page)).to_have_accessible_name(re.compile(pseudo("Room")))
    expect(dialog(page).get_by_role("combobox")).to_have_value(PSEUDO)
    page.keyboard.press("Escape")


def test_the_home_page_keeps_what_was_typed_and_every_page_follows(pseudo_server, devices):
    page = devices.open(pseudo_server.url, (320, 568))
    page.get_by_role("radio", name="Loop Race").check()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Join").click()
    choose(page, PSEUDO)
    expect(page.get_by_label(pseudo("Your name"))).to_have_value("Ann")
    expect(page.get_by_role("radio", name=pseudo("Loop Race"))).to_be_checked()
    expect(page.locator("#find-problem")).to_contain_text(pseudo("Type the six letters"))
    check_fits(page)
    check_accessible(page)
    for path in ("/rules/loop-race", "/print", "/nowhere"):
        page.goto(pseudo_server.url + path)
        expect(page.locator("html")).to_have_attribute("lang", PSEUDO)


def test_the_join_screen_keeps_the_name_even_if_a_language_does_not_arrive(pseudo_server, devices):
    party = open_party(pseudo_server)
    page = devices.open(room_url(party), (320, 568))
    page.get_by_label("Your name").fill("Cy")
    page.route("**/room.ftl", lambda route: route.abort(), times=1)
    page.get_by_label("Language").select_option(PSEUDO)
    expect(page.get_by_text("That language did not arrive.")).to_be_visible()
    expect(page.get_by_label("Language")).to_have_value("en")
    choose(page, PSEUDO)
    check_fits(page)
    button(page, pseudo("Join")).click()
    eventually(lambda: party.view["seats"][-1]["name"] == "Cy")


def test_a_half_built_offer_a_chat_draft_and_the_feed_outlive_a_switch(pseudo_server, devices):
    party = green_light(pseudo_server)
    page = devices.seated(party, size=PHONE)
    party.host.do("lock", locked=True)
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).fill("half a tho")
    page.keyboard.press("Escape")
    button(page, "Trade").click()
    pick(page, party.table["hands"]["s1"][0]).click()
    page.get_by_role("textbox", name="Schmorters you give").fill("12")
    check_translated(page)
    expect(page.get_by_role("textbox", name="Schmorters you give")).to_have_value("12")
    page.keyboard.press("Escape")

    choose_in_the_menu(page)
    expect(page).to_have_title(re.compile(pseudo("Quarter Mile")))
    expect(page.locator(".qm-latest")).to_have_text(pseudo("The room is locked."))
    button(page, pseudo("Chat")).click()
    expect(page.get_by_label(pseudo("Message"), exact=True)).to_have_value("half a tho")
    page.keyboard.press("Escape")
    button(page, pseudo("Trade")).click()
    button(page, pseudo("Bring back your unsent offer")).click()
    expect(page.get_by_role("textbox", name=pseudo("Schmorters you give"))).to_have_value("12")
    expect(dialog(page).locator(".qm-pick[aria-pressed=true]")).to_have_count(1)


def test_a_chosen_path_outlives_a_switch_and_the_rules_follow_it(pseudo_server, devices):
    party = start_race(pseudo_server, "loop-race")
    table = play_until(party, has_a_choice)
    page = devices.seated(party, party.guest(table["to_act"]), size=PHONE)
    lit(page).last.press("Enter")
    choose_in_the_menu(page)
    expect(lit(page).last).to_have_attribute("aria-pressed", "true")
    button(page, pseudo("Confirm")).click()
    eventually(lambda: party.table["turn"] > table["turn"])
    button(page, pseudo("Menu")).click()
    button(dialog(page), pseudo("Rules")).click()
    expect(dialog(page).locator(".rules")).to_contain_text(pseudo("leader"))


def test_a_language_in_the_address_is_handed_on_but_never_shared(pseudo_server, devices):
    page = devices.open(f"{pseudo_server.url}/rules/loop-race?lang={PSEUDO}")
    page.get_by_role("link", name=pseudo("Play it")).click()
    page.get_by_label(pseudo("Your name")).fill("Ann")
    button(page, pseudo("Start a room")).click()
    expect(page.get_by_label(pseudo("Link"), exact=True)).to_have_value(re.compile(r"/r/[A-Z]{6}$"))
    with page.expect_popup() as opened:
        page.get_by_role("link", name=pseudo("Show on a TV")).click()
    expect(opened.value.locator("html")).to_have_attribute("lang", PSEUDO)
    assert "speedway-language" not in [cookie["name"] for cookie in page.context.cookies()]

    button(page, pseudo("Menu")).click()
    choose(page, "en")
    page.reload()
    button(page, "Menu").click()
    page.get_by_role("link", name="Home", exact=True).click()
    expect(button(page, "Start a room")).to_be_visible()
