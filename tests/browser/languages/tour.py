"""The main screens. Each leg drives one English page, and stops at each screen with its name."""

from itertools import product
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.club.evenings import bench_of, open_club, play_evening, table_of
from tests.browser.loop_race.driving import has_a_choice, lit, play_until
from tests.browser.quarter_mile.strip import dealt, lanes_of, pick, roll
from tests.browser.support import button, dialog, from_menu, room_url
from tests.browser.translated import switch_language
from tests.browser.watch.crowd import GAMES, SHORT
from tests.browser.watch.night import CAR_NAMES, TITLE
from tests.support import fans
from tests.support.guests import open_party, start_race
from tests.support.operating import PASSWORD


def sit_down(page, party, guest=None):
    keys = {"tokens": [(guest or party.host).token]}
    page.goto(party.server.url)
    page.evaluate(
        "([key, keys]) => localStorage[key] = JSON.stringify(keys)", [f"speedway:room:{party.code}", keys]
    )
    page.goto(room_url(party))
    expect(button(page, "Menu")).to_be_visible()


def shown(page, selector, name):
    expect(page.locator(selector).first).to_be_visible()
    return name


def opened(page, name, selector=".dialog-body"):
    expect(dialog(page).locator(selector).first).to_be_visible()
    yield name
    while page.get_by_role("dialog").count():
        page.keyboard.press("Escape")


def way_in(server, page):
    page.goto(server.url)
    yield "home"
    for game in GAMES:
        party = open_party(server, game, players=3)
        party.join("ليلى!")
        party.host.do("add_bot", level="hard")
        page.goto(room_url(party))
        yield shown(page, ".language-picker", f"join-{game}")
        sit_down(page, party)
        yield shown(page, ".seat-name", f"lobby-{game}")
        page.locator("summary").first.click()
        yield shown(page, "details[open] [role=switch]", f"options-{game}")
    button(page, "Edit the field").click()
    yield from opened(page, "field-editor", "[role=application]")
    button(page, "Menu").click()
    yield from opened(page, "menu")


def quarter_mile(server, page):
    party = dealt(server, players=3, trade_time=300, board=[3] * 11, races=2, dwi=True, tow_truck=True)
    sit_down(page, party)
    yield shown(page, ".qm-lane", "deal")
    button(page, "See deals").click()
    yield from opened(page, "deals", ".qm-effect")
    for guest in party.guests:
        guest.do("ready")
    yield shown(page, ".qm-undo", "speeders")
    winner = lanes_of(party, "s2")[0]
    roll(party, *[lane for lane in range(12, 2, -1) if lane != winner][:4])
    roll(party, winner, winner)
    yield shown(page, ".qm-out", "racing")
    mine, theirs = (party.table["hands"][seat][0] for seat in ("s1", "s2"))
    button(page, "Trade").click()
    pick(page, mine).click()
    pick(page, theirs).click()
    yield from opened(page, "trade", ".qm-trade-foot .qm-effect")
    party.guests[1].do("offer", to="s1", give={"cards": [theirs], "schmorters": 2})
    yield shown(page, ".qm-effect", "offer")
    roll(party, winner)
    yield shown(page, ".podium", "payout")
    party.host.do("finish")
    yield shown(page, ".chart", "quarter-mile-finale")
    page.goto(room_url(party, "/replay?race=1"))
    yield shown(page, ".qm-lane", "quarter-mile-replay")


def loop_race(server, page):
    party = start_race(server, "loop-race", players=3, **SHORT["loop-race"])
    sit_down(page, party, party.guest(party.table["to_act"]))
    yield shown(page, ".loop-card", "grid")
    table = play_until(party, has_a_choice)
    sit_down(page, party, party.guest(table["to_act"]))
    lit(page).last.press("Enter")
    yield "move"
    party.play_race()
    sit_down(page, party, party.guest(party.table["standings"][-1]["seats"][0]))
    yield shown(page, ".podium", "loop-result")
    button(page, "Ask the coach why").click()
    yield from opened(page, "coach", ".coach-board")
    party.host.do("finish")
    yield shown(page, ".chart", "loop-finale")
    page.goto(room_url(party, "/replay?race=1"))
    yield shown(page, ".loop-card", "loop-replay")


def race_night(server, page):
    party = fans.night(
        server,
        preset="race_night",
        title=TITLE,
        car_names=CAR_NAMES,
        max_players=2,
        trade_time=0,
        next_race=None,
    )
    fans.join_stands(party, "さくら")
    page.goto(room_url(party))
    page.get_by_label("Your name").fill("Cy")
    yield "fan-joins"
    button(page, "Join").click()
    yield shown(page, ".fan-who", "fan-waits")
    with party.host.connect(max_queue=None), party.guests[1].connect(max_queue=None):
        fans.open_betting(party)
    page.get_by_role("button", name="Last Orders").click()
    button(page, "Bet 25").click()
    yield "fan-bets"
    party.host.do("close_bets")
    fans.roll(party, 7)
    yield shown(page, ".backed", "fan-watches")
    fans.run_race(party, 7)
    yield shown(page, ".fan-verdict", "fan-is-paid")
    sit_down(page, party)
    yield shown(page, ".podium", "host")
    button(page, "People").click()
    yield from opened(page, "people", "li")
    button(page, "Run the night").first.click()
    yield from opened(page, "desk", "[role=switch]")


def puzzles(server, page):
    page.goto(f"{server.url}/puzzle?date=2025-03-03")
    yield from opened(page, "lessons")
    yield "puzzle"
    lit(page).first.click()
    button(page, "Confirm").click()
    yield shown(page, ".puzzle-verdict", "verdict")
    page.goto(f"{server.url}/puzzle?lesson=blocking")
    yield shown(page, ".loop-car", "lesson")


def club(server, page):
    party = open_club(server, players=4)
    party.host.do("end_season")
    play_evening(party, "quarter-mile")
    play_evening(party)
    sit_down(page, party)
    yield shown(page, ".club-points", "club-finale")
    party.host.do("new_game", game="loop-race")
    expect(bench_of(page)).to_be_visible()
    bench_of(page).scroll_into_view_if_needed()
    yield "club-lobby"
    from_menu(page, "Club")
    yield from opened(page, "club-menu", "li")
    page.goto(room_url(party, "/results"))
    yield shown(page, ".club-points", "club-results")
    table_of(page).get_by_role("button").first.click()
    yield from opened(page, "club-member", "li, tr")


def operator(server, page):
    """Of a server with `OPERATED`."""
    start_race(server)
    page.goto(f"{server.url}/admin")
    page.get_by_label("Operator’s password").fill(PASSWORD)
    page.keyboard.press("Enter")
    yield shown(page, "dl", "operator")


LEGS = (way_in, quarter_mile, loop_race, race_night, puzzles, club, operator)
# These have no picker, and are loaded in each language.
PAGES = {
    "rules-quarter-mile": "/rules/quarter-mile",
    "rules-loop-race": "/rules/loop-race",
    "no-room": "/r/BCDFGH",
    "print-strip": "/print#board=3,5,6,8,9,10,9,8,6,5,3",
    "print-loop": "/print#field=",
}


def stops(leg, server, page, languages):
    """Each of a leg's screens in each language, as (screen, language)."""
    for screen in leg(server, page):
        for language in languages:
            switch_language(page, language)
            yield screen, language
        switch_language(page, "en")


def pages(server, page, languages):
    for (screen, path), language in product(PAGES.items(), languages):
        page.goto(
            urlsplit(server.url + path)._replace(query=f"lang={language}").geturl(), wait_until="networkidle"
        )
        yield screen, language
