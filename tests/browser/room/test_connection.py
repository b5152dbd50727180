import shutil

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
    phone = devices.blank(PHONE, memory={f"room:{party.code}": {"tokens": [party.guests[1].token]}})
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
    button(page, "Pub").click()
    eventually(lambda: party.view["options"]["preset"] == "pub")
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
