import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.support import database_of, fails, sql, succeeds
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import ROOT, SPEEDWAY, clean_environment, eventually


def play_until(party, stop):
    for _ in range(20_000):
        party.play_turn() if party.view["racing"] else party.host.do("start")
        if stop.is_set():
            return


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_backup_taken_under_load_is_restored_and_played_on(kind, new_server, tmp_path, request):
    def new_database():
        if kind == "sqlite":
            return ()
        return "--database-url", request.getfixturevalue("postgres_server").new_database()

    old, new, file = new_server(*new_database()), new_server(*new_database(), start=False), tmp_path / "b"
    parties = [start_race(old), start_race(old, "loop-race")]
    before, stop = [party.state["seq"] for party in parties], threading.Event()
    with ThreadPoolExecutor() as threads:
        playing = [threads.submit(play_until, party, stop) for party in parties]
        try:
            eventually(lambda: all(p.state["seq"] > seq for p, seq in zip(parties, before, strict=True)))
            said = succeeds("backup", file, "--data-dir", old.data_dir, *old.flags)
        finally:
            stop.set()
    assert [player.exception() for player in playing] == [None, None]
    assert "Backed up 2 rooms" in said
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600
    assert list(tmp_path.glob("b*")) == [file]

    assert "2 rooms" in succeeds("restore", file, "--data-dir", new.data_dir, *new.flags)
    new.start()
    for party, seq in zip(parties, before, strict=True):
        restored = party.via(new)
        records = restored.records
        assert len(records) > seq
        assert records == party.records[: len(records)]
        if not restored.view["racing"]:
            restored.host.do("start")
        restored.play_turn()


def test_a_restore_waits_for_the_server_to_stop_and_can_be_undone(new_server, tmp_path):
    server = new_server()
    here, early = ("--data-dir", server.data_dir), open_party(server)
    succeeds("backup", tmp_path, *here)
    [file] = tmp_path.glob("speedway-backup-*.sqlite3")
    late = open_party(server)
    assert "Stop it first" in fails("restore", file, *here)

    # Killed, so that the later room is only in the write-ahead log.
    server.kill()
    said = succeeds("restore", file, *here)
    server.start()
    assert early.get("").status_code == 200
    assert error_code(late.get("")) == (404, "unknown_room")

    server.stop()
    [kept] = server.data_dir.glob("speedway-replaced-*")
    assert str(kept) in said
    succeeds("restore", kept, *here)
    server.start()
    late.host.do("start")


def test_a_backup_goes_through_a_pipe_and_over_a_ruined_database(server, tmp_path):
    def pipe(*arguments, given=None):
        command = [*SPEEDWAY, *arguments]
        return subprocess.check_output(command, input=given, cwd=ROOT, env=clean_environment())

    party, ruined = open_party(server), tmp_path / "speedway.sqlite3"
    ruined.write_bytes(b"ruined" * 1000)
    pipe("restore", "-", "--data-dir", tmp_path, given=pipe("backup", "-", "--data-dir", server.data_dir))
    assert (party.code,) in sql(ruined, "SELECT code FROM rooms")
    assert [kept.read_bytes() for kept in tmp_path.glob("speedway-replaced-*")] == [b"ruined" * 1000]


def test_a_bad_backup_replaces_nothing(server, tmp_path):
    open_party(server)
    good, mine = tmp_path / "good", tmp_path / "data" / "speedway.sqlite3"
    succeeds("backup", good, "--data-dir", server.data_dir)
    mine.parent.mkdir()
    mine.write_bytes(b"mine")
    for name, content in (("cut", good.read_bytes()[:9000]), ("text", b"hello" * 99), ("empty", b"")):
        (tmp_path / name).write_bytes(content)
    sql(good, "UPDATE alembic_version SET version_num = '9999'")

    causes = {"cut": "malformed", "text": "not a database", "empty": "There is no", "good": "newer version"}
    for name, cause in causes.items():
        assert cause in fails("restore", tmp_path / name, "--data-dir", mine.parent)
    assert mine.read_bytes() == b"mine"
    assert sorted(file.name for file in mine.parent.iterdir()) == ["server.lock", mine.name]


def test_a_backup_overwrites_nothing_and_invents_no_database(server, tmp_path):
    assert "exists already" in fails("backup", database_of(server), "--data-dir", server.data_dir)
    assert "There is no Schmorter Speedway database" in fails("backup", tmp_path, "--data-dir", tmp_path)
    assert not list(tmp_path.iterdir())


def test_rooms_move_to_postgresql_with_their_links_and_seats(new_server, postgres):
    old = new_server()
    party, lobby = start_race(old), open_party(old, "loop-race")
    party.play_turn()
    pick = {"fan": "f" * 32, "name": "Fan", "race": 1, "pick": lobby.view["contenders"][0]["id"]}
    picks, state = lobby.host.post("picks", pick).json(), party.state
    arguments = ("transfer", "--data-dir", old.data_dir, "--database-url", postgres)
    assert "Stop it first" in fails(*arguments)

    old.stop()
    assert "Copied 2 rooms" in succeeds(*arguments)
    assert "already has 2 of these rooms" in fails(*arguments)
    new = new_server("--database-url", postgres)
    assert party.via(new).state == state
    assert lobby.via(new).get("/picks").json() == picks
    party.via(new).play_turn()
