"""What the host says of spectators who only pick. The room's log holds it, as it does for fans."""

from app.rooms.codes import digest
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.stands.live import stands_of
from app.stands.requests import pass_door
from app.store.picks import SHORT_DIGEST, Rulings, tipsters_names
from engine.core.messages import Command
from engine.room import commands
from engine.room.names import distinct_name
from engine.stands.fans import has_door, removed

_PREFIX = "p"
"""A tipster's id is this and the start of their secret's digest. No fan's id begins so."""


def is_tipster(fan: object) -> bool:
    return isinstance(fan, str) and fan.startswith(_PREFIX)


async def rulings(live: LiveRoom) -> Rulings:
    """Someone who picks with a fan's token shares that fan's fate."""
    room = live.room
    has_fans = room.options["bet_time"] or has_door(room) or live.stands
    if not (room.removed_fans or room.fan_names or (has_fans and (room.kicked or room.new_names))):
        return {}
    till = stands_of(live).till
    await till.refresh()
    ruled: dict[str, str | None] = {
        token[:SHORT_DIGEST]: None if fan.state == "removed" else fan.name
        for fan in till.stands.fans.values()
        if fan.state == "removed" or fan.id in room.fan_names or room.new_names.keys() & fan.seats
        for token in fan.tokens
    }
    ruled |= {fan.removeprefix(_PREFIX): name for fan, (_, name) in room.fan_names.items() if is_tipster(fan)}
    return ruled | {fan.removeprefix(_PREFIX): None for fan in room.removed_fans if is_tipster(fan)}


async def admit(live: LiveRoom, secret: str, name: str, has_seat: bool) -> str:
    """Refuses whoever may not put a name on the leaderboard, and gives the name that they must use."""
    if (name_now := (await rulings(live)).get(digest(secret)[:SHORT_DIGEST], name)) is None:
        raise removed()
    if not has_seat:
        await pass_door(live, name_now, secret)
    return name_now


async def names(live: LiveRoom) -> dict[str, str]:
    """By id, newest first, without those who have been removed."""
    signed, ruled = await live.services.store.read(tipsters_names, live.code), await rulings(live)
    named = ((short, ruled.get(short, name)) for short, name in signed.items())
    return {_PREFIX + short: name for short, name in named if name is not None}


def id_of(token_digest: str) -> str:
    return _PREFIX + token_digest[:SHORT_DIGEST]


def aimed(wish: commands.RemoveFan | commands.Rename, tipster: str) -> Command:
    if isinstance(wish, commands.RemoveFan):
        return wish
    check_name(wish.name)
    # The leaderboard numbers any twins itself.
    return commands.RenameFan(tipster, distinct_name(wish.name, ()))
