"""Taking back a move, and going on to better bots, through the page."""

from playwright.sync_api import expect

from tests.browser.loop_race.driving import has_a_choice, play_until, reaches, take_turn
from tests.browser.support import PHONE, button, check_accessible, check_fits, room_url
from tests.support.guests import open_party, start_race

SHORT = {"rows": 12, "cars_per_player": 1}


def ask(page, how):
    button(page, "Take back a move").click()
    button(page, how).click()


def test_friends_refuse_one_takeback_and_agree_to_the_next(server, devices):
    party = start_race(server, "loop-race", players=3, **SHORT)
    play_until(party, has_a_choice)
    play_until(party, lambda table: table["to_act"] == "s1")
    ann = devices.seated(party, size=PHONE)
    others = devices.seated(party, *party.guests[1:], size=(320, 568))
    party.play_turn()
    reaches(ann, party.table)
    ask(ann, "Ask the others")
    expect(ann.locator(".takeback")).to_contain_text("Waiting for Bo and Cy to agree.")
    expect(others.locator(".takeback")).to_contain_text("Ann asks to take back the last move.")
    check_accessible(others)
    check_fits(others)
    button(others, "No").click()
    expect(ann.locator("#live")).to_contain_text("Bo says no, and the move stands.")
    expect(button(ann, "Take back a move")).to_have_count(0)

    before = play_until(party, lambda table: table["to_act"] == "s1")
    party.play_turn()
    party.play_turn()
    reaches(ann, party.table)
    ask(ann, "Ask the others")
    expect(others.locator(".takeback")).to_be_focused()
    for key in ("Enter", "Tab", "Tab", "Enter"):
        others.keyboard.press(key)
    reaches(ann, {"turn": before["turn"] + 3})
    assert party.table == before | {"turn": before["turn"] + 3}
    take_turn(ann)
    reaches(ann, {"turn": before["turn"] + 4})

    party.play_race()
    replay = devices.open(room_url(party, "/replay"))
    # The draw is the first frame, and the takeback has one in place of its two moves.
    expect(replay.get_by_role("slider")).to_have_attribute("max", str(len(party.events("turn_taken")) - 1))


def test_no_empty_dialog_opens_if_the_chance_passes_while_it_is_fetched(server, devices):
    party = start_race(server, "loop-race", **SHORT)
    play_until(party, has_a_choice)
    play_until(party, lambda table: table["to_act"] == "s1")
    party.play_turn()
    page, held = devices.seated(party, size=PHONE), []
    page.route("**/takeback.ftl", lambda route: held.append(route))
    button(page, "Take back a move").click()
    party.play_race()
    reaches(page, party.table)
    expect(button(page, "Take back a move")).to_have_count(0)
    page.evaluate("""() => document.addEventListener("close", () => { window.shut = true }, true)""")
    held[0].continue_()
    page.wait_for_function("() => window.shut", timeout=5000)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_bots_agree_and_then_come_back_better(server, devices):
    party = open_party(server, "loop-race", players=1, pace=0, races=1, **SHORT)
    party.host.do("add_bot", level="easy")
    party.host.do("start")
    page = devices.seated(party, size=PHONE, motion=True)
    take_turn(page)
    ask(page, "Take it back")
    expect(page.locator("#live")).to_contain_text("takes back a move")
    expect(button(page, "Take back a move")).to_have_count(0)
    assert party.table["cars"][0]["distance"] is None
    party.host.do("stand_in", seat="s1")
    button(page, "Next level: race normal bots").click()
    expect(page.locator(".loop-result")).to_have_count(0)
    expect(page.locator(".loop-race")).to_be_visible()
    assert [event["level"] for event in party.events("level_set")] == ["normal"]
    assert len(party.events("race_started")) == 2
