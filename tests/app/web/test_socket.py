import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Socket, open_party


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next()
    return closed.value.rcvd.code


def test_everyone_gets_the_update_and_the_sender_its_ack_after(server):
    party = open_party(server)
    with party.host.connect() as host, party.watch() as fan:
        assert (host.first["seat"], fan.first["seat"]) == ("s1", None)
        assert {"seq": fan.first["seq"], "view": fan.first["view"]} == party.state
        host.send({"type": "command", "id": "k3f9", "do": "start"})
        update = host.next("update", "ack")
        assert host.next("update", "ack") == {"type": "ack", "id": "k3f9", "seq": 3}
        assert fan.next("update") == update
        assert (update["seq"], update["view"]) == (3, party.view)


def test_a_burst_of_commands_is_answered_in_order(server):
    party = open_party(server)
    with party.host.connect(max_queue=None) as host, party.watch(max_queue=None) as fan:
        for n in range(100):
            host.send({"type": "command", "id": str(n), "do": "chat", "text": str(n)})
        assert [host.next("ack")["id"] for _ in range(100)] == [str(n) for n in range(100)]
        assert [fan.next("update")["seq"] for _ in range(100)] == list(range(3, 103))


@pytest.mark.parametrize(
    ("frame", "code", "command"),
    [
        ("{", "bad_json", None),
        ('{"type": "command", "id": "a", "do": "chat", "text": "\\ud800"}', "bad_json", None),
        ("[" * 60_000, "bad_json", None),
        ("[]", "bad_message", None),
        (b"{}", "bad_message", None),
        ('{"type": "react", "reaction": {}}', "bad_message", None),
        ('{"type": "command", "id": 7, "do": "start"}', "bad_command", None),
        ('{"type": "command", "id": "a", "do": "roll", "turn": 0}', "no_race", "a"),
        ('{"type": "command", "id": "a", "do": "leave", "as": "s2"}', "bad_token", "a"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_refusal_leaves_the_socket_open(server, frame, code, command):
    with open_party(server).host.connect() as socket:
        socket.raw.send(frame)
        refused = socket.next("refused")
        assert (refused["error"]["code"], refused["id"]) == (code, command)
        assert socket.do("chat", text="still here")["seq"] == 3


def test_an_oversize_frame_closes_with_1009(server):
    with open_party(server).host.connect() as socket:
        socket.raw.send(json.dumps({"type": "ping", "padding": "x" * 66_000}))
        assert close_code(socket) == 1009


def test_a_bad_hello_is_refused_then_closed(server):
    code = open_party(server).code
    for room, hello, expected in [
        (code, {"token": "x" * 32}, "bad_token"),
        (code, {"token": 5}, "bad_token"),
        (code, {"type": "ping"}, "no_hello"),
        ("AAAAAA", {}, "unknown_room"),
    ]:
        with Socket(server, room, hello) as socket:
            assert socket.first["error"]["code"] == expected
            assert close_code(socket) == 1008


def test_a_spectator_cannot_command(server):
    with open_party(server).watch() as fan:
        assert fan.do("start")["error"]["code"] == "not_seated"


def test_one_socket_acts_for_several_seats(server):
    party = open_party(server, players=3)
    party.guests[2].do("leave")
    with Socket(server, party.code, {"tokens": [guest.token for guest in party.guests]}) as device:
        assert device.first["seats"] == ["s1", "s2", None]
        device.do("chat", text="me", **{"as": "s2"})
        assert party.events("chatted")[0]["seat"] == "s2"


def test_one_seat_works_in_two_tabs(server):
    party = open_party(server)
    with party.host.connect() as laptop, party.host.connect() as phone:
        assert [tab.do("chat", text="hi")["seq"] for tab in (laptop, phone, laptop)] == [3, 4, 5]


def test_presence_follows_who_is_connected_and_is_no_record(server):
    party = open_party(server)
    with party.host.connect() as host:
        with party.guests[1].connect(), party.watch():
            host.next("presence", where=lambda m: (m["connected"], m["spectators"]) == (["s1", "s2"], 1))
        host.next("presence", where=lambda m: (m["connected"], m["spectators"]) == (["s1"], 0))
    assert party.state["seq"] == 2
