"""A club's milestones: a cache of its log, with a row for each evening."""

from collections.abc import Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, Select, delete, select, update

from app.store.damage import despite_damage
from app.store.database import upsert
from app.store.records import deleted_among
from app.store.tables import MILESTONES, SNAPSHOTS


class Milestone(NamedTuple):
    room: str
    seq: int
    version: int
    start: bytes
    ledger: bytes | None


def save_milestones(connection: Connection, milestones: Sequence[Milestone]) -> None:
    """Given oldest first. Only the latest keeps its ledger, and it takes the snapshot's place."""
    code, latest = milestones[-1][:2]
    if deleted_among(connection, [code]):
        return
    for milestone in milestones:
        upsert(connection, MILESTONES, milestone._asdict())
    earlier = (MILESTONES.c.room == code, MILESTONES.c.seq < latest, MILESTONES.c.ledger.is_not(None))
    connection.execute(update(MILESTONES).where(*earlier).values(ledger=None))
    connection.execute(delete(SNAPSHOTS).where(SNAPSHOTS.c.room == code))


def latest_ledger(connection: Connection, code: str, version: int) -> bytes | None:
    query = select(MILESTONES.c.ledger).where(MILESTONES.c.room == code, MILESTONES.c.version == version)
    return _latest(connection, query)


def start_between(connection: Connection, code: str, version: int, after: int, before: int) -> bytes | None:
    query = select(MILESTONES.c.start).where(
        MILESTONES.c.room == code,
        MILESTONES.c.version == version,
        MILESTONES.c.seq.between(after + 1, before - 1),
    )
    return _latest(connection, query)


def _latest(connection: Connection, query: Select[Any]) -> bytes | None:
    with despite_damage():
        if row := connection.execute(query.order_by(MILESTONES.c.seq.desc()).limit(1)).first():
            return cast(bytes | None, row[0])
    return None
