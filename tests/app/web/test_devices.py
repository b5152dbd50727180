"""One device's hold on a seat."""

from dataclasses import replace

import httpx

from tests.support.asking import standing
from tests.support.guests import error_code, open_party, start_race


def test_signing_out_leaves_the_seat_to_its_other_devices(server):
    laptop = open_party(server).guests[1]
    assert error_code(laptop.post("seat/sign-out", {})) == (409, "last_device")
    secret = laptop.post("passes", {"seat": "s2"}).json()["pass"]
    phone = replace(laptop, token=laptop.post("claims", {"pass": secret}).json()["token"])
    assert standing(laptop)["devices"] == 2
    assert laptop.post("seat/sign-out", {}).json()["state"] == "revoked"
    assert error_code(laptop.attempt("leave")) == (401, "bad_token")
    assert standing(phone)["devices"] == 1
    phone.do("chat", text="Still here")


def test_a_token_learns_what_became_of_its_seat_and_may_return(server):
    party = start_race(server, players=3)
    ann, bo, cy = party.guests
    bo.do("leave")
    ann.do("kick", seat="s3")
    fates = [(standing(guest)["state"], standing(guest)["can_return"]) for guest in party.guests]
    assert fates == [("seated", False), ("left", True), ("kicked", False)]
    assert error_code(cy.post("seat/return", {})) == (409, "unknown_seat")
    assert error_code(party.ask_to_join("Bo", token=bo.token)) == (401, "bad_token")
    assert [bo.post("seat/return", {}).json()["state"] for _ in range(2)] == ["seated"] * 2
    assert len(party.events("rejoined")) == 1
    assert standing(replace(bo, token="x" * 32))["error"]["code"] == "bad_token"


def test_the_cookie_goes_to_one_route_and_no_other_reads_it(server):
    party = open_party(server)
    room = f"/api/rooms/{party.code}"
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        kept = browser.post(f"{room}/keyring", json={"tokens": [party.host.token, "x" * 32]})
        cookie, *attributes = kept.headers["set-cookie"].split("; ")
        assert set(attributes) == {"HttpOnly", "Max-Age=34560000", f"Path={room}/keyring", "SameSite=strict"}
        assert browser.get(f"{room}/keyring").json() == {"tokens": [party.host.token]}
        sent_anyway = browser.post(
            f"{room}/commands", json={"id": "1", "do": "lock"}, headers={"Cookie": cookie}
        )
        assert error_code(sent_anyway) == (401, "bad_token")
        browser.post(f"{room}/keyring", json={"tokens": []})
        assert not browser.cookies
        for damaged in (b"x", b"\xff\xfe", b"__8"):
            answer = browser.get(f"{room}/keyring", headers={"Cookie": b"speedway_seats=" + damaged})
            assert answer.json() == {"tokens": []}


def test_the_cookie_follows_a_proxys_prefix_and_scheme(new_server):
    server = new_server("--public-url", "https://speedway.test/games")
    party = open_party(server)
    route = f"/games/api/rooms/{party.code}/keyring"
    page = {"Referer": f"https://127.0.0.1/games/r/{party.code}"}
    kept = server.http.post(route, json={"tokens": [party.host.token]}, headers=page)
    assert {f"Path={route}", "Secure"} <= set(kept.headers["set-cookie"].split("; "))
