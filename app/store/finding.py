"""Looking for one type of event in a log."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, select

from app.store.records import Record
from app.store.tables import RECORDS


def records_with(
    connection: Connection,
    code: str,
    event_type: str,
    before: int,
    limit: int | None,
    seats: Collection[str] | None = None,
) -> list[Record]:
    """Newest first."""
    query = select(RECORDS).where(RECORDS.c.room == code, RECORDS.c.seq < before, _holds(event_type))
    if seats is not None:
        query = query.where(RECORDS.c.seat.in_(seats))
    return [Record(*row) for row in connection.execute(query.order_by(RECORDS.c.seq.desc()).limit(limit))]


def has_event(connection: Connection, code: str, event_type: str) -> bool:
    """It reads from the start, and stops at the first."""
    query = select(RECORDS.c.seq).where(RECORDS.c.room == code, _holds(event_type))
    return connection.scalar(query.order_by(RECORDS.c.seq).limit(1)) is not None


def _holds(event_type: str) -> ColumnElement[bool]:
    """Text that people typed has its quotes escaped, so it cannot pass for a type."""
    return RECORDS.c.events.contains(f'"type":"{event_type}"', autoescape=True)
