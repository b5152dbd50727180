"""Chromium, through real nginx, with the snippet of the docs."""

import re

import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed

from app.web.addresses import qr_code
from tests.browser.room.steps import join, player_row, trouble
from tests.browser.support import PHONE, button, room_url
from tests.support.guests import Party, Socket, open_party
from tests.support.process import eventually


@pytest.mark.parametrize("strip", [False, True], ids=["prefix kept", "prefix stripped"])
def test_tls_on_an_odd_port_under_a_sub_path(new_server, new_nginx, devices, strip):
    server = new_server("--root-path", "/games", "--trusted-proxies", "127.0.0.1")
    home = f"https://speedway.test:{new_nginx(server, tls=True, prefix='/games', strip=strip).port}/games"
    host, guest = (devices.blank(PHONE, ignore_https_errors=True) for _ in range(2))
    failed = []
    for page in (host, guest):
        page.on("response", lambda response: response.status < 400 or failed.append(response.url))

    host.goto(home)
    host.get_by_label("Your name").fill("Ann")
    button(host, "Start a room").click()
    expect(host).to_have_url(re.compile(rf"^{home}/r/[A-Z]{{6}}$"))
    link, party = host.url, Party(server, host.url[-6:], [])
    expect(host.get_by_label("Link", exact=True)).to_have_value(link)
    expect(host.get_by_role("img", name="QR code")).to_have_attribute("src", qr_code(link))

    guest.goto(link)
    join(guest, "Bo")
    expect(player_row(host, "Bo")).to_be_visible()
    button(host, "Start").click()
    guest.reload()
    for page in (host, guest):
        page.get_by_role("button", name=re.compile("^(Ready|Done)")).click()
    for rolls in range(3):
        to_act = eventually(lambda: party.table["to_act"])
        button(host if to_act == party.view["host"] else guest, "Roll").click()
        eventually(lambda rolls=rolls: len(party.events("rolled")) > rolls)
    assert failed == []


def test_a_proxy_that_passes_no_upgrades_is_named_within_10_seconds(server, new_nginx, devices):
    page = devices.open(room_url(open_party(server), origin=new_nginx(server, upgrades=False).url))
    expect(trouble(page)).to_contain_text("proxy is not passing WebSocket upgrades", timeout=10_000)


def test_a_quiet_lobby_outlasts_a_proxy_that_drops_idle_connections(server, new_server, new_nginx, devices):
    """At a fifteenth of the usual 20 and 60 seconds."""
    pinging = new_server("--ping-seconds", 20 / 15)
    party, origin = open_party(pinging), new_nginx(pinging, idle_seconds=60 // 15).url
    page = devices.seated(party, origin=origin)
    expect(player_row(page, "Bo")).to_be_visible()
    reconnections = []
    page.on("websocket", lambda socket: reconnections.append(socket.url))
    # A younger socket, which its server pings too seldom, is dropped by such a proxy.
    proxy = new_nginx(server, idle_seconds=60 // 15)
    with Socket(proxy, open_party(server).code) as unpinged, pytest.raises(ConnectionClosed):
        unpinged.next("update")
    party.join("Robin")
    expect(player_row(page, "Robin")).to_be_visible()
    assert reconnections == []


def test_a_limit_that_is_reached_is_named_on_screen(new_server, devices):
    party = open_party(new_server("--rate-limits", "--join-rate", "1/hour"))
    page = devices.open(room_url(party), PHONE)
    page.get_by_label("Your name").fill("Robin")
    button(page, "Join").click()
    expect(page.get_by_text("the limit is 1 per hour").first).to_be_visible()
