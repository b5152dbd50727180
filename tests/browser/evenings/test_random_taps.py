"""Three phones tap at random through an evening. Whoever is to act always can, and no page has an error.

The seed fixes the taps; the dice are the server's. For a long run, set RANDOM_SEEDS=10 RANDOM_RACES=3.
"""

import os
from random import Random

import pytest

from tests.browser.evenings.phones import SIZE, ChromiumPhone
from tests.browser.evenings.playing import PATIENCE_SECONDS, Stuck, take_turn
from tests.browser.support import button, room_url
from tests.support.guests import open_party

SEEDS = range(int(os.environ.get("RANDOM_SEEDS", "1")))
RACES = int(os.environ.get("RANDOM_RACES", "1"))
OPTIONS = {
    "quarter-mile": {"board": "sprint", "trade_time": 300, "dwi": True, "tow_truck": True, "dealer": True},
    "loop-race": {"rows": 12, "cars_per_player": 1},
}
# What leaves the page or the table, changes the game, or turns motion off.
_SPARED = """(control) => control.matches("a, select, [type=file]")
    || control.closest(".loop-editor, .stepper, .fold, .presets, .control, .qm-house-rules") !== null
    || /^(Leave|Remove|End the|Switch to|Play again|Add bot|Move to another)/.test(
        (control.getAttribute("aria-label") ?? control.textContent).trim())"""
_CONTROLS = f"""() => [...document.querySelectorAll("button, .qm-fan li, .loop-lit")].flatMap((control) => {{
    const {{x, y, width, height}} = control.getBoundingClientRect()
    const point = [x + width / 2, y + height / 2]
    return control.contains(document.elementFromPoint(...point)) && !({_SPARED})(control) ? [point] : []
}})"""
_IS_FREE = f"""(x, y) => {{
    const control = document.elementFromPoint(x, y)?.closest("button, a, label, select, summary")
    return !control || !({_SPARED})(control)
}}"""

pytestmark = pytest.mark.timeout(600 * RACES)


def fidget(phone, random):
    """One thing that a bored player might do."""
    page, what = (
        phone.page,
        random.choices(("control", "anywhere", "close", "menu", "reload"), (10, 2, 2, 2, 1))[0],
    )
    if what == "control" and (points := phone.ask(_CONTROLS)):
        phone.tap(random.choice(points), random.choice((1, 1, 2, 3)), random.randint(120, 250))
    elif what == "anywhere":
        point = [random.uniform(0, side) for side in SIZE]
        if phone.ask(_IS_FREE, *point):
            phone.tap(point, random.choice((1, 2)), 150)
    elif what == "close":
        page.keyboard.press("Escape")
    elif what == "menu":
        if not page.locator("dialog[open]").count():
            button(page, "Menu").dispatch_event("click")
        # As happens by itself to a page that is left in a dialog for a while.
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
    elif what == "reload":
        page.reload()


def play_an_evening(server, devices, game, seed, prepare=None, patience=PATIENCE_SECONDS, races=RACES):
    random = Random(seed)
    party = open_party(server, game, players=3, races=races, pace=0.5, **OPTIONS[game])
    phones = {guest.seat: ChromiumPhone(devices) for guest in party.guests}
    for guest in party.guests:
        if prepare:
            prepare(phones[guest.seat].page)
        phones[guest.seat].go(guest.post("passes", {"seat": guest.seat}).json()["url"])
        button(phones[guest.seat].page, "Menu").wait_for()
    fidgets = 0
    while party.view["phase"] != "finished":
        for _ in range(random.randint(1, 5)):
            fidget(random.choice(list(phones.values())), random)
            fidgets += 1
        take_turn(party, phones, random.choice((1, 2)), patience)
    print(f"{game}, seed {seed}: {fidgets} fidgets in {len(party.events('turn_taken'))} turns")
    assert {phone.page.url for phone in phones.values()} == {room_url(party)}
    return party


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", OPTIONS)
def test_nobody_is_ever_stuck(server, devices, game, seed):
    assert play_an_evening(server, devices, game, seed).view["races_counted"] == RACES


def freeze_the_board(page):
    """As Chromium can without the cure in dialogs.css: once a dialog has been over it, it stays inert."""
    page.add_init_script("""addEventListener("close", () => {
        document.querySelector("#stage").inert = true
    }, true)""")


def test_it_finds_a_frozen_board(server, devices):
    with pytest.raises(Stuck):
        play_an_evening(server, devices, "quarter-mile", 0, freeze_the_board, patience=15, races=2)
