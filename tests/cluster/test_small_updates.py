from tests.support.changes import changed
from tests.support.guests import start_race


def test_changes_add_up_on_whichever_server_a_socket_comes_back_to(start_pair):
    servers = start_pair()
    party = start_race(servers[0], board="marathon")
    for server in servers * 2:
        party.play_turn()
        with party.via(server).watch(hello={"changes": True}) as page:
            seq, view = page.first["seq"], page.first["view"]
            for writer in servers * 2:
                answer = party.via(writer).play_turn()
                message = page.next("change", "update")
                seq, view = seq + 1, changed(view, message["changes"])
                assert (message["seq"], view) == (seq, answer["view"])
