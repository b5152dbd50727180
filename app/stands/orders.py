"""What the host asks of the stands. The room's log has the say, once the stands have found the fan."""

from collections.abc import Collection, Sequence
from typing import Any

from app.rooms import requests
from app.rooms.journal import Receipt
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.stands import tipsters
from app.stands.live import stands_of
from engine.core.messages import Command, Plain, SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import commands
from engine.stands import fans
from engine.stands.shapes import NamedFan
from engine.stands.state import Stands
from engine.stands.view import at_door


async def command(live: LiveRoom, seat: SeatId, message: Plain) -> Receipt:
    """For a command that names a fan."""
    till = stands_of(live).till
    await till.refresh()
    picking = await tipsters.names(live) if tipsters.is_tipster(message.get("fan")) else {}
    return await requests.command(
        live, seat, message, lambda wish: _aimed(live, till.stands, picking, seat, wish)
    )


def _aimed(
    live: LiveRoom, stands: Stands, picking: Collection[str], sender: SeatId, wish: Command
) -> Command:
    """Of a fan who has had a seat, it is the seat that is removed or renamed, and the fan follows."""
    room = live.room
    if not isinstance(wish, commands.RemoveFan | commands.Rename) or sender not in (
        room.host,
        room.absent_host,
    ):
        return wish
    if wish.fan is not None and wish.fan in picking:
        return tipsters.aimed(wish, wish.fan)
    fan = stands.fans.get(wish.fan or "")
    if fan is None or fan.state == "removed" or fan.id in room.removed_fans:
        raise Refused("unknown_fan", "No fan here has that id.")
    seat = fans.seat_of(fan, room) or next(reversed(fan.seats), None)
    if isinstance(wish, commands.RemoveFan):
        return commands.Kick(seat, forget=True) if seat else wish
    check_name(wish.name)
    name = fans.name_for(stands, room, wish.name, fan)
    return commands.Rename(name, seat) if seat else commands.RenameFan(fan.id, name)


def check_host(room: Room[Any], seat: SeatId) -> None:
    if seat != room.host:
        raise Refused("not_host", "Only the host can do that.")


async def door(live: LiveRoom, seat: SeatId, ids: Sequence[str] = (), agree: bool = True) -> list[NamedFan]:
    """Answers those of `ids`, and returns who is still waiting."""
    check_host(live.room, seat)
    till = stands_of(live).till
    await till.ask(lambda stands, room: fans.answer_door(stands, ids, agree))
    return at_door(till.stands)
