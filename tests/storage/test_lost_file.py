"""The SQLite file is deleted, replaced or emptied."""

import re
import shutil

import pytest

from tests.hosting.support import NEW_ROOM, database_of, succeeds
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import eventually, speedway

pytestmark = pytest.mark.posix


def replace_with_a_copy(file):
    copy = file.with_name("copy")
    shutil.copyfile(file, copy)
    copy.rename(file)


FATES = {
    "deleted": lambda file: file.unlink(),
    "replaced": replace_with_a_copy,
    "its log deleted": lambda file: file.with_name(f"{file.name}-wal").unlink(),
    "its folder cleared": lambda file: [part.unlink() for part in file.parent.iterdir()],
}


@pytest.mark.parametrize("fate", FATES)
def test_a_live_server_refuses_says_why_and_saves_what_it_had(new_server, fate):
    server = new_server()
    party = start_race(server)
    before = party.play_turn()
    FATES[fate](database_of(server))

    refused = party.host.attempt("chat", text="Anyone?")
    assert error_code(refused) == (503, "storage_down")
    assert "file is gone" in refused.json()["error"]["message"]
    assert server.http.get("/healthz").status_code == 503
    assert server.http.post("/api/rooms", json=NEW_ROOM).status_code == 503
    assert "was deleted, emptied or replaced" in server.output

    rescued = eventually(lambda: re.search(r"speedway restore (\S+)", server.output))[1]
    server.stop()
    succeeds("restore", rescued, "--data-dir", server.data_dir)
    server.start()
    assert party.state == {"seq": before["seq"], "view": before["view"]}


def test_play_goes_on_once_the_file_is_put_back(new_server):
    server = new_server()
    party, file = start_race(server), database_of(server)
    away = file.rename(file.with_name("away"))
    assert party.host.attempt("lock").status_code == 503
    assert not file.exists()
    away.rename(file)
    seq = party.play_turn()["seq"]
    assert server.restart().http.get("/healthz").status_code == 200
    assert party.state["seq"] == seq


def test_a_file_cut_to_nothing_is_not_taken_for_a_new_database(new_server):
    server = new_server()
    party, file = open_party(server), database_of(server)
    file.write_bytes(b"")
    assert error_code(party.host.attempt("lock")) == (503, "storage_down")
    server.kill()
    log = file.with_name(f"{file.name}-wal").read_bytes()

    stopped = speedway("serve", "--port", 0, "--data-dir", server.data_dir)
    assert (stopped.returncode, "cut it to 0 bytes" in stopped.stderr) == (1, True)
    assert file.with_name(f"{file.name}-wal").read_bytes() == log

    file.unlink()
    assert "is gone, so there are no rooms" in server.start().output
    open_party(server)
