from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Socket, open_party


def tv(party):
    return Socket(party.server, party.code, {"tv": True})


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing more")
    return closed.value.rcvd.code


def test_a_tv_gets_in_whoever_fills_the_stands_and_the_places_kept_for_it(new_server):
    party = open_party(new_server("--max-spectators", 1))
    with party.watch(), ExitStack() as stack:
        assert stack.enter_context(party.watch()).first["error"]["code"] == "stands_full"
        pretenders = [stack.enter_context(tv(party)) for _ in range(16)]
        real = stack.enter_context(tv(party))
        assert {each.first["type"] for each in (*pretenders, real)} == {"welcome"}
        assert close_code(pretenders[0]) == 1013
        party.host.do("lock")
        assert [each.next("update")["seq"] for each in (pretenders[1], real)] == [3, 3]


def test_a_kicked_players_socket_counts_as_a_spectator(server):
    party = open_party(server)
    with party.host.connect() as host, party.guests[1].connect() as kicked:
        host.next("presence", where=lambda message: message["connected"] == ["s1", "s2"])
        party.host.do("kick", seat="s2")
        presence = host.next("presence", where=lambda message: message["connected"] == ["s1"])
        assert presence["spectators"] == 1
        party.host.do("lock")
        kicked.next("update", where=lambda update: update["view"]["locked"])


def test_joining_and_leaving_is_no_way_into_full_stands(new_server):
    party = open_party(new_server("--max-spectators", 1))
    with party.watch(), party.guests[1].connect() as leaver:
        assert leaver.do("leave")["type"] == "ack"
        assert close_code(leaver) == 1013
