"""A room's stands: a row for each fan, and one for the tote, whose version is the fence between servers."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, Engine, Executable, select

from app.store.database import insert
from app.store.records import deleted_among
from app.store.tables import STANDS

TOTE = "tote"


class StandsPart(NamedTuple):
    room: str
    id: str
    version: int
    state: str
    """A JSON object."""


def has_stands(connection: Connection, code: str) -> bool:
    return connection.scalar(select(STANDS.c.id).where(STANDS.c.room == code).limit(1)) is not None


def parts_after(connection: Connection, code: str, version: int) -> list[StandsPart]:
    """One query, and so one moment."""
    query = select(STANDS).where(STANDS.c.room == code, STANDS.c.version > version)
    return [StandsPart(*row) for row in connection.execute(query)]


@lru_cache(maxsize=4)
def _save_statements(database: Engine) -> tuple[Executable, Executable]:
    """For the tote and for the fans. Building them costs as much as running them."""
    row = insert(database, STANDS)
    key, changes = STANDS.primary_key, {"version": row.excluded.version, "state": row.excluded.state}
    fenced = row.on_conflict_do_update(
        index_elements=key, set_=changes, where=STANDS.c.version < row.excluded.version
    )
    return fenced.execution_options(preserve_rowcount=True), fenced


def save_parts(connection: Connection, tote: StandsPart, fans: Sequence[StandsPart]) -> bool:
    """All or nothing. False if another server has stored that version first, or the room is gone."""
    counted, plain = _save_statements(connection.engine)
    if deleted_among(connection, [tote.room]) or not connection.execute(counted, tote._asdict()).rowcount:
        return False
    if fans:
        connection.execute(plain, [fan._asdict() for fan in fans])
    return True
