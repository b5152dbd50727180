"""Every table that holds rows of a room, in its column `room`.

Deletion, transfer, backup, salvage and export all go by this list. A new table that is no cache also gets a
field of its name in `WholeRoom`, in `Losses` and in the export's reader; the tests fail until it has.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, inspect

from app.store.picks import Pick
from app.store.records import Record
from app.store.stands import StandsPart
from app.store.tables import MILESTONES, NAMES, NAMES_READ, PICKS, RECORDS, REVIEWS, SNAPSHOTS, STANDS


class RoomTable(NamedTuple):
    table: Table
    row: Callable[..., Any] | None
    """The `NamedTuple` of its columns. None for a cache, which is rebuilt on a room's next visit."""


ROOM_TABLES = (
    RoomTable(RECORDS, Record),
    RoomTable(SNAPSHOTS, None),
    RoomTable(PICKS, Pick),
    RoomTable(STANDS, StandsPart),
    RoomTable(REVIEWS, None),
    RoomTable(MILESTONES, None),
    RoomTable(NAMES, None),
    RoomTable(NAMES_READ, None),
)

CARRIED = {table: row for table, row in ROOM_TABLES if row}
"""Those that go wherever their room goes."""
BESIDE_THE_LOG = [table for table in CARRIED if table is not RECORDS]


def present(connection: Connection, tables: Iterable[Table]) -> list[Table]:
    """A command may be given a database or a backup of an earlier version, and leaves its schema alone."""
    names = inspect(connection).get_table_names()
    return [table for table in tables if table.name in names]
