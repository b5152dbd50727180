"""What has been said in a room, signed with today's names."""

from collections.abc import Collection
from typing import TypeVar

import msgspec

from app.rooms.ledger import damaged
from app.rooms.live import LiveRoom
from app.store.finding import records_with
from app.store.records import Record
from engine.core.messages import Event, Plain, SeatId
from engine.room.events import Chatted, Joined

PAGE = 100

_Kind = TypeVar("_Kind", bound=Event)


def _events(record: Record, kind: type[_Kind]) -> list[_Kind]:
    """Only those of one kind, since the rest may belong to a game that has left the table."""
    try:
        plains = msgspec.json.decode(record.events, type=list[Plain])
        return [msgspec.convert(plain, kind) for plain in plains if plain.get("type") == kind.type]
    except ValueError as error:
        raise damaged(record.room, record.seq, "cannot be read") from error


async def joins(live: LiveRoom, seats: Collection[SeatId] | None = None) -> list[Joined]:
    """Newest first: the only trace of those who are long gone."""
    found = await live.services.store.read(
        records_with, live.code, Joined.type, live.room.seq + 1, None, seats
    )
    return [event for record in found for event in _events(record, Joined)]


async def page(live: LiveRoom, before: int) -> Plain:
    """The last lines before a record, oldest first."""
    store, room = live.services.store, live.room
    found = await store.read(records_with, live.code, Chatted.type, before or room.seq + 1, PAGE + 1)
    said = [(r.seq, e) for r in reversed(found[:PAGE]) for e in _events(r, Chatted)]
    signed = {seat.id: (seat.name, seat.colour) for seat in room.everyone}
    if long_gone := {line.seat for _, line in said} - signed.keys():
        for event in await joins(live, long_gone):
            signed.setdefault(event.seat, (room.new_names.get(event.seat, event.name), event.colour))
    lines = [
        {"seq": seq, "seat": line.seat, "name": name, "colour": colour, "text": line.text}
        for seq, line in said
        for name, colour in [signed.get(line.seat, ("Someone", 12))]
    ]
    return {"lines": lines, "more": len(found) > PAGE}
