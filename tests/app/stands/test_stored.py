"""Stands that come from a file, or from before there were any."""

import json

import pytest
from sqlalchemy import text

from app.rooms.journal import make_record
from app.rooms.room_file import read_room_file, room_file
from app.store.backup import write_salvage
from app.store.housekeeping import delete_room
from app.store.opening import open_database
from app.store.transfer import WholeRoom, add_room, copy_rooms, count_rows, read_room
from engine.core.refused import Refused
from engine.room import open_room
from engine.room.commands import Join

CODE, KEY = "BCDFGH", b"k" * 32
ROOM = WholeRoom([make_record(open_room(CODE, "quarter-mile", {}, Join("Ann"), KEY))], [])


@pytest.mark.parametrize(
    ("row", "state"),
    [
        ("f1", "not JSON"),
        ("f1", {"id": "f2", "name": "Cy"}),
        ("f1", {"id": "f1", "name": "Cy", "state": "royalty"}),
        ("f1", {"id": "f1", "name": " "}),
        ("f1", {"id": "f1", "name": "C" * 5000}),
        ("f1", {"id": "f1", "name": "Cy", "wallet": {"purse": -1}}),
        ("f1", {"id": "f1", "name": "Cy", "wallet": {"stakes": {"7": 10**400}}}),
        ("tote", {"carried": -1}),
        ("anyone", {"id": "anyone", "name": "Cy"}),
    ],
)
def test_an_export_with_unsound_stands_is_refused(row, state):
    file = json.loads(room_file(ROOM)) | {"stands": [{"id": row, "version": 1, "state": json.dumps(state)}]}
    with pytest.raises(Refused, match="cannot be imported"):
        read_room_file(json.dumps(file).encode(), KEY)


def test_the_commands_take_a_database_that_has_no_stands_yet(tmp_path):
    with (
        open_database(tmp_path / "old", None, alone=True) as old,
        open_database(tmp_path / "new", None, alone=True) as new,
    ):
        with old.begin() as connection:
            add_room(connection, KEY, ROOM)
            connection.execute(text("DROP TABLE stands"))
        (backup := tmp_path / "backup.sqlite3").touch()
        rooms, losses = write_salvage(old, backup)
        assert (rooms, bool(losses)) == (1, False)
        with old.begin() as connection:
            assert read_room(connection, CODE).records == ROOM.records
            assert (count_rows(connection), copy_rooms(connection, new)) == (2, 1)
            assert delete_room(connection, CODE)
