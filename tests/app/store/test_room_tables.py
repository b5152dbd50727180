"""Whatever is done to a whole room is done to each of its tables."""

import pytest
from sqlalchemy import select

from app.rooms.journal import make_record
from app.rooms.room_file import read_room_file, room_file
from app.store.backup import write_backup, write_salvage
from app.store.housekeeping import delete_room
from app.store.opening import connected, open_database
from app.store.room_tables import CARRIED, ROOM_TABLES
from app.store.tables import BULLETINS, METADATA, PULSE, ROOMS
from app.store.transfer import add_room, copy_rooms, read_room
from engine.room import open_room
from engine.room.commands import Join

CODE, NEIGHBOUR, KEY = "BCDFGH", "HGFDCB", b"k" * 32


def samples(code):
    """A row for each table of a room."""
    return {
        "records": make_record(open_room(code, "quarter-mile", {}, Join("Ann"), KEY))._asdict(),
        "snapshots": {"version": "1", "state": b"{}"},
        "milestones": {"seq": 1, "version": 1, "start": b"{}", "ledger": b"{}"},
        "reviews": {"race": 1, "last_seq": 9, "version": "1", "body": b"{}", "progress": 1, "held_until": 0},
        "names": {"beginning": "an"},
        "names_read": {"seq": 1},
        "picks": {"race": 1, "fan_digest": "f" * 64, "name": "Fan", "game": "quarter-mile", "pick": "7"},
        "stands": {"id": "f1", "version": 1, "state": '{"id":"f1","name":"Fan"}'},
    }


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path / "source", None, alone=True) as engine:
        with engine.begin() as connection:
            for code in (CODE, NEIGHBOUR):
                connection.execute(ROOMS.insert(), {"code": code, "key": KEY})
                for table, _ in ROOM_TABLES:
                    connection.execute(table.insert(), samples(code)[table.name] | {"room": code})
        yield engine


@pytest.fixture
def empty(tmp_path):
    with open_database(tmp_path / "target", None, alone=True) as engine:
        yield engine


def first_rows(engine, tables, code=CODE):
    with engine.connect() as connection:
        queries = (select(table).where(table.c.room == code).order_by(*table.primary_key) for table in tables)
        return [connection.execute(query).first() for query in queries]


def test_no_table_is_left_out():
    assert {table for table, _ in ROOM_TABLES} == set(METADATA.tables.values()) - {ROOMS, PULSE, BULLETINS}


def test_deleting_empties_every_table_of_that_room_alone(database):
    tables = [table for table, _ in ROOM_TABLES]
    with database.begin() as connection:
        assert delete_room(connection, CODE)
    assert not any(first_rows(database, tables))
    assert all(first_rows(database, tables, NEIGHBOUR))


def test_a_transfer_carries_every_table(database, empty):
    with database.connect() as source:
        copy_rooms(source, empty)
    assert first_rows(empty, CARRIED) == first_rows(database, CARRIED)


@pytest.mark.parametrize("write", [write_backup, write_salvage])
def test_a_backup_carries_every_table(database, tmp_path, write):
    (file := tmp_path / "backup.sqlite3").touch()
    write(database, file)
    with connected(file) as backup:
        assert first_rows(backup, CARRIED) == first_rows(database, CARRIED)


def test_an_export_carries_every_table(database, empty):
    with database.connect() as source, empty.begin() as target:
        exported = room_file(read_room(source, CODE))
        assert add_room(target, KEY, read_room_file(exported.encode(), KEY))
    assert first_rows(empty, CARRIED) == first_rows(database, CARRIED)
