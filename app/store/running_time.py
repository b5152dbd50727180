"""How old a room is, counted only in time that a server was there to see.

The time of day cannot be trusted with deleting: a clock may be a year out, and a backup a year old. So
servers leave marks as they run, and a long gap between two marks counts for nothing.
"""

from itertools import pairwise

from sqlalchemy import Connection, delete, func, select

from app.store.database import upsert
from app.store.tables import PULSE

_MARKS = PULSE.c.id < 0


def mark_time(connection: Connection, now: float, seconds: float, longest_gap: float) -> float | None:
    """Leaves a mark. Returns the time since which servers have run for `seconds`, if they have yet."""
    connection.execute(delete(PULSE).where(_MARKS, PULSE.c.at > now + longest_gap))
    upsert(connection, PULSE, {"id": -1 - int(now) % (2**31 - 1), "at": now})
    if (since := look_back(connection, now, seconds, longest_gap)) is not None:
        last_needed = select(func.max(PULSE.c.at)).where(_MARKS, PULSE.c.at <= since)
        connection.execute(delete(PULSE).where(_MARKS, PULSE.c.at < (connection.scalar(last_needed) or 0)))
    return since


def look_back(connection: Connection, now: float, seconds: float, longest_gap: float) -> float | None:
    """`mark_time` with no mark left or cleared."""
    marks = connection.scalars(
        select(PULSE.c.at).where(_MARKS, PULSE.c.at <= now).order_by(PULSE.c.at.desc())
    )
    for later, earlier in pairwise(marks.all()):
        if later - earlier <= longest_gap and (seconds := seconds - (later - earlier)) <= 0:
            return float(earlier - seconds)
    return None


def forget_marks(connection: Connection) -> None:
    """Every room gets its whole time again."""
    connection.execute(delete(PULSE).where(_MARKS))
