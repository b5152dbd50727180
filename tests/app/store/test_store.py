"""The storage code, on both databases."""

import asyncio
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from app.store import housekeeping, picks, records
from app.store.opening import open_database
from app.store.records import Record
from app.store.store import Appended, StorageDown, Store
from app.store.tables import METADATA


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def database(request, tmp_path):
    url = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    with open_database(tmp_path, url, alone=True) as engine:
        yield engine


@pytest.fixture
def connection(database):
    with database.begin() as connection:
        yield connection


def record(room, seq, events="[]", at=1.5):
    return Record(room, seq, at, "s1", None, None, events)


def with_store(database, work):
    async def run():
        store = Store(database)
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


def test_the_migrations_build_the_tables_that_the_code_declares(connection):
    assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_a_record_comes_back_as_it_went_in(connection):
    stored = Record("AAA", 1, time.time(), "s1", "'; --", "ab12", '[{"text":"👨‍👩‍👧‍👦 مريم \\u0000"}]')
    records.append(connection, [stored])
    assert records.records_after(connection, "AAA", 0) == [stored]


def test_waiting_rooms_share_one_commit(database):
    async def work(store):
        answers = await asyncio.gather(*(store.append(record(f"R{n}", 1)) for n in range(300)))
        return set(answers), store.commits

    assert with_store(database, work) == ({Appended.WON}, 1)


def test_a_taken_place_loses_and_spoils_no_other_record(database):
    async def work(store):
        await store.append(record("A", 1, "[1]"))
        batch = [record("A", 1, "[2]"), record("B", 1, "[3]"), record("B", 1, "[4]")]
        answers = await asyncio.gather(*map(store.append, batch))
        return answers, [await store.read(records.records_after, room, 0) for room in "AB"]

    answers, logs = with_store(database, work)
    assert answers == [Appended.LOST, Appended.WON, Appended.LOST]
    assert logs == [[record("A", 1, "[1]")], [record("B", 1, "[3]")]]


def test_a_failed_commit_is_unknown_and_the_next_one_works(database):
    def rename(connection, old, new):
        connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    async def work(store):
        await store.write(rename, "records", "hidden")
        first = await store.append(record("A", 1))
        with pytest.raises(StorageDown):
            await store.read(records.records_after, "A", 0)
        await store.write(rename, "hidden", "records")
        return first, await store.append(record("A", 1))

    assert with_store(database, work) == (Appended.UNKNOWN, Appended.WON)


def test_a_code_is_given_out_once_even_after_deletion(connection):
    assert records.create_room(connection, b"first", [record("A", 1)])
    assert not records.create_room(connection, b"second", [record("A", 1)])
    assert records.find_room(connection, "A", "v1").key == b"first"
    assert housekeeping.delete_room(connection, "A")
    assert not records.create_room(connection, b"third", [record("A", 1)])
    assert records.find_room(connection, "A", "v1").deleted_at
    records.append(connection, [record("A", 2)])
    assert records.heads(connection, ["A"]) == {}


def test_a_snapshot_of_another_version_is_ignored(connection):
    records.create_room(connection, b"key", [record("A", 1)])
    records.save_snapshot(connection, "A", "v1", b"old")
    records.save_snapshot(connection, "A", "v2", b"new")
    assert [records.find_room(connection, "A", version).snapshot for version in ("v1", "v2")] == [
        None,
        b"new",
    ]


def test_a_room_is_unused_by_its_last_record(connection):
    records.create_room(connection, b"key", [record("OLD", 1, at=10)])
    records.create_room(connection, b"key", [record("BUSY", 1, at=10), record("BUSY", 2, at=30)])
    assert housekeeping.unused_since(connection, 20) == ["OLD"]
    assert not housekeeping.delete_room(connection, "BUSY", 20)
    assert housekeeping.delete_room(connection, "OLD", 20)
    assert housekeeping.list_rooms(connection) == [("BUSY", 2, 30)]


def test_fans_rank_by_right_picks_over_decided_races(connection):
    made = [("x", 1, "7"), ("x", 2, "7"), ("y", 1, "5"), ("y", 1, "7"), ("y", 2, "9"), ("z", 3, "7")]
    for fan, race, pick in made:
        assert picks.save_pick(connection, picks.Pick("A", race, fan, fan.upper(), "dice", pick), most_fans=2)
    assert not picks.save_pick(connection, picks.Pick("A", 1, "z", "Z", "dice", "7"), most_fans=2)
    assert picks.save_pick(connection, picks.Pick("A", 1, "w", "W", "another game", "7"), most_fans=3)
    assert picks.count_picks(connection, "A", 1, "dice") == {"7": 2}
    assert picks.best_tipsters(connection, "A", [(1, "dice", "7"), (2, "dice", "9")], 5) == [
        ("Y", 2, 2),
        ("X", 1, 2),
    ]


def test_a_deleted_room_takes_no_row_of_any_kind(connection):
    for code in "AB":
        records.create_room(connection, b"key", [record(code, 1)])
    housekeeping.delete_room(connection, "A")
    assert records.append(connection, [record("A", 2), record("B", 2)]) == {record("B", 2)}
    assert not picks.save_pick(connection, picks.Pick("A", 1, "x", "X", "dice", "7"), most_fans=2)
    records.save_snapshot(connection, "A", "v1", b"state")
    assert housekeeping.deleted_with_leftovers(connection) == []


def test_a_locked_place_holds_up_no_other_record_of_its_batch(postgres, tmp_path):
    async def work(store):
        answers = [store.append(record(room, 1)) for room in "ABCDE"]
        others = await asyncio.gather(*answers[:2], *answers[3:])
        assert not answers[2].done()
        holder.rollback()
        return {*others, await answers[2]}

    with open_database(tmp_path, postgres, alone=True) as database, database.connect() as holder:
        records.append(holder, [record("C", 1)])
        assert with_store(database, work) == {Appended.WON}
