import asyncio
import json
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import count, islice, product

import httpx
import pytest
from websockets.sync.client import connect

from app.settings import Settings
from app.web.rates import Rates
from engine.core.refused import Refused
from tests.hosting.support import NEW_ROOM
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import eventually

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
    assert party.ask_to_join("Bo", token=party.guests[0].token).json()["seat"] == "s1"


def test_after_too_many_guesses_a_real_invitation_and_every_seat_still_open(strict):
    invited, seated, by_socket = (open_party(strict, players=1) for _ in range(3))
    come_from(strict)
    assert [strict.http.get("/api/rooms/AAAAAA").status_code for _ in range(4)] == [404] * 4
    assert strict.http.get(f"/r/{invited.code}").status_code == 200
    invited.join("Bo")

    headers = {"X-Forwarded-For": strict.http.headers["X-Forwarded-For"]}
    with ExitStack() as stack:
        # A full queue refuses whatever would have to wait in it. Made-up tokens are no way round.
        guesses = [stack.enter_context(guess(strict, code, headers)) for code in wrong_codes(40)]
        assert json.loads(guesses[-1].recv(30))["error"]["code"] == "too_fast"
        guesses = [stack.enter_context(guess(strict, code, headers)) for code in wrong_codes(50)[40:]]
        seated.host.do("lock")
        with by_socket.host.connect(additional_headers=headers) as socket:
            assert socket.first["seat"] == "s1"
        assert invited.get("").status_code == 200


def wrong_codes(number):
    return ["AAAA" + "".join(letters) for letters in islice(product("ABCDEFGH", repeat=2), number)]


@contextmanager
def guess(server, code, headers):
    with connect(f"ws://127.0.0.1:{server.port}/ws/{code}", proxy=None, additional_headers=headers) as socket:
        socket.send(json.dumps({"type": "hello", "token": "made up"}))
        yield socket


def test_past_the_limit_look_ups_take_turns_and_those_for_one_room_share_one(monkeypatch):
    turns, real_sleep = [], asyncio.sleep

    async def sleep(seconds):
        turns.append(f"{seconds:g} s")
        await real_sleep(0.01)

    async def look_up(rates, who, code):
        await rates.wait_turn("guess", who, code)
        turns.append(code)

    async def crowd():
        rates = Rates(Settings(guess_rate="1/hour", rate_limits=True))
        await rates.spend("guess", "pub")
        await asyncio.gather(
            look_up(rates, "home", "free"), *(look_up(rates, "pub", code) for code in "ABBB")
        )

    monkeypatch.setattr(asyncio, "sleep", sleep)
    asyncio.run(crowd())
    assert [turn for turn in turns if turn != "1 s"] == ["free", "A", "B", "B", "B"]
    assert (turns[:2], turns.count("1 s")) == (["free", "1 s"], 2)


def test_a_seat_has_requests_of_its_own_once_its_address_has_none(strict):
    party = open_party(strict)
    expect_limit(lambda: party.get("/log"), 3, "requests from this address")
    assert [party.get(route).status_code for route in ("/invite", "/picks")] == [200, 200]
    expect_limit(lambda: party.host.post("passes", {"seat": "s1"}), 3, "requests")
    assert party.guests[1].post("passes", {"seat": "s2"}).status_code == 201
    stranger = replace(party.host, token="made up")
    assert error_code(stranger.post("passes", {"seat": "s1"})) == (429, "too_fast")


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


@pytest.mark.parametrize("route", ["/download", "/log", "/invite", "/picks", "/races/1/frames"])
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
    rates = Rates(Settings(room_rate="1/second", rate_limits=True))

    def spend():
        try:
            loop.run(rates.spend("room", "someone"))
        except Refused as refused:
            return refused.message

    with asyncio.Runner() as loop:
        assert spend() is None
        assert "1 per second" in spend()
        eventually(lambda: spend() is None)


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
