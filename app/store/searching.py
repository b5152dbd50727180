"""Finding rooms by code or by name. Each query follows an index, so their number costs nothing."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from app.store.damage import despite_damage
from app.store.database import insert
from app.store.records import deleted_among, last_seq
from app.store.tables import NAMES, NAMES_READ, RECORDS, ROOMS

_KEPT = ROOMS.c.deleted_at.is_(None)
_MOST_NAMINGS, _MOST_ROWS = 500, 5000


class LogEnd(NamedTuple):
    seq: int
    at: float


class Names(NamedTuple):
    """What was found in a room's log, up to a record."""

    seq: int
    beginnings: Collection[str]


def codes_after(connection: Connection, after: str, limit: int, first: str = "", last: str = "") -> list[str]:
    """In order. `first` and `last` narrow them to a range."""
    # One lower bound, since SQLite seeks by only one.
    query = select(ROOMS.c.code).where(
        _KEPT, ROOMS.c.code >= first if first > after else ROOMS.c.code > after
    )
    if last:
        query = query.where(ROOMS.c.code <= last)
    return list(connection.scalars(query.order_by(ROOMS.c.code).limit(limit)))


def codes_with_name(connection: Connection, beginning: str, after: str, limit: int) -> list[str]:
    query = select(NAMES.c.room).where(NAMES.c.beginning == beginning, NAMES.c.room > after)
    return list(connection.scalars(query.order_by(NAMES.c.room).limit(limit)))


def log_ends(connection: Connection, codes: Collection[str]) -> dict[str, LogEnd | None]:
    """None where it cannot be read. Deleted rooms are left out."""
    ends: dict[str, LogEnd | None] = dict.fromkeys(
        connection.scalars(select(ROOMS.c.code).where(_KEPT, ROOMS.c.code.in_(codes)))
    )
    for code in ends:
        latest = select(RECORDS.c.seq, RECORDS.c.at).where(RECORDS.c.room == code)
        with despite_damage():
            if row := connection.execute(latest.order_by(RECORDS.c.seq.desc()).limit(1)).first():
                ends[code] = LogEnd(*row)
    return ends


def unread_namings(connection: Connection, codes: Collection[str]) -> dict[str, tuple[int, list[str]]]:
    """For each room that has records not yet read: its last `seq`, and the events of those with a name in."""
    read = select(NAMES_READ.c.seq).where(NAMES_READ.c.room == ROOMS.c.code).scalar_subquery()
    places = select(ROOMS.c.code, func.coalesce(read, 0), last_seq()).where(_KEPT, ROOMS.c.code.in_(codes))
    return {
        code: (last, _namings(connection, code, seq))
        for code, seq, last in connection.execute(places).all()
        if last and last > seq
    }


def _namings(connection: Connection, code: str, after: int) -> list[str]:
    """Bounded, so that a guest who is renamed all night cannot swell the index."""
    # Text that people typed has its quotes escaped, so it cannot pass for a field.
    names_someone = RECORDS.c.events.contains('"name":"')
    query = select(RECORDS.c.events).where(RECORDS.c.room == code, RECORDS.c.seq > after, names_someone)
    rows = connection.execute(select(func.count()).where(NAMES.c.room == code)).scalar_one() if after else 0
    latest = query.order_by(RECORDS.c.seq.desc()).limit(_MOST_NAMINGS)
    return list(connection.scalars(latest)) if rows < _MOST_ROWS else []


def add_names(connection: Connection, found: Mapping[str, Names]) -> None:
    # The order keeps two servers from deadlocking.
    codes = sorted(found.keys() - deleted_among(connection, list(found)))
    rows = [{"room": code, "beginning": each} for code in codes for each in sorted(found[code].beginnings)]
    if rows:
        connection.execute(insert(connection, NAMES).on_conflict_do_nothing(), rows)
    if codes:
        mark = insert(connection, NAMES_READ)
        connection.execute(
            mark.on_conflict_do_update(index_elements=["room"], set_={"seq": mark.excluded.seq}),
            [{"room": code, "seq": found[code].seq} for code in codes],
        )
