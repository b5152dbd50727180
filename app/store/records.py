"""A room's log: its records, and the queries on them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Executable, ScalarSelect, func, select

from app.store.database import insert, upsert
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
    return insert(database, RECORDS).on_conflict_do_nothing().returning(RECORDS.c.room, RECORDS.c.seq)


def append(connection: Connection, records: Sequence[Record]) -> set[Record]:
    """Adds those whose place in the log is free, and returns them."""
    # Of two for one place the first is tried; the order keeps two servers from deadlocking.
    places = {record[:2]: record for record in reversed(records)}
    rows = [places[place]._asdict() for place in sorted(places)]
    won = connection.execute(_append_statement(connection.engine), rows)
    return {places[tuple(place)] for place in won}


def create_room(connection: Connection, key: bytes, records: Sequence[Record]) -> bool:
    """Stores a room with its first records, unless the code is taken."""
    statement = insert(connection, ROOMS).on_conflict_do_nothing().returning(ROOMS.c.code)
    if connection.execute(statement, {"code": records[0].room, "key": key}).first() is None:
        return False
    append(connection, records)
    return True


def find_room(connection: Connection, code: str, snapshot_version: str) -> StoredRoom | None:
    usable = (SNAPSHOTS.c.room == ROOMS.c.code) & (SNAPSHOTS.c.version == snapshot_version)
    query = select(ROOMS.c.key, ROOMS.c.deleted_at, SNAPSHOTS.c.state).outerjoin(SNAPSHOTS, usable)
    row = connection.execute(query.where(ROOMS.c.code == code)).first()
    return StoredRoom(*row) if row else None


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
    upsert(connection, SNAPSHOTS, {"room": code, "version": version, "state": state})
