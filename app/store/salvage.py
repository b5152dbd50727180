"""Saving all that can still be read of a damaged SQLite file."""

import secrets
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine, Table

from app.store.damage import despite_damage
from app.store.room_tables import BESIDE_THE_LOG, CARRIED, present
from app.store.tables import RECORDS, ROOMS

_AT_A_TIME = 500
_LONGEST_HOLE = 200_000
"""Unreadable rows, one after another, that are taken for the end of a table."""


@dataclass
class Losses:
    rooms: dict[str, int] = field(default_factory=dict)
    """Each room that is not whole, with the number of records saved."""
    picks: bool = False
    unknown: bool = False
    """Whether records are lost whose rooms can no longer be told."""
    stands: bool = False

    def __bool__(self) -> bool:
        return bool(self.rooms or self.picks or self.stands or self.unknown)


def salvage(source: Connection, target: Engine) -> Losses:
    """Copies into an empty database. A damaged room is kept up to its last record before the damage.

    Damage to a table spares its index, and the other way round, so each is read without the other.
    """
    with target.begin() as copy:
        _copy_rows(source, copy, ROOMS)
        lost_records = _copy_rows(source, copy, RECORDS)
        beside = present(source, BESIDE_THE_LOG)
        lost: dict[str, Any] = {table.name: _copy_rows(source, copy, table) for table in beside}
        losses = Losses(**lost)
        # A room can do without its key: a restore gives it a new one.
        keyless = "SELECT DISTINCT room FROM records WHERE room NOT IN (SELECT code FROM rooms)"
        for code in copy.exec_driver_sql(keyless).scalars().all():
            copy.execute(ROOMS.insert(), {"code": code, "key": secrets.token_bytes(32)})
        for code in copy.exec_driver_sql("SELECT code FROM rooms WHERE deleted_at IS NULL").scalars().all():
            seqs = copy.exec_driver_sql("SELECT seq FROM records WHERE room = ? ORDER BY seq", (code,))
            saved = seqs.scalars().all()
            whole = sum(seq == place for place, seq in enumerate(saved, 1))
            last = _last_in_index(source, code)
            losses.unknown |= last is None and lost_records
            if whole < max(len(saved), last or 0, 1):
                losses.rooms[code] = whole
                copy.exec_driver_sql("DELETE FROM records WHERE room = ? AND seq > ?", (code, whole))
            if not whole:
                copy.exec_driver_sql("DELETE FROM rooms WHERE code = ?", (code,))
        for table in CARRIED:
            kept = "SELECT code FROM rooms WHERE deleted_at IS NULL"
            copy.exec_driver_sql(f"DELETE FROM {table.name} WHERE room NOT IN ({kept})")
    return losses


def _last_in_index(source: Connection, code: str) -> int | None:
    with despite_damage():
        return source.exec_driver_sql("SELECT max(seq) FROM records WHERE room = ?", (code,)).scalar() or 0
    return None


def _copy_rows(source: Connection, copy: Connection, table: Table) -> bool:
    """True if some could not be read."""
    columns = ", ".join(f'"{column.name}"' for column in table.columns)
    insert = f"INSERT OR IGNORE INTO {table.name} ({columns}) VALUES ({', '.join('?' * len(table.columns))})"
    select = f"SELECT rowid, {columns} FROM {table.name} WHERE rowid >= ? ORDER BY rowid LIMIT ?"
    first, lost = 0, False
    while True:
        rows, skipped = _next_rows(source, select, first)
        lost |= skipped
        if not rows:
            return lost
        copy.exec_driver_sql(insert, [tuple(row[1:]) for row in rows])
        first = rows[-1][0] + 1


def _next_rows(source: Connection, select: str, first: int) -> tuple[list[Any], bool]:
    """The next that can be read, and whether any were passed over on the way."""
    with despite_damage():
        return list(source.exec_driver_sql(select, (first, _AT_A_TIME))), False
    for skipped in range(_LONGEST_HOLE):
        with despite_damage():
            return list(source.exec_driver_sql(select, (first + skipped, 1))), skipped > 0
    return [], True
