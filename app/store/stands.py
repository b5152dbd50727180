"""A room's stands: a row for each fan, and one for the tote, whose version is the fence between servers."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select, update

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


def save_parts(connection: Connection, tote: StandsPart, fans: Sequence[StandsPart]) -> bool:
    """All or nothing. False if another server has stored that version first, or the room is gone."""
    if deleted_among(connection, [tote.room]):
        return False
    own = update(STANDS).where(
        STANDS.c.room == tote.room, STANDS.c.id == TOTE, STANDS.c.version < tote.version
    )
    first = insert(connection, STANDS).on_conflict_do_nothing().execution_options(preserve_rowcount=True)
    if not (
        connection.execute(own.values(version=tote.version, state=tote.state)).rowcount
        or connection.execute(first, tote._asdict()).rowcount
    ):
        return False
    if fans:
        rows = insert(connection, STANDS)
        changes = {"version": rows.excluded.version, "state": rows.excluded.state}
        statement = rows.on_conflict_do_update(index_elements=STANDS.primary_key, set_=changes)
        connection.execute(statement, [fan._asdict() for fan in fans])
    return True
