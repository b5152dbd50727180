"""Taking rooms out of a database and putting them into another, of either kind."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Self

from sqlalchemy import Connection, Engine, func, select

from app.errors import SetupError
from app.store.database import is_sqlite
from app.store.housekeeping import count_rooms, forget_deleted
from app.store.picks import Pick
from app.store.records import Record, create_room
from app.store.room_tables import BESIDE_THE_LOG, CARRIED, present
from app.store.stands import StandsPart
from app.store.tables import MILESTONES, ROOMS

_AT_A_TIME = 2000
_COPIED = (ROOMS, *CARRIED, MILESTONES)
"""Milestones are a cache, but one that takes an old club many seconds to rebuild."""
_NOTICE_SECONDS = 5.0
"""By then every server has let go of a deleted room."""


class _Pair(NamedTuple):
    records: Sequence[Record]
    picks: Sequence[Pick]


class WholeRoom(_Pair):
    """The rows of each table that is carried, under its name. It still unpacks as a pair."""

    stands: Sequence[StandsPart] = ()

    def __new__(
        cls, records: Sequence[Record], picks: Sequence[Pick], stands: Sequence[StandsPart] = ()
    ) -> Self:
        room = super().__new__(cls, records, picks)
        room.stands = stands
        return room


@contextmanager
def one_moment(engine: Engine) -> Iterator[Connection]:
    """Every query sees the database as it was at the first, and no server is held up."""
    with engine.connect() as connection:
        begin = "BEGIN" if is_sqlite(engine) else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
        connection.exec_driver_sql(begin)
        yield connection


def count_rows(connection: Connection) -> int:
    counts = (select(func.count()).select_from(table) for table in present(connection, _COPIED))
    return sum(connection.execute(count).scalar_one() for count in counts)


def copy_rooms(source: Connection, target: Engine, copied: Callable[[int], None] = lambda rows: None) -> int:
    """Copies all or nothing, and returns the number of rooms. `copied` counts up to `count_rows`."""
    with target.begin() as connection:
        codes = select(ROOMS.c.code)
        if both := sorted(set(source.scalars(codes)).intersection(connection.scalars(codes))):
            raise SetupError(
                f"The database to copy into already has {len(both):,} of these rooms, such as {both[0]}. "
                "Nothing was changed. Use a new, empty database."
            )
        for table in present(source, _COPIED):
            rows = source.execute(select(table).execution_options(yield_per=_AT_A_TIME))
            for batch in rows.mappings().partitions():
                connection.execute(table.insert(), [dict(row) for row in batch])
                copied(len(batch))
    return count_rooms(source)


def read_room(connection: Connection, code: str) -> WholeRoom:
    rows = {}
    for table in present(connection, CARRIED):
        query = select(table).where(table.c.room == code).order_by(*table.primary_key)
        rows[table.name] = [CARRIED[table](*columns) for columns in connection.execute(query)]
    return WholeRoom(**rows)


def add_room(connection: Connection, key: bytes, room: WholeRoom) -> bool:
    """False if a room has that code. A deleted one gives way."""
    code = room.records[0].room
    deleted_at = connection.scalar(select(ROOMS.c.deleted_at).where(ROOMS.c.code == code))
    if deleted_at:
        time.sleep(min(_NOTICE_SECONDS, max(0, deleted_at + _NOTICE_SECONDS - time.time())))
    forget_deleted(connection, code)
    if not create_room(connection, key, room.records):
        return False
    for table in BESIDE_THE_LOG:
        if rows := getattr(room, table.name):
            connection.execute(table.insert(), [row._asdict() for row in rows])
    return True
