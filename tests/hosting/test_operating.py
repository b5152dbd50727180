"""What the person who runs a server sees of it, and what they do not."""

import json

import pytest

from app.web import addresses
from bench.faults.stage import metric
from tests.hosting.support import NEW_ROOM
from tests.support.guests import Guest, Party, error_code

FLAGS = """--room-password sésame-ouvre --log-json --access-log --metrics --public-url https://games.test:8443/fun/
    --rate-limits --guess-rate 3/hour --trusted-proxies 127.0.0.0/8"""


def make_room(server, password, **headers):
    return server.http.post("/api/rooms", json={**NEW_ROOM, "password": password}, headers=headers)


@pytest.fixture
def party(configured):
    made = make_room(configured, "sésame-ouvre").json()
    return Party(configured, made["code"], [Guest(configured, made["code"], made["seat"], made["token"])])


def test_the_password_is_asked_of_hosts_and_not_of_guests(configured, party):
    party.join("Bo")
    guesser = {"X-Forwarded-For": "203.0.113.1"}
    for wrong in (None, "", "sesame-ouvre"):
        assert error_code(make_room(configured, wrong, **guesser)) == (403, "wrong_password")
    assert error_code(make_room(configured, "sésame-ouvre", **guesser)) == (429, "too_fast")


def test_no_secret_reaches_the_log_or_the_disk(configured, party):
    guest = party.join("Bo")
    secret = guest.post("passes", {"seat": guest.seat}).json()["pass"]
    claimed = guest.post("claims", {"pass": secret}).json()["token"]
    with guest.connect() as socket:
        socket.do("chat", text="Something private")

    lines = [json.loads(line) for line in configured.output.splitlines()]
    assert all(line.keys() == {"time", "level", "logger", "message"} for line in lines)
    assert any(f"POST /api/rooms/{party.code}/seats" in line["message"] for line in lines)
    assert "Something private" not in configured.output
    stored = b"".join(file.read_bytes() for file in configured.data_dir.iterdir())
    assert b"Something private" in stored
    for hidden in (party.host.token, guest.token, secret, claimed, "same-ouvre"):
        assert hidden not in configured.output
        assert hidden.encode() not in stored


def test_metrics_count_sockets_and_records(configured, party):
    records = metric(configured, "speedway_records_total")
    with party.host.connect() as host, party.watch():
        host.do("lock")
        assert metric(configured, "speedway_records_total") == records + 1
        assert metric(configured, "speedway_spectators") == 1
        assert metric(configured, "speedway_sockets") >= 2
    assert party.code not in configured.http.get("/metrics").text


def test_by_default_there_are_no_metrics_and_no_access_log(server):
    assert server.http.get("/metrics").status_code == 404
    assert "/metrics" not in server.output


def test_opened_at_localhost_an_invitation_holds_the_public_address(party):
    invite = party.get("/invite").json()
    assert (invite["url"], invite["shareable"]) == (f"https://games.test:8443/fun/r/{party.code}", True)
    assert invite["qr"] == addresses.qr_code(invite["url"])
