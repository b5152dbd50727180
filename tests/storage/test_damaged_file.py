"""Some bytes of the SQLite file are wrong."""

import shutil
from dataclasses import dataclass

import pytest

from tests.hosting.support import database_of, fails, sql, succeeds
from tests.support.damage import PAGE, chatter, page_holding, root_page, zero_page
from tests.support.guests import Party, error_code, start_race
from tests.support.process import Server


@dataclass
class Evening:
    server: Server
    unlucky: Party
    others: list[Party]

    @property
    def file(self):
        return database_of(self.server)

    @property
    def here(self):
        return "--data-dir", self.server.data_dir


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("played")).start()
    earlier, unlucky = start_race(server), start_race(server)
    chatter(unlucky, "A SECRET")
    later = start_race(server, "loop-race")
    server.stop()
    return Evening(server, unlucky, [earlier, later])


@pytest.fixture
def evening(played, new_server):
    """A stopped server with a copy of those three rooms."""
    server = new_server(start=False)
    shutil.copytree(played.server.data_dir, server.data_dir)
    return Evening(server, played.unlucky.via(server), [party.via(server) for party in played.others])


def test_a_zeroed_page_is_one_rooms_trouble_and_the_rest_can_be_saved(evening, tmp_path):
    code, backup = evening.unlucky.code, tmp_path / "backup"
    zero_page(evening.file, page_holding(evening.file, "A SECRET"))
    evening.server.start()
    refused = evening.unlucky.get("")
    assert error_code(refused) == (409, "room_damaged")
    assert f"of room {code} cannot be read from the disk" in refused.json()["error"]["message"]
    assert code in evening.server.output
    states = [party.play_turn()["view"] for party in evening.others]
    assert evening.server.http.get("/healthz").status_code == 200

    said = fails("backup", backup, *evening.here)
    assert f"Room {code} is damaged" in said
    assert "--salvage" in said
    assert not backup.exists()
    assert f"Room {code} is damaged" in fails("export", code, *evening.here)
    assert f"Room {code} is damaged: only its first" in succeeds("backup", backup, "--salvage", *evening.here)

    evening.server.stop()
    assert "Restored 3 rooms" in succeeds("restore", backup, *evening.here)
    evening.server.start()
    assert [party.view for party in evening.others] == states
    assert 3 < evening.unlucky.state["seq"] < 24
    evening.unlucky.play_turn()
    assert sql(evening.file, "PRAGMA integrity_check") == [("ok",)]


def test_a_damaged_room_can_be_listed_and_deleted_and_then_backups_work(evening, tmp_path):
    zero_page(evening.file, page_holding(evening.file, "38 la la"))
    assert len(succeeds("rooms", "list", *evening.here).splitlines()) == 4
    zero_page(evening.file, page_holding(evening.file, "A SECRET"))
    doomed = [line.split()[1] for line in fails("backup", tmp_path, *evening.here).splitlines()[1:-1]]
    assert evening.unlucky.code in doomed
    assert "Deleted" in succeeds("rooms", "delete", *doomed, *evening.here)
    assert f"Backed up {3 - len(doomed)} room" in succeeds("backup", tmp_path, *evening.here)
    evening.server.start()
    assert error_code(evening.unlucky.get("")) == (410, "room_expired")


@pytest.mark.parametrize(
    "part", ["sqlite_autoindex_records_1", "sqlite_autoindex_rooms_1", "rooms", "snapshots", "pulse"]
)
def test_damage_beside_the_records_loses_none(evening, tmp_path, part):
    records = sql(evening.file, "SELECT * FROM records ORDER BY room, seq")
    zero_page(evening.file, root_page(evening.file, part))
    assert "Backed up 3 rooms" in succeeds("backup", tmp_path / "backup", *evening.here)
    assert sql(tmp_path / "backup", "SELECT * FROM records ORDER BY room, seq") == records


def test_whichever_page_is_zeroed_a_salvage_names_every_room_that_lost_anything(evening, tmp_path):
    sound, lengths = evening.file.read_bytes(), "SELECT room, count(*) FROM records GROUP BY room"
    whole = dict(sql(evening.file, lengths))
    for number in range(2, len(sound) // PAGE + 1):
        if number == root_page(evening.file, "alembic_version"):
            continue
        zero_page(evening.file, number)
        said = succeeds("backup", tmp_path / str(number), "--salvage", *evening.here)
        saved = dict(sql(tmp_path / str(number), lengths))
        assert {code for code in whole if saved.get(code) != whole[code]} == {c for c in whole if c in said}
        evening.file.write_bytes(sound)


def test_a_room_that_cannot_be_stored_is_named_and_the_health_check_fails(evening):
    zero_page(evening.file, page_holding(evening.file, '"grid_drawn"'))
    evening.server.start()
    assert error_code(evening.others[0].host.attempt("lock")) == (409, "room_damaged")
    assert evening.server.http.get("/healthz").status_code == 503


def test_a_byte_that_is_not_utf_8_puts_no_chat_in_any_message(evening, tmp_path):
    evening.file.write_bytes(evening.file.read_bytes().replace(b"A SECRET", b"\xff SECRET"))
    evening.server.start()
    refused = evening.unlucky.get("")
    assert f"Record 24 of room {evening.unlucky.code}" in refused.json()["error"]["message"]
    said = fails("export", evening.unlucky.code, *evening.here)
    assert "SECRET" not in evening.server.output + refused.text + said
    evening.others[0].play_turn()
    assert "only its first 23 records" in succeeds("backup", tmp_path, "--salvage", *evening.here)
