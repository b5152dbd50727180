import asyncio
from itertools import count

import httpx
import pytest

from app.settings import Settings
from app.web.rates import Rates
from engine.core.refused import Refused
from tests.hosting.support import NEW_ROOM
from tests.support.guests import Socket, error_code, open_party, start_race

FLAGS = """--rate-limits --trusted-proxies 127.0.0.1 --room-rate 3/hour --join-rate 3/hour --guess-rate 3/hour
    --command-rate 3/hour --chat-rate 2/hour --request-rate 3/hour"""

_addresses = (f"203.0.113.{n}" for n in count(1))


def come_from(server, address=None):
    """The tests stand in for a trusted proxy, and so can name any client."""
    server.http.headers["X-Forwarded-For"] = address or next(_addresses)


@pytest.fixture
def strict(configured):
    come_from(configured)
    return configured


def expect_limit(attempt, allowed, words):
    assert [attempt().status_code for _ in range(allowed)].count(429) == 0
    refused = attempt()
    assert error_code(refused) == (429, "too_fast")
    assert words in refused.json()["error"]["message"]
    assert f"the limit is {allowed} per hour" in refused.json()["error"]["message"]
    assert refused.headers["Retry-After"]


def test_new_rooms_are_counted_by_address(strict):
    expect_limit(lambda: strict.http.post("/api/rooms", json=NEW_ROOM), 3, "new rooms")
    come_from(strict)
    open_party(strict)


def test_joining(strict):
    party = open_party(strict, players=1)
    expect_limit(lambda: party.ask_to_join("Bo"), 3, "people joining")
    assert len(party.view["seats"]) == 4
    assert error_code(party.host.post("claims", {"pass": "a guess"})) == (429, "too_fast")


def test_after_too_many_guesses_an_address_keeps_its_rooms_and_finds_no_other(strict):
    party, visited = open_party(strict, players=1), open_party(strict)
    expect_limit(lambda: strict.http.get("/api/rooms/AAAAAA"), 3, "wrong codes")
    visited.host.do("start")
    assert error_code(party.get("")) == (429, "too_fast")
    assert "Too many wrong codes" in strict.http.get(f"/r/{party.code}").text
    headers = {"X-Forwarded-For": strict.http.headers["X-Forwarded-For"]}
    with Socket(strict, party.code, additional_headers=headers) as socket:
        assert socket.first["error"]["code"] == "too_fast"


def test_commands_are_counted_by_seat_over_http_and_sockets_together(strict):
    party = open_party(strict)
    expect_limit(lambda: party.host.attempt("lock"), 3, "commands from this seat")
    with party.host.connect() as socket:
        assert socket.do("start")["error"]["code"] == "too_fast"
    party.guests[1].do("dress", piece="toy")


def test_too_much_chat_costs_no_move(strict):
    party = open_party(strict)
    expect_limit(lambda: party.host.attempt("chat", text="Hi"), 2, "chat lines")
    party.host.do("start")


@pytest.mark.parametrize("route", ["/download", "/log", "/invite", "/races/1/frames"])
def test_costly_requests(strict, route):
    party = start_race(strict)
    expect_limit(lambda: party.get(route), 3, "requests from this address")


def test_a_household_on_ipv6_is_one_address(strict):
    neighbours = (f"2001:db8::{n}" for n in count(1))

    def make_room():
        come_from(strict, next(neighbours))
        return strict.http.post("/api/rooms", json=NEW_ROOM)

    expect_limit(make_room, 3, "new rooms")
    come_from(strict, "2001:db8:0:1::1")
    open_party(strict)


def test_forwarded_headers_count_only_from_a_named_proxy(strict):
    stranger = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=strict.url, transport=stranger, trust_env=False, timeout=60) as direct:
        urls = []

        def make_room(client=direct):
            headers = {"X-Forwarded-For": next(_addresses), "X-Forwarded-Proto": "https"}
            answer = client.post("/api/rooms", json=NEW_ROOM, headers=headers)
            urls.append(answer.json().get("url", ""))
            return answer

        expect_limit(make_room, 3, "new rooms")
        make_room(strict.http)
    assert [url.partition(":")[0] for url in urls] == ["http", "http", "http", "", "https"]


def test_a_rate_starts_afresh_after_its_time():
    async def spend_twice_then_wait():
        rates = Rates(Settings(room_rate="1/second", rate_limits=True))
        await rates.spend("room", "someone")
        with pytest.raises(Refused, match="1 per second"):
            await rates.spend("room", "someone")
        await asyncio.sleep(1.05)
        await rates.spend("room", "someone")

    asyncio.run(spend_twice_then_wait())


def test_thirty_people_through_one_tunnel_meet_no_default_rate(new_server):
    server = new_server("--rate-limits")
    parties = [open_party(server, players=10, board="sprint") for _ in range(3)]
    for party in parties:
        for guest in party.guests:
            assert server.http.get("/r/AAAAAA").status_code == 404, "a mistyped code"
            assert party.get("/invite").status_code == 200
            with guest.connect() as socket:
                assert socket.do("chat", text="Here!")["type"] == "ack"
        party.host.do("start")
        party.play_race()
