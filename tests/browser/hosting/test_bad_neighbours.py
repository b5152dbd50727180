"""What a page does when someone else has used up the stands or the rates, or its server is too old."""

from playwright.sync_api import expect

from tests.browser.support import PHONE, button, room_url
from tests.support.altered import NEWER_VERSION
from tests.support.guests import open_party
from tests.support.process import eventually


def test_the_tv_shows_the_room_when_the_stands_are_full(new_server, devices):
    party = open_party(new_server("--max-spectators", 1))
    with party.watch():
        tv = devices.open(room_url(party, "/tv"), (1280, 720))
        expect(tv.get_by_text("Waiting for Ann to start")).to_be_visible()


def test_the_host_gets_the_invitation_after_the_address_has_spent_its_requests(new_server, devices):
    flags = ("--rate-limits", "--request-rate", "3/hour", "--public-url", "https://speedway.test")
    party = open_party(new_server(*flags))
    eventually(lambda: party.get("/invite").status_code == 429)
    host = devices.seated(party)
    expect(host.locator(".share-url").first).to_have_value(f"https://speedway.test/r/{party.code}")


def test_a_phone_moves_to_the_newer_server_by_itself(new_server, new_nginx, postgres, redis, devices):
    shared = ("--database-url", postgres, "--redis-url", redis.url)
    old, new = new_server(*shared), new_server(*shared, command=NEWER_VERSION)
    proxy, party = new_nginx(old, new), open_party(old)
    new.stop()
    phone = devices.seated(party.via(proxy), size=PHONE)
    party.via(new.start()).host.do("honk")
    eventually(lambda: "sent to another server" in old.output)
    button(phone, "Start").click()
    eventually(lambda: party.via(new).view["racing"])
    expect(phone.locator(".trouble")).to_be_empty()
