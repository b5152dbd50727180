"""Spectators' picks."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select, tuple_

from app.store.database import upsert
from app.store.tables import PICKS


class Pick(NamedTuple):
    room: str
    race: int
    fan_digest: str
    name: str
    game: str
    pick: str


class Tipster(NamedTuple):
    name: str
    right: int
    picks: int


def save_pick(connection: Connection, pick: Pick, most_fans: int) -> bool:
    """Stores or changes a fan's pick. False if the race has its fill of other fans."""
    others = select(func.count()).where(
        PICKS.c.room == pick.room, PICKS.c.race == pick.race, PICKS.c.fan_digest != pick.fan_digest
    )
    if connection.execute(others).scalar_one() >= most_fans:
        return False
    upsert(connection, PICKS, pick._asdict())
    return True


def count_picks(connection: Connection, code: str, race: int, game: str) -> dict[str, int]:
    query = select(PICKS.c.pick, func.count()).where(
        PICKS.c.room == code, PICKS.c.race == race, PICKS.c.game == game
    )
    return {pick: fans for pick, fans in connection.execute(query.group_by(PICKS.c.pick))}  # noqa: C416


def best_tipsters(
    connection: Connection, code: str, winners: Collection[tuple[int, str, str]], limit: int
) -> list[Tipster]:
    """Ranks the fans over the races in `winners`, a collection of (race, game, winning pick)."""
    right = func.sum(case((tuple_(PICKS.c.race, PICKS.c.game, PICKS.c.pick).in_(winners), 1), else_=0)).label(
        "hits"
    )
    name, picks = func.max(PICKS.c.name).label("fan"), func.count().label("tries")
    decided = tuple_(PICKS.c.race, PICKS.c.game).in_({(race, game) for race, game, _ in winners})
    query = select(name, right, picks).where(PICKS.c.room == code, decided).group_by(PICKS.c.fan_digest)
    return [
        Tipster(*row) for row in connection.execute(query.order_by(right.desc(), picks, name).limit(limit))
    ]
