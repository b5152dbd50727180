"""Looking for one type of event in a log."""

from collections.abc import Collection

from sqlalchemy import Connection, select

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
    """Newest first. Text that people typed has its quotes escaped, so it cannot pass for a type."""
    holds_one = RECORDS.c.events.contains(f'"type":"{event_type}"', autoescape=True)
    query = select(RECORDS).where(RECORDS.c.room == code, RECORDS.c.seq < before, holds_one)
    if seats is not None:
        query = query.where(RECORDS.c.seat.in_(seats))
    return [Record(*row) for row in connection.execute(query.order_by(RECORDS.c.seq.desc()).limit(limit))]
