"""Behind a proxy that asks who is there: nginx's `auth_basic`, and a sign-in whose session ends."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.room.steps import expect_seated_as, trouble
from tests.browser.support import (
    DESKTOP,
    PHONE,
    button,
    check_accessible,
    check_fits,
    dialog,
    from_menu,
    room_url,
)
from tests.support.fans import join_stands, night, open_betting
from tests.support.guests import open_party

REFUSAL_OF = "async ([url, headers]) => (await (await fetch(url, {headers})).json()).error.code"


@pytest.fixture
def guarded(server, new_nginx, tmp_path):
    users = tmp_path / "users"
    users.write_text("friend:{PLAIN}sesame\n")
    return new_nginx(server, gate=f'auth_basic "Games"; auth_basic_user_file {users};')


def logged_in(devices, proxy, party, *guests):
    """Logs in once, as a person does. Playwright's own credentials would answer every challenge."""
    keys = {f"room:{party.code}": {"tokens": [guest.token for guest in guests]}}
    page = devices.blank(PHONE, memory=keys if guests else None)
    page.goto(proxy.url.replace("//", "//friend:sesame@") + "/healthz")
    page.goto(room_url(party, origin=proxy.url))
    return page


def test_a_seat_moves_to_another_device(server, guarded, devices):
    party = open_party(server)
    assert guarded.http.get(f"/r/{party.code}").status_code == 401
    old = logged_in(devices, guarded, party, party.guests[1])
    from_menu(old, "Move to another device")
    link = dialog(old).get_by_label("Link", exact=True).input_value()
    new = logged_in(devices, guarded, party)
    new.goto("about:blank")
    new.goto(link)
    expect_seated_as(new, "Bo")


def test_a_fan_bets_and_the_host_sees_who_is_there(server, guarded, devices):
    party = night(server, rotate=True)
    join_stands(party, "Di")
    fan = logged_in(devices, guarded, party)
    fan.get_by_label("Your name").fill("Cy")
    button(fan, "Join").tap()
    expect(fan.get_by_text("You have 100 schmorters")).to_be_visible()
    host = logged_in(devices, guarded, party, party.host)
    host.get_by_role("button", name=re.compile("^People")).tap()
    expect(dialog(host).get_by_text("Di", exact=True)).to_be_visible()
    open_betting(party)
    fan.get_by_role("button", name=re.compile("^Car 7 ")).tap()
    button(fan, "Bet 25").tap()
    expect(fan.get_by_text("You have 25 on Car 7. The pool is 25.")).to_be_visible()


def test_a_refused_token_does_not_cost_the_login(server, guarded, devices):
    party = open_party(server)
    page = logged_in(devices, guarded, party, party.host)
    expect(button(page, "Menu")).to_be_visible()
    challenges = []
    page.on("response", lambda answer: answer.status == 401 and challenges.append(answer.url))
    stale = [f"/api/rooms/{party.code}/people", {"Speedway-Token": "f" * 48}]
    assert page.evaluate(REFUSAL_OF, stale) == "bad_token"
    page.reload()
    expect(button(page, "Menu")).to_be_visible()
    assert challenges == []


def test_the_home_screen_manifest_is_fetched_with_the_login(server, guarded, devices):
    page = logged_in(devices, guarded, open_party(server))
    assert "Schmorter" in page.context.new_cdp_session(page).send("Page.getAppManifest")["data"]


@pytest.mark.parametrize(
    ("screen", "size", "answer"),
    [
        ("", PHONE, "302 http://localhost:$server_port/sign-in"),
        ("", PHONE, """401 '{"error": "Unauthorized"}'"""),
        ("/tv", DESKTOP, "403"),
    ],
    ids=["a phone is sent elsewhere", "a phone is refused in JSON", "the TV is refused"],
)
def test_an_ended_session_offers_to_reload(server, new_nginx, devices, tmp_path, screen, size, answer):
    ended, party = tmp_path / "ended", open_party(server)
    proxy = new_nginx(server, gate=f"if (-f {ended}) {{ return {answer}; }}")
    keys = {f"room:{party.code}": {"tokens": [party.host.token]}}
    page = devices.open(room_url(party, screen, proxy.url), size, memory=keys)
    expect(page.get_by_text("Bo", exact=True).first).to_be_visible()

    proxy.stop()
    expect(trouble(page)).to_have_text("Pit stop: reconnecting…")
    ended.touch()
    proxy.start()
    expect(trouble(page)).to_contain_text("Your sign-in has ended")
    check_fits(page)
    check_accessible(page)
    with page.expect_request(page.url):
        # A TV's remote control has an OK key, and no pointer.
        page.keyboard.press("Enter") if screen else button(page, "Reload").tap()


def test_a_session_that_ends_under_an_open_socket_is_noticed_and_so_is_the_next(
    server, new_nginx, devices, tmp_path
):
    ended = tmp_path / "ended"
    proxy = new_nginx(server, gate=f"if (-f {ended}) {{ return 401; }}")
    page = devices.seated(open_party(server), size=PHONE, origin=proxy.url)
    page.wait_for_load_state("networkidle")
    ended.touch()
    from_menu(page, "Move to another device")
    expect(button(trouble(page), "Reload")).to_be_visible()
    ended.unlink()
    from_menu(page, "Move to another device")
    expect(dialog(page)).to_contain_text("works once")
    expect(trouble(page)).to_be_empty()
