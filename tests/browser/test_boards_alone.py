"""A page can show a board without a room, and two boards share nothing."""

import re

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, lit, play_until
from tests.browser.quarter_mile import strip
from tests.browser.support import button
from tests.support.guests import start_race
from tests.support.process import ROOT

SHOW_TWICE = """async (view) => {
    const [{Stage}, {render}, {loadWords}] = await Promise.all(
        ["room/stage", "lit", "ui/catalogue"].map((name) => import(`/static/any/js/${name}.js`)))
    await loadWords(["stage"])
    document.querySelector("main").remove()
    for (const id of ["one", "other"]) {
        const element = Object.assign(document.createElement("div"), {id, className: "stage"})
        element.style.cssText = "width: 400px; height: 700px"
        document.body.append(element)
        const stage = new Stage("play", element, (ctx) => render(ctx.board.race(ctx), element))
        stage.ctx.mine = [view.table.to_act]
        await stage.jump({seq: 1, view})
    }
}"""


def twice(server, devices, party):
    page = devices.open(f"{server.url}/print", (800, 1600))
    page.evaluate(SHOW_TWICE, party.view)
    return page.locator("#one"), page.locator("#other")


def test_a_face_is_typed_on_one_strip_alone(server, devices):
    one, other = twice(server, devices, strip.dealt(server))
    button(one, "Face 3").click()
    button(other, "Face 5").click()
    expect(one).to_contain_text("3, and the other die?")
    expect(other).to_contain_text("5, and the other die?")


def test_a_spot_is_picked_on_one_oval_alone(server, devices):
    party = start_race(server, "loop-race")
    play_until(party, has_a_choice)
    boards = twice(server, devices, party)
    for board in boards:
        lit(board).first.press("Enter")
        expect(lit(board).first).to_have_attribute("aria-pressed", "true")


def test_no_module_of_a_board_holds_state():
    stateful = re.compile(r"^(?:export )?(?:let |var |const \w+ = new (?:Weak)?(?:Set|Map)\(\))", re.M)
    boards = [index.parent for index in ROOT.glob("static/js/*/index.js")]
    folders = {frozenset(each.name for each in board.iterdir()) for board in boards}
    assert (len(boards), len(folders)) == (2, 1)
    assert [
        file for board in boards for file in board.rglob("*.js") if stateful.search(file.read_text())
    ] == []
