"""Spectators' picks."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, case, func, select, tuple_, update

from app.store.database import upsert
from app.store.records import deleted_among
from app.store.tables import PICKS

SHORT_DIGEST = 12
Rulings: TypeAlias = Mapping[str, str | None]
"""By the start of a fan's digest: the name that the host gave them, or None if they have been removed."""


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
    """Stores or changes a fan's pick. False if the race has its fill of other fans, or the room is gone."""
    if deleted_among(connection, [pick.room]):
        return False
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


def rename_fan(connection: Connection, code: str, fan_digest: str, name: str) -> bool:
    """Whether any pick of theirs had another name."""
    own = update(PICKS).where(PICKS.c.room == code, PICKS.c.fan_digest == fan_digest, PICKS.c.name != name)
    return connection.execute(own.values(name=name)).rowcount > 0


def other_fans_names(connection: Connection, code: str, fan_digest: str) -> list[str]:
    query = select(PICKS.c.name).where(PICKS.c.room == code, PICKS.c.fan_digest != fan_digest)
    return list(connection.scalars(query.distinct()))


def tipsters_names(connection: Connection, code: str) -> dict[str, str]:
    """By the start of their digests, the latest to begin picking first."""
    query = select(PICKS.c.fan_digest, func.max(PICKS.c.name)).where(PICKS.c.room == code)
    rows = connection.execute(query.group_by(PICKS.c.fan_digest).order_by(func.min(PICKS.c.race).desc()))
    return {digest[:SHORT_DIGEST]: name for digest, name in rows}


def backed(connection: Connection, code: str) -> list[tuple[int, str, str]]:
    """Each (race, game, pick) that any fan has made."""
    query = select(PICKS.c.race, PICKS.c.game, PICKS.c.pick).where(PICKS.c.room == code)
    return [(race, game, pick) for race, game, pick in connection.execute(query.distinct())]


def best_tipsters(
    connection: Connection,
    code: str,
    winners: Collection[tuple[int, str, str]],
    limit: int,
    void: Collection[tuple[int, str, str]] = (),
    rulings: Rulings | None = None,
) -> list[Tipster]:
    """Ranks the fans over the races in `winners`, leaving out `void`. Both hold (race, game, pick)."""
    choice = tuple_(PICKS.c.race, PICKS.c.game, PICKS.c.pick)
    right, picks = (
        func.sum(case((choice.in_(winners), 1), else_=0)).label("hits"),
        func.count().label("tries"),
    )
    decided = tuple_(PICKS.c.race, PICKS.c.game).in_({(race, game) for race, game, _ in winners})
    fan = PICKS.c.fan_digest
    ruled = rulings or {}
    stays = func.substr(fan, 1, SHORT_DIGEST).not_in([short for short, name in ruled.items() if name is None])
    counted = (PICKS.c.room == code, decided, choice.not_in(void), stays)
    query = select(fan, right, picks).where(*counted).group_by(fan)
    best = connection.execute(
        query.order_by(right.desc(), picks, func.max(PICKS.c.name), fan).limit(limit)
    ).all()
    signed = select(fan, PICKS.c.name).where(PICKS.c.room == code, fan.in_([row[0] for row in best]))
    latest_names = {digest: name for digest, name in connection.execute(signed.order_by(PICKS.c.race))}  # noqa: C416
    return [
        Tipster(ruled.get(digest[:SHORT_DIGEST]) or latest_names[digest], *score) for digest, *score in best
    ]
