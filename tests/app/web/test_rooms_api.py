"""Making rooms and taking seats."""

from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

import pytest

from tests.support.guests import Guest, error_code, open_party

FAMILY = "👨‍👩‍👧‍👦"


def test_making_a_room_is_record_one_and_seats_the_host(server):
    response = server.http.post("/api/rooms", json={"game": "loop-race", "name": "Ann"})
    made = response.json()
    assert (response.status_code, made["url"]) == (201, f"{server.url}/r/{made['code']}")
    state = server.http.get(f"/api/rooms/{made['code']}").json()
    view = state["view"]
    assert (state["seq"], view["phase"], view["host"], view["table"]) == (1, "lobby", made["seat"], None)


def test_a_code_is_read_without_regard_to_case_spaces_or_hyphens(server):
    code = open_party(server).code
    assert server.http.get(f"/api/rooms/{code[:3].lower()} - {code[3:]}").json()["view"]["code"] == code
    assert error_code(server.http.get("/api/rooms/AAAAAA")) == (404, "unknown_room")


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"options": {"nitro": 1}}, "unknown_option"),
        ({"options": {"stake": 0}}, "bad_option"),
        ({"name": "  "}, "bad_name"),
        ({"name": "x" * 25}, "bad_name"),
        ({"name": FAMILY * 11}, "bad_name"),
        ({"name": 7}, "bad_request"),
        ({"token": "short"}, "bad_request"),
    ],
)
def test_a_bad_room_is_refused(server, change, code):
    response = server.http.post("/api/rooms", json={"game": "quarter-mile", "name": "Ann"} | change)
    assert error_code(response) == (422, code)


def test_a_name_is_measured_as_a_person_counts(server):
    party, name = open_party(server, players=1), FAMILY * 9 + "e\u0323\u0304" * 3
    party.join("x" * 24)
    party.join(name)
    assert len(party.view["seats"]) == 3


def test_a_repeated_request_leaves_no_ghost(server):
    room = {"game": "quarter-mile", "name": "Ann", "token": token_hex(16)}
    seat = {"name": "Bo", "token": token_hex(16)}
    with ThreadPoolExecutor(4) as pool:
        (made,) = {r.text for r in pool.map(lambda _: server.http.post("/api/rooms", json=room), range(4))}
        code = server.http.post("/api/rooms", json=room).json()["code"]
        joins = pool.map(lambda _: server.http.post(f"/api/rooms/{code}/seats", json=seat), range(4))
        assert {join.json()["seat"] for join in joins} == {"s2"}
    assert code in made
    assert server.http.get(f"/api/rooms/{code}").json()["seq"] == 2


def test_a_name_alone_never_claims_a_seat(server):
    party = open_party(server, players=1)
    assert party.join("Ann").seat != party.host.seat
    assert [seat["name"] for seat in party.view["seats"]] == ["Ann", "Ann 2"]


def test_the_host_hands_back_a_lost_seat_with_a_link_that_works_once(server):
    party = open_party(server)
    made = party.host.post("passes", {"seat": "s2"}).json()
    assert made["url"] == f"{server.url}/r/{party.code}#pass={made['pass']}"

    def claim(token):
        return server.http.post(
            f"/api/rooms/{party.code}/claims", json={"pass": made["pass"], "token": token}
        )

    token = token_hex(16)
    assert claim(token).json() == claim(token).json() == {"seat": "s2", "token": token}
    assert error_code(claim(token_hex(16))) == (403, "bad_pass")
    for device in (Guest(server, party.code, "s2", token), party.guests[1]):
        assert device.do("chat", text="hi")["events"][0]["seat"] == "s2"
    assert made["pass"] not in party.get("/download").text


def test_a_kicked_token_is_dead_at_once(server):
    party = open_party(server)
    party.host.do("start")
    with party.guests[1].connect() as socket:
        party.host.do("kick", seat="s2")
        assert socket.do("chat", text="hey")["error"]["code"] == "bad_token"
    assert error_code(party.guests[1].attempt("chat", text="hey")) == (401, "bad_token")
    assert error_code(party.ask_to_join("Bo", token=party.guests[1].token)) == (401, "bad_token")
