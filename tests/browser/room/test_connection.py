import shutil
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.room.steps import dealt, expect_seated_as, roll, spoken, trouble
from tests.browser.support import PHONE, button, room_url
from tests.support.guests import open_party
from tests.support.process import ROOT, eventually

NOTE_BANNERS = """() => {
    window.banners = []
    const banner = document.querySelector(".trouble")
    new MutationObserver(() => banners.push(banner.textContent)).observe(banner, {childList: true})
}"""


def wake(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_phone_whose_socket_died_in_its_sleep_wakes_in_the_same_seat(server, link, devices):
    party = dealt(server, starter=1)
    keys = {"tokens": [party.guests[1].token]}
    phone = devices.blank(PHONE, memory={f"room:{party.code}": keys}, lag_ms=0)
    # Its timers run only when told, so that what reconnects it is the waking and not a heartbeat.
    phone.clock.install(time=0)
    phone.goto(room_url(party, origin=link.url))
    expect(phone).to_have_title(f"Your turn · Quarter Mile · {party.code[:3]}-{party.code[3:]}")
    phone.evaluate(NOTE_BANNERS)
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 2)
    link.die_silently()
    party.play_turn()

    wake(phone)
    phone.clock.run_for(2200)
    expect_seated_as(phone, "Bo")
    eventually(lambda: button(phone, "Roll").click() or len(party.events("rolled")) > 1)
    assert phone.evaluate("banners") == []


def test_a_heartbeat_finds_a_dead_socket(server, link, devices):
    party = open_party(server)
    page = devices.blank(memory={f"room:{party.code}": {"tokens": [party.host.token]}})
    page.clock.install()
    page.goto(room_url(party, origin=link.url))
    expect(button(page, "Start")).to_be_visible()
    link.die_silently()
    party.join("Robin")
    page.clock.run_for(21_000)
    expect(page.get_by_role("list", name="Players")).to_contain_text("Robin")


def test_the_banner_shows_only_while_offline_and_a_move_made_then_is_kept(server, link, devices):
    party = dealt(server)
    page = devices.seated(party, origin=link.url)
    expect(trouble(page)).to_be_empty()
    link.down = True
    link.cut()
    expect(trouble(page)).to_contain_text("reconnecting")
    button(page, "Roll").click()
    link.down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(trouble(page)).to_be_empty()
    eventually(lambda: party.events("rolled"))


def test_a_command_whose_answer_is_lost_counts_once(server, link, devices):
    party = open_party(server, players=1)
    page = devices.seated(party, origin=link.url)
    button(page, "Add bot").click()
    link.lose_answers()
    page.get_by_role("button", name="Easy").click()
    eventually(link.swallowed.is_set)
    link.cut()
    expect(page.get_by_role("list", name="Players")).to_contain_text("Sprocket")
    # Commands keep their order, so once this one has landed the repeat has been answered too.
    button(page, "Family").click()
    eventually(lambda: party.view["options"]["preset"] == "family")
    assert len(party.view["seats"]) == 2


def test_a_double_click_by_a_player_who_rolls_again_is_one_roll(server, devices):
    party = dealt(server)
    page = devices.seated(party)
    expect(button(page, "Roll")).to_be_enabled()
    button(page, "Roll").evaluate("(roll) => { roll.click(); roll.click() }")
    button(page, "Chat").click()
    page.get_by_label("Message", exact=True).fill("Oops")
    page.keyboard.press("Enter")
    eventually(lambda: party.events("chatted"))
    assert (len(party.events("rolled")), party.table["to_act"]) == (1, party.host.seat)


def test_an_accept_that_arrives_after_its_offer_was_replaced_moves_nothing(server, link, devices):
    party = dealt(server)
    hands = party.table["hands"]

    def offer(wanted):
        party.host.do("offer", to="s2", give={"cards": hands["s1"][:1]}, take={"cards": wanted})

    offer(hands["s2"][:1])
    page = devices.seated(party, party.guests[1], origin=link.url)
    link.die_silently()
    button(page, "Accept").click()
    party.host.do("decline", offer=party.table["offers"][0]["id"])
    offer(hands["s2"])
    link.cut()
    expect(page.locator(".toast")).to_contain_text("offer")
    assert (party.table["hands"], len(party.table["offers"])) == (hands, 1)


def test_a_board_that_fails_to_arrive_is_fetched_again(server, devices):
    party = open_party(server)
    page = devices.seated(party)
    page.route("**/loop-race/index.js", lambda route: route.abort(), times=1)
    button(page, "Switch to Loop Race").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Loop Race")
    devices.faults[:] = [fault for fault in devices.faults if "loop-race/index.js" not in fault]


def test_a_move_waits_while_nothing_can_be_stored_and_a_deleted_room_says_so(new_server, devices):
    server = new_server()
    party = dealt(server)
    page = devices.seated(party)
    with closing(sqlite3.connect(next(server.data_dir.glob("*.sqlite3")))) as rival:
        rival.execute("BEGIN IMMEDIATE")
        button(page, "Roll").click()
        expect(trouble(page)).to_contain_text("cannot take your move")
    expect(trouble(page)).to_be_empty()
    assert len(party.events("rolled")) == 1

    server.stop()
    shutil.rmtree(server.data_dir)
    server.start()
    expect(trouble(page)).to_contain_text("towed away")
    page.get_by_role("link", name="Start another").click()
    expect(button(page, "Start a room")).to_be_visible()


def test_a_proxy_that_passes_no_upgrades_is_named(server, link, devices):
    party = open_party(server)
    link.upgrades = False
    page = devices.open(room_url(party, origin=link.url))
    expect(trouble(page)).to_contain_text("proxy is not passing WebSocket upgrades", timeout=10_000)
    link.upgrades = True
    expect(button(page, "Join")).to_be_visible()
    expect(trouble(page)).to_be_empty()


def test_a_restart_keeps_the_page_and_an_upgrade_reloads_it(new_server, devices, tmp_path):
    for folder in ("app", "engine", "migrations", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
    server = new_server(cwd=tmp_path / "copy")
    party = dealt(server)
    page = devices.seated(party)
    roll(page, party)
    expect(spoken(page)).to_contain_text("Ann")
    heard = spoken(page).text_content()

    server.restart()
    roll(page, party)
    expect(spoken(page)).to_contain_text(heard)
    expect(trouble(page)).to_be_empty()

    build = page.locator("html").get_attribute("data-build")
    (tmp_path / "copy" / "static" / "new.txt").write_text("A new version")
    server.restart()
    expect(page.locator("html")).not_to_have_attribute("data-build", build)
    roll(page, party)


def test_a_part_of_the_page_that_fails_to_arrive_is_named(server, devices):
    page = devices.seated(open_party(server, "loop-race"))
    page.route("**/editor-*.js", lambda route: route.abort())
    button(page, "Edit the field").click()
    expect(page.get_by_role("alert").filter(has_text="Reload to fetch it")).to_be_visible()
