"""The fast path that writes frames straight to the transports."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from app.web.wire import text_frame
from tests.support.guests import open_party
from tests.support.stalling import stalled_spectator


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_frame_is_what_the_websockets_library_would_build(size):
    assert text_frame(b"x" * size) == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)


@pytest.mark.slow
def test_a_reader_that_stalls_is_dropped_with_no_gap_and_holds_nobody_up(server):
    party = open_party(server, players=12)
    with party.host.connect() as host, stalled_spectator(party) as stalled:
        host.next("presence", where=lambda message: message["spectators"] == 1)
        dropped = False
        for sent in range(5000):
            host.send({"type": "command", "id": str(sent), "do": "chat", "text": "🇳🇱" * 500})
            while (message := host.receive())["type"] != "ack":
                dropped |= message.get("spectators") == 0
            if dropped:
                break
        assert dropped
        seen = []
        with pytest.raises(ConnectionClosed):
            seen.extend(iter(lambda: stalled.next("update")["seq"], None))
        assert seen == list(range(13, 13 + len(seen)))
        assert len(seen) < sent


def test_a_phone_that_sleeps_is_noticed_by_its_missing_pong(new_server):
    party = open_party(new_server("--ping-seconds", 1))
    with party.host.connect() as host, stalled_spectator(party):
        host.next("presence", where=lambda message: message["spectators"] == 1)
        for _ in range(3):
            host.do("chat", text="enough to fill its queue")
        assert host.next("presence", where=lambda message: not message["spectators"])["connected"] == ["s1"]


def test_compression_is_not_agreed(server):
    with open_party(server).watch(compression="deflate") as fan:
        assert "Sec-WebSocket-Extensions" not in fan.raw.response.headers


def test_a_burst_of_frames_is_read_in_slices_with_none_lost_or_out_of_order(server):
    frames = [json.dumps({"type": "command", "id": str(n), "pad": "x" * (n % 7) ** 5}) for n in range(300)]
    with open_party(server).watch(max_queue=None) as fan:
        fan.raw.socket.sendall(b"".join(Frame(Opcode.TEXT, f.encode()).serialize(mask=True) for f in frames))
        assert [fan.next("refused")["id"] for _ in frames] == [str(n) for n in range(300)]
        assert fan.do("lock")["error"]["code"] == "not_seated"
