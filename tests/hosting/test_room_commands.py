import json

from tests.hosting.support import database_of, fails, sql, succeeds
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import eventually


def test_a_room_moves_between_live_servers_in_mid_race(server, new_server, tmp_path):
    party, other, file = open_party(server, board="sprint"), new_server(), tmp_path / "room.json"
    party.join("Zoë 🏁")
    pick = {"fan": "f" * 32, "name": "Fan", "race": 1, "pick": party.view["contenders"][0]["id"]}
    picks = party.host.post("picks", pick).json()
    started = party.host.do("start", id="once")
    party.play_turn()

    succeeds("export", party.code.lower(), file, "--data-dir", server.data_dir)
    [(key,)] = sql(database_of(server), "SELECT key FROM rooms WHERE code = ?", party.code)
    assert key.hex() not in file.read_text()
    assert party.host.token not in file.read_text()
    assert json.loads(file.read_text()).keys() == {"format", "version", "code", "records", "picks"}

    assert f"Imported room {party.code}" in succeeds("import", file, "--data-dir", other.data_dir)
    assert "here already" in fails("import", file, "--data-dir", other.data_dir)
    moved = party.via(other)
    assert moved.records[:-1] == party.records
    assert moved.view["commitment"] != party.view["commitment"]
    assert moved.table == party.table
    assert moved.get("/picks").json() == picks
    assert moved.host.do("start", id="once")["seq"] == started["seq"]
    moved.play_race()
    assert moved.table["stage"] == "result"


def test_a_damaged_room_takes_no_other_down_and_comes_back_from_a_backup(new_server, tmp_path):
    server = new_server()
    here, backup, file = ("--data-dir", server.data_dir), tmp_path / "backup", tmp_path / "room.json"
    garbled, holed, sound = start_race(server), start_race(server), start_race(server)
    succeeds("backup", backup, *here)
    server.stop()
    sql(database_of(server), "UPDATE records SET events = '[{\"ty' WHERE room = ? AND seq = 3", garbled.code)
    sql(database_of(server), "DELETE FROM records WHERE room = ? AND seq = 2", holed.code)

    server.start()
    for party, record, why in ((garbled, 3, "cannot be read"), (holed, 2, "is missing")):
        fault = f"Record {record} of room {party.code}"
        assert error_code(party.get("")) == (409, "room_damaged")
        assert f"{fault} cannot be read" in server.http.get(f"/r/{party.code}").text
        assert f"{fault} {why}" in server.output
        with party.host.connect() as socket:
            assert socket.first["error"]["code"] == "room_damaged"
    sound.play_turn()
    assert server.http.get("/healthz").status_code == 200

    server.stop()
    succeeds("export", garbled.code, file, "--backup", backup)
    succeeds("rooms", "delete", garbled.code, *here)
    succeeds("import", file, *here)
    server.start()
    garbled.play_turn()


def test_rooms_are_listed_and_deleted_under_live_servers_on_postgresql(new_server, postgres):
    server, there = new_server("--database-url", postgres), ("--database-url", postgres)
    older, newer = open_party(server), start_race(server)
    rows = [line.split()[:2] for line in succeeds("rooms", "list", *there).splitlines()]
    assert rows == [["CODE", "RECORDS"], [newer.code, "3"], [older.code, "2"]]

    assert "Nothing was deleted" in fails("rooms", "delete", newer.code, "AAAAAA", *there)
    assert "Deleted 1 room." in succeeds("rooms", "delete", older.code, *there)
    eventually(lambda: older.get("").status_code == 410)
    newer.play_turn()
