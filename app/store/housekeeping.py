"""Listing, counting and deleting rooms."""

import secrets
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, ScalarSelect, bindparam, delete, func, select, update

from app.store.damage import despite_damage
from app.store.database import upsert
from app.store.records import deleted_among, last_seq
from app.store.room_tables import ROOM_TABLES, present
from app.store.tables import PULSE, RECORDS, ROOMS

_KEPT = ROOMS.c.deleted_at.is_(None)
_OF_A_ROOM = [table for table, _ in ROOM_TABLES]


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
    """Those last played first. One whose end is damaged comes last, with no records."""
    rooms = (RoomSummary(code, seq or 0, at or 0) for code, seq, at in _summaries(connection))
    return sorted(rooms, key=lambda room: -room.last_at)


def _summaries(connection: Connection) -> Sequence[Sequence[Any]]:
    query = select(ROOMS.c.code, last_seq(), _last_at()).where(_KEPT)
    with despite_damage():
        return connection.execute(query).all()
    rows: dict[str, Sequence[Any]] = {}
    for code in connection.scalars(select(ROOMS.c.code).where(_KEPT)).all():
        rows[code] = (code, 0, 0)
        with despite_damage():
            rows[code] = connection.execute(query.where(ROOMS.c.code == code)).one()
    return list(rows.values())


def unused_since(connection: Connection, cutoff: float) -> list[str]:
    return list(connection.scalars(select(ROOMS.c.code).where(_KEPT, _last_at() < cutoff)))


def delete_room(connection: Connection, code: str, unless_used_since: float | None = None) -> bool:
    """Removes all of a room but its code. False if there was nothing to delete."""
    # With the room locked first, the next query sees a move that was being stored just now.
    connection.execute(select(ROOMS.c.code).where(ROOMS.c.code == code).with_for_update())
    if not mark_deleted(connection, code, unless_used_since):
        return False
    _empty(connection, code)
    return True


def mark_deleted(connection: Connection, code: str, unless_used_since: float | None = None) -> bool:
    """Shuts a room for good, and leaves its rows where they are."""
    mark = update(ROOMS).where(ROOMS.c.code == code, _KEPT).values(key=b"", deleted_at=time.time())
    if unless_used_since is not None:
        mark = mark.where(_last_at() < unless_used_since)
    return bool(connection.execute(mark).rowcount)


def deleted_with_leftovers(connection: Connection) -> list[str]:
    """Version 1.0 could add rows to a room after it was deleted."""
    # Asked room by room, so that it is the index that is read and never the whole log.
    rows = (select(t.c.room).where(t.c.room == ROOMS.c.code).limit(1).scalar_subquery() for t in _OF_A_ROOM)
    return list(connection.scalars(select(ROOMS.c.code).where(~_KEPT, func.coalesce(*rows).is_not(None))))


def clear_leftovers(connection: Connection, code: str) -> None:
    if deleted_among(connection, [code]):
        _empty(connection, code)


def replace_keys(connection: Connection) -> None:
    """Gives every room new dice. Each commits to them before its next record."""
    codes = connection.scalars(select(ROOMS.c.code).where(_KEPT))
    if keys := [{"room": code, "new_key": secrets.token_bytes(32)} for code in codes]:
        statement = update(ROOMS).where(ROOMS.c.code == bindparam("room")).values(key=bindparam("new_key"))
        connection.execute(statement, keys)


def forget_deleted(connection: Connection, code: str) -> None:
    """Frees the code of a deleted room."""
    if connection.execute(delete(ROOMS).where(ROOMS.c.code == code, ~_KEPT)).rowcount:
        _empty(connection, code)


def _empty(connection: Connection, code: str) -> None:
    for table in present(connection, _OF_A_ROOM):
        connection.execute(delete(table).where(table.c.room == code))


def take_pulse(connection: Connection) -> None:
    upsert(connection, PULSE, {"id": 1, "at": time.time()})


def tell_of_deletion(connection: Connection) -> None:
    """For a server on SQLite, which otherwise takes itself for the only writer and looks at no log."""
    upsert(connection, PULSE, {"id": 2, "at": time.time()})


def last_told_deletion(connection: Connection) -> float | None:
    return connection.scalars(select(PULSE.c.at).where(PULSE.c.id == 2)).first()
