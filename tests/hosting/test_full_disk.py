import pytest

from bench.faults.stage import full_disk
from tests.hosting.support import NEW_ROOM
from tests.support.guests import error_code, start_race


@pytest.mark.posix
def test_a_full_disk_refuses_commands_and_play_resumes_when_there_is_space(new_server):
    server = new_server()
    party = start_race(server)
    before, table = party.state, party.table
    player, roll = party.guest(table["to_act"]), {"id": "the roll", "turn": table["turn"]}
    with party.watch() as spectator:
        with full_disk([server.process.pid]):
            assert error_code(player.attempt("roll", **roll)) == (503, "storage_down")
            assert error_code(server.http.post("/api/rooms", json=NEW_ROOM)) == (503, "storage_down")
            assert error_code(server.http.get("/healthz")) == (503, "storage_down")
            assert party.state == before
        assert server.http.get("/healthz").status_code == 200
        answer = player.do("roll", **roll)
        update = spectator.next("update")
    assert (update["seq"], update["events"]) == (before["seq"] + 1, answer["events"])
    assert server.output.count("commands are refused") == server.output.count("takes writes again") == 1
    server.restart()
    assert party.state == {"seq": answer["seq"], "view": answer["view"]}
