"""The coach's reviews: a cache, and a lease on each that is being worked out, so that one server does it."""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, not_, or_, select, update

from app.store.damage import despite_damage
from app.store.database import insert
from app.store.records import deleted_among
from app.store.tables import REVIEWS


class Subject(NamedTuple):
    room: str
    race: int
    last_seq: int
    """A result that is taken back gives the race another."""
    version: str


class Stored(NamedTuple):
    body: bytes | None
    progress: float
    held_until: float


def _of_race(subject: Subject) -> ColumnElement[bool]:
    return and_(REVIEWS.c.room == subject.room, REVIEWS.c.race == subject.race)


def _current(subject: Subject) -> ColumnElement[bool]:
    return and_(REVIEWS.c.last_seq == subject.last_seq, REVIEWS.c.version == subject.version)


def find_review(connection: Connection, subject: Subject) -> Stored | None:
    query = select(*(REVIEWS.c[name] for name in Stored._fields)).where(_of_race(subject), _current(subject))
    with despite_damage():
        if row := connection.execute(query).first():
            return Stored(*row)
    return None


def lease(connection: Connection, subject: Subject, seconds: float, alone: bool) -> bool:
    """False if the review is done, or in another's hands. A server that is `alone` has no other."""
    if deleted_among(connection, [subject.room]):
        return False
    now, blank = time.time(), subject._asdict() | {"body": None, "progress": 0.0}
    connection.execute(insert(connection, REVIEWS).values(**blank, held_until=0).on_conflict_do_nothing())
    free = [REVIEWS.c.body.is_(None), *([] if alone else [REVIEWS.c.held_until < now])]
    take = update(REVIEWS).where(_of_race(subject), or_(not_(_current(subject)), and_(*free)))
    return connection.execute(take.values(**blank, held_until=now + seconds)).rowcount > 0


def renew(connection: Connection, subject: Subject, seconds: float, progress: float) -> None:
    own = update(REVIEWS).where(_of_race(subject), _current(subject))
    connection.execute(own.values(held_until=time.time() + seconds, progress=progress))


def save_review(connection: Connection, subject: Subject, body: bytes) -> None:
    connection.execute(update(REVIEWS).where(_of_race(subject), _current(subject)).values(body=body))
