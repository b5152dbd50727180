"""A room's log: its records, and the queries on them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Executable, ScalarSelect, bindparam, exists, func, select

from app.store.damage import despite_damage
from app.store.database import insert, is_sqlite, upsert
from app.store.tables import RECORDS, ROOMS, SNAPSHOTS


class Record(NamedTuple):
    room: str
    seq: int
    at: float
    seat: str
    command_id: str | None
    token_digest: str | None
    events: str
    """A JSON array."""


class StoredRoom(NamedTuple):
    key: bytes
    deleted_at: float | None
    snapshot: bytes | None


@lru_cache(maxsize=4)
def _append_statement(database: Engine) -> Executable:
    """Building it costs as much as running it."""
    statement = insert(database, RECORDS).on_conflict_do_nothing()
    if not is_sqlite(database):
        return statement.returning(RECORDS.c.room, RECORDS.c.seq)
    deleted = exists().where(ROOMS.c.code == bindparam("room"), ROOMS.c.deleted_at.is_not(None))
    return statement.from_select(Record._fields, select(*map(bindparam, Record._fields)).where(~deleted))


def deleted_among(connection: Connection, codes: Collection[str]) -> set[str]:
    """Ask before adding a row to a room. The others cannot be deleted until this transaction ends."""
    query = select(ROOMS.c.code, ROOMS.c.deleted_at).where(ROOMS.c.code.in_(codes)).with_for_update(read=True)
    return {code for code, deleted_at in connection.execute(query) if deleted_at is not None}


def append(connection: Connection, records: Sequence[Record]) -> set[Record]:
    """Adds those whose place in the log is free and whose room is not deleted, and returns them."""
    # Of two for one place the first is tried; the order keeps two servers from deadlocking.
    places = {record[:2]: record for record in reversed(records)}
    rows = [places[place]._asdict() for place in sorted(places)]
    statement = _append_statement(connection.engine)
    if is_sqlite(connection):
        # It has RETURNING only from 3.35. With one server a record hardly ever loses.
        if connection.execute(statement, rows).rowcount == len(rows):
            return set(places.values())
        return {r for r in places.values() if records_after(connection, r.room, r.seq - 1, 1) == [r]}
    deleted = deleted_among(connection, {record.room for record in records})
    rows = [row for row in rows if row["room"] not in deleted]
    return {places[tuple(place)] for place in connection.execute(statement, rows)} if rows else set()


def create_room(connection: Connection, key: bytes, records: Sequence[Record]) -> bool:
    """Stores a room with its first records, unless the code is taken."""
    statement = insert(connection, ROOMS).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    if not connection.execute(statement, {"code": records[0].room, "key": key}).rowcount:
        return False
    append(connection, records)
    return True


def find_room(connection: Connection, code: str, snapshot_version: str) -> StoredRoom | None:
    row = connection.execute(select(ROOMS.c.key, ROOMS.c.deleted_at).where(ROOMS.c.code == code)).first()
    if row is None:
        return None
    usable = select(SNAPSHOTS.c.state).where(
        SNAPSHOTS.c.room == code, SNAPSHOTS.c.version == snapshot_version
    )
    snapshot = None
    with despite_damage():
        snapshot = connection.scalar(usable)
    return StoredRoom(row.key, row.deleted_at, snapshot)


def records_after(connection: Connection, code: str, seq: int, limit: int | None = None) -> list[Record]:
    query = select(RECORDS).where(RECORDS.c.room == code, RECORDS.c.seq > seq)
    return [Record(*row) for row in connection.execute(query.order_by(RECORDS.c.seq).limit(limit))]


def last_seq() -> ScalarSelect[int]:
    """The end of the log, for each row of a query on `rooms`."""
    return select(func.max(RECORDS.c.seq)).where(RECORDS.c.room == ROOMS.c.code).scalar_subquery()


def heads(connection: Connection, codes: Collection[str]) -> dict[str, int]:
    """Each room's latest `seq`. Deleted rooms are left out."""
    query = select(ROOMS.c.code, last_seq()).where(ROOMS.c.code.in_(codes), ROOMS.c.deleted_at.is_(None))
    return {code: seq for code, seq in connection.execute(query)}  # noqa: C416


def save_snapshot(connection: Connection, code: str, version: str, state: bytes) -> None:
    if not deleted_among(connection, [code]):
        upsert(connection, SNAPSHOTS, {"room": code, "version": version, "state": state})
