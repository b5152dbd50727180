"""Walks through the pages, and finds no word that skipped the catalogue."""

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import join, seat_menu, spoken
from tests.browser.support import PHONE, button, dialog, from_menu, room_url
from tests.browser.translated import check_translated, stray_words
from tests.browser.watch.crowd import CHECKS, GAMES, SHORT, TV, run_race_that_counts
from tests.support.guests import open_party
from tests.support.pseudo import PSEUDO, pseudo

_SMUGGLE = """() => document.querySelector("main").insertAdjacentHTML("beforeend",
    `<p>Ann wins</p><button aria-label="Undo" title="ţíţĺé"></button>
    <input placeholder="Name"><img alt="A car">`)"""


def check_dialog(page, *typed):
    expect(dialog(page)).to_be_visible()
    check_translated(page, *typed)
    while page.get_by_role("dialog").count():
        page.keyboard.press("Escape")


def test_the_check_finds_words_that_skipped_the_catalogue(pseudo_server, devices):
    page = devices.open(pseudo_server.url, locale=PSEUDO)
    check_translated(page)
    page.evaluate(_SMUGGLE)
    assert stray_words(page) == ["A car", "Ann wins", "Name", "Undo"]
    english = devices.open(pseudo_server.url)
    check_translated(english)
    english.evaluate(_SMUGGLE)
    with pytest.raises(AssertionError, match="Ann wins"):
        check_translated(english)


def test_the_pages_outside_a_room(pseudo_server, devices):
    page = devices.blank(locale=PSEUDO)
    for game in GAMES:
        page.goto(f"{pseudo_server.url}/rules/{game}")
        check_translated(page)
    for path, code in (("/nowhere", "not_found"), ("/r/BCDFGH", "unknown_room")):
        page.goto(pseudo_server.url + path)
        check_translated(page, code)
    for sheet in ("board=", "field="):
        page.goto("about:blank")
        page.goto(f"{pseudo_server.url}/print#{sheet}")
        expect(page.locator("#sheet svg").first).to_be_visible()
        check_translated(page)


def test_joining_and_the_dialogs_of_a_lobby(pseudo_server, devices):
    party = open_party(pseudo_server)
    party.host.do("add_bot", level="hard")
    guest = devices.open(room_url(party), PHONE)
    join(guest, "x" * 99)
    expect(guest.locator(".problem")).not_to_be_empty()
    check_translated(guest)
    join(guest, "Bo")
    expect(dialog(guest)).to_contain_text("Is this you?")
    check_translated(guest)
    button(guest, "Join as a new player").click()
    expect(button(guest, "Keep this name")).to_be_visible()
    check_translated(guest)

    host = devices.seated(party)
    party.guests[1].do("chat", text="vroom")
    for opener in ("Add bot", "Add a player here", "Colour and piece of Ann", "Seat of Bo", "Menu"):
        button(host, opener).click()
        check_dialog(host, "vroom")
    host.get_by_role("button", name="Chat").click()
    check_dialog(host, "vroom")
    for item in ("Change name", "Move to another device", "Leave the room"):
        from_menu(host, item)
        expect(dialog(host)).not_to_contain_text("Invite friends")
        check_dialog(host)
    seat_menu(host, "Bo", "Remove from the room")
    check_dialog(host)


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_on_two_phones_in_two_languages_and_a_tv(pseudo_server, devices, game):
    party = open_party(pseudo_server, game, clock=600, **SHORT[game])
    host = devices.seated(party, size=PHONE)
    keys = {f"room:{party.code}": {"tokens": [party.guests[1].token]}}
    guest = devices.open(room_url(party), PHONE, memory=keys, locale=PSEUDO)
    tv = devices.open(room_url(party, "/tv"), TV, locale=PSEUDO)
    fan = devices.watching(party)

    def check_all(shown):
        for page in (host, guest, tv, fan):
            expect(page.locator(shown).first).to_be_attached()
            check_translated(page)

    check_all(".seat-name")
    party.host.do("start")
    party.host.do("lock", locked=True)
    expect(spoken(host)).to_contain_text("The room is locked.")
    expect(spoken(guest)).to_contain_text(pseudo("The room is locked."))
    for _ in range(4):
        party.play_turn()
    check_all(".qm, .loop-race")
    for item in ("Read the board", "From the tower", "Options", "End the evening"):
        from_menu(host, item)
        check_dialog(host)

    while party.view["racing"]:
        party.play_turn()
        # The live region keeps only its last lines.
        check_translated(guest)
    if not party.view["races_counted"]:
        run_race_that_counts(party)
    check_all(".podium")
    party.host.do("finish")
    check_all(".chart")
    button(host, CHECKS[game][0]).click()
    expect(dialog(host)).to_contain_text(CHECKS[game][1])
    check_dialog(host)

    guest.goto(room_url(party, "/replay"))
    expect(guest.locator(".chart")).to_be_attached()
    check_translated(guest)
