"""What a page that comes late still gets to read."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import PHONE, button, check_accessible, dialog, from_menu, room_url
from tests.browser.watch.crowd import GAMES, SHORT, run_race
from tests.support.guests import open_party


def tower(page, last):
    from_menu(page, "From the tower")
    expect(dialog(page)).to_contain_text(last)
    return dialog(page).get_by_role("listitem")


@pytest.mark.parametrize("game", GAMES)
def test_the_feed_is_the_same_after_a_reload_on_a_tv_too(server, devices, game):
    party = open_party(server, game, players=3)
    page = devices.seated(party, size=PHONE, motion=True)
    party.host.do("start")
    for _ in range(10):
        party.play_turn()
    party.guests[1].do("chat", text="Vroom")
    heard = tower(page, "Bo: Vroom").all_inner_texts()
    page.reload()
    expect(tower(page, "Bo: Vroom")).to_have_text(heard)
    assert len(heard) > 8
    expect(page.locator("#live")).not_to_contain_text("Vroom")
    tv = devices.open(room_url(party, "/tv"), (1920, 1080))
    expect(tv.get_by_text("Bo: Vroom").filter(visible=True)).to_be_visible()


def test_all_the_chat_can_be_read_and_someone_who_left_still_signs_theirs(server, devices):
    party = open_party(server)
    party.guests[1].do("chat", text="Goodbye")
    party.guests[1].do("leave")
    with party.host.connect(max_queue=None) as host:
        for line in range(120):
            host.do("chat", text=f"Line {line}")
        for _ in range(320):
            host.do("dress", piece="toy")
    page = devices.seated(party, size=PHONE, motion=True)
    button(page, "Chat").click()
    lines = dialog(page).get_by_role("listitem")
    expect(lines.last).to_have_text("Ann Line 119")
    button(page, "Earlier messages").click()
    expect(lines.first).to_have_text("Bo Goodbye")
    expect(lines).to_have_count(121)
    check_accessible(page)


def test_a_link_to_a_moment_has_the_public_address(new_server, devices):
    party = open_party(new_server("--public-url", "https://speedway.test"), "loop-race", **SHORT["loop-race"])
    run_race(party)
    page = devices.open(room_url(party, "/replay"), PHONE, motion=True)
    button(page, "Link to this moment").click()
    link = f"https://speedway.test/r/{party.code}/replay?race=1&seq=3"
    expect(page.get_by_label("Link", exact=True)).to_have_value(link)
