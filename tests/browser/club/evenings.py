"""Clubs with a past, and what their tests look at."""

from playwright.sync_api import expect

from tests.browser.support import button, check_accessible, check_fits, dialog, from_menu
from tests.browser.translated import check_translated
from tests.browser.watch.crowd import SHORT, run_race
from tests.support.guests import open_party

CLUB = "Torque Club"
SMALL = (320, 568)


def play_evening(party, game="loop-race", absent=()):
    """One short race, and the finale."""
    if party.view["phase"] != "lobby" or party.view["game"] != game:
        party.host.do("new_game", game=game)
    unhurried = {"trade_time": 0, "paul": False} if game == "quarter-mile" else {}
    party.host.attempt("configure", options=SHORT[game] | unhurried)
    if party.view["club"]:
        for guest in party.guests:
            if guest not in absent:
                guest.do("sit_out", on=False)
    run_race(party)
    party.host.do("finish")


def open_club(server, players=3, evenings=1):
    """In the lobby of its next evening, to which only the host has come."""
    party = open_party(server, "loop-race", players)
    party.host.do("name_club", name=CLUB)
    for _ in range(evenings):
        play_evening(party)
    party.host.do("new_game", game="loop-race")
    return party


def table_of(page):
    return page.get_by_role("table", name="The table")


def expect_table(page, rows):
    expect(table_of(page).locator(".seat-name")).to_have_text([row["name"] for row in rows])
    expect(table_of(page).locator(".club-points > bdi")).to_have_text([str(row["points"]) for row in rows])


def bench_of(page):
    return page.get_by_role("list", name="Not racing")


def member_menu(page, name, item):
    """From the club's own menu, which stays open."""
    if not page.get_by_role("dialog", name=CLUB).count():
        from_menu(page, "Club")
    button(dialog(page), f"Seat of {name}").click()
    button(dialog(page), item).click()


def check_screen(page, *typed):
    check_fits(page)
    check_accessible(page)
    check_translated(page, CLUB, *typed)
