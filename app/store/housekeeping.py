"""Listing, counting and deleting rooms."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, ScalarSelect, delete, func, select, update

from app.store.database import upsert
from app.store.records import last_seq
from app.store.tables import PICKS, PULSE, RECORDS, ROOMS, SNAPSHOTS

_KEPT = ROOMS.c.deleted_at.is_(None)


class RoomSummary(NamedTuple):
    code: str
    records: int
    last_at: float


def _last_at() -> ScalarSelect[float]:
    latest = select(RECORDS.c.at).where(RECORDS.c.room == ROOMS.c.code).order_by(RECORDS.c.seq.desc())
    return latest.limit(1).scalar_subquery()


def count_rooms(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(ROOMS).where(_KEPT)).scalar_one()


def list_rooms(connection: Connection) -> list[RoomSummary]:
    """Those last played first."""
    rows = connection.execute(select(ROOMS.c.code, last_seq(), _last_at()).where(_KEPT))
    rooms = (RoomSummary(code, seq or 0, at or 0) for code, seq, at in rows)
    return sorted(rooms, key=lambda room: -room.last_at)


def unused_since(connection: Connection, cutoff: float) -> list[str]:
    return list(connection.scalars(select(ROOMS.c.code).where(_KEPT, _last_at() < cutoff)))


def delete_room(connection: Connection, code: str, unless_used_since: float | None = None) -> bool:
    """Removes all of a room but its code. False if there was nothing to delete."""
    mark = update(ROOMS).where(ROOMS.c.code == code, _KEPT).values(key=b"", deleted_at=time.time())
    if unless_used_since is not None:
        mark = mark.where(_last_at() < unless_used_since)
    if not connection.execute(mark).rowcount:
        return False
    _empty(connection, code)
    return True


def forget_deleted(connection: Connection, code: str) -> None:
    """Frees the code of a deleted room."""
    if connection.execute(delete(ROOMS).where(ROOMS.c.code == code, ~_KEPT)).rowcount:
        _empty(connection, code)


def _empty(connection: Connection, code: str) -> None:
    for table in (RECORDS, SNAPSHOTS, PICKS):
        connection.execute(delete(table).where(table.c.room == code))


def take_pulse(connection: Connection) -> None:
    upsert(connection, PULSE, {"id": 1, "at": time.time()})
