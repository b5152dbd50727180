"""“That's me”, over the socket and HTTP."""

from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from app.rooms.asks import MOST_AT_ONCE
from tests.support.asking import Asker, hand_back, standing
from tests.support.guests import error_code, open_party, start_race


def test_a_yes_gives_the_seat_and_only_a_yes_is_a_record(server):
    party = open_party(server, players=3)
    ann, _, cy = party.guests
    with ann.connect() as host, Asker(party, "s2") as stranger, Asker(party, "s2") as bo:
        asks = host.next("asks", where=lambda message: len(message["asks"]) == 2)["asks"]
        assert [(ask["seat"], ask["vouchers"]) for ask in asks] == [("s2", ["s1"])] * 2
        assert asks[0]["number"] != asks[1]["number"]
        assert error_code(bo.guest.attempt("chat", text="hi")) == (401, "bad_token")
        for agree in (True, False):
            assert error_code(bo.answered_by(cy, agree)) == (409, "not_voucher")
        stranger.answered_by(ann, agree=False)
        assert stranger.outcome() == "turned_down"
        assert error_code(stranger.answered_by(ann)) == (409, "unknown_ask")
        assert party.state["seq"] == 3
        bo.answered_by(ann)
        assert bo.outcome() == "granted"
        assert bo.ask()["state"] == "granted"
        host.next("asks", where=lambda message: not message["asks"])
    assert bo.guest.do("chat", text="hi")["events"][0]["seat"] == "s2"
    assert bo.guest.token not in str(party.records)


def test_an_ask_ends_with_its_socket_or_when_the_seat_is_back(server):
    party = open_party(server)
    with Asker(party, "s2") as asker, party.host.connect() as host:
        host.next("asks", where=lambda message: message["asks"])
        with party.guests[1].connect():
            assert asker.outcome() == "lapsed"
            assert asker.ask()["error"]["code"] == "seat_in_use"
        host.next("presence", where=lambda message: message["connected"] == ["s1"])
        asker.ask()
        host.next("asks", where=lambda message: message["asks"])
        asker.socket.close()
        host.next("asks", where=lambda message: not message["asks"])


@pytest.mark.parametrize(
    ("ask", "code"),
    [
        ({"seat": "s9", "token": "t" * 32}, "unknown_seat"),
        ({"seat": "s3", "token": "t" * 32}, "bad_seat"),
        ({"seat": "s2", "token": "short"}, "bad_message"),
        ({"seat": ["s2"], "token": "t" * 32}, "bad_message"),
    ],
)
def test_a_bad_ask_is_refused(server, ask, code):
    party = open_party(server)
    party.host.do("add_bot")
    with party.watch() as socket:
        socket.send({"type": "ask", **ask})
        assert socket.next("refused")["error"]["code"] == code


def test_a_stranger_can_neither_fill_the_log_nor_ask_without_end(new_server):
    party = open_party(new_server("--rate-limits", "--ask-rate", "8/hour"))
    with ExitStack() as sockets:
        askers = [sockets.enter_context(Asker(party, "s2")) for _ in range(MOST_AT_ONCE + 1)]
        assert askers[-1].first["error"]["code"] == "too_fast"
        assert [askers[0].ask()["type"] for _ in range(4)] == ["asked"] * 3 + ["refused"]
    assert party.state["seq"] == 2


def test_the_earlier_device_takes_the_seat_back_for_good(new_server):
    server = new_server()
    party = start_race(server)
    earlier, newer = party.guests[1], hand_back(party, "s2", party.host)
    assert [standing(device)["handed_back_by"] for device in (earlier, newer)] == ["s1", None]
    assert error_code(newer.post("seat/handover", {"undo": True})) == (409, "nothing_to_undo")
    with newer.connect() as socket:
        assert earlier.post("seat/handover", {"undo": True}).json()["devices"] == 1
        with pytest.raises(ConnectionClosed):
            socket.next("never")
    server.stop()
    server.start()
    assert standing(newer)["state"] == "revoked"
    assert error_code(newer.attempt("leave")) == (401, "bad_token")
    assert error_code(newer.post("seat/return", {})) == (401, "bad_token")
    earlier.do("chat", text="Mine")


def test_a_socket_left_open_does_not_outlive_its_token(server):
    party = start_race(server)
    earlier, newer = party.guests[1], hand_back(party, "s2", party.host)
    with newer.connect() as socket:
        socket.do("leave")
        earlier.post("seat/return", {})
        earlier.post("seat/handover", {"undo": True})
        assert socket.do("chat", text="Still here")["error"]["code"] == "bad_token"
