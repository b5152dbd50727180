"""A room's past: pages of its log, and the frames of a replay."""

from collections.abc import AsyncIterator
from typing import Any

import msgspec

from app.rooms.journal import read_log
from app.rooms.ledger import damaged, room_after
from app.rooms.live import LiveRoom
from app.store.records import Record, records_after
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import view

PAGE = 500
LOG_FORMAT = {"format": "schmorter-speedway-log", "version": 1}


def public(record: Record) -> Plain:
    """What anyone may see of a record."""
    try:
        return {"seq": record.seq, "events": msgspec.json.decode(record.events, type=msgspec.Raw)}
    except ValueError as error:
        raise damaged(record.room, record.seq, "cannot be read") from error


async def one_record(live: LiveRoom, seq: int) -> Plain:
    # A command's answer must not hang on a second trip to the database.
    if live.latest and live.latest.seq == seq:
        return public(live.latest)
    return public(*await live.services.store.read(records_after, live.code, seq - 1, 1))


async def log_page(live: LiveRoom, after: int) -> Plain:
    records = await live.services.store.read(records_after, live.code, after, PAGE + 1)
    return {"records": [public(record) for record in records[:PAGE]], "more": len(records) > PAGE}


async def whole_log(live: LiveRoom) -> Plain:
    async with live.services.archive:
        records = [public(record) async for record in read_log(live.services.store, live.code, 0)]
    return {**LOG_FORMAT, "code": live.code, "records": records}


async def _replay(live: LiveRoom, first: int, last: int) -> AsyncIterator[tuple[Record, Room[Any]]]:
    """The records from `first` to `last`, each with the room after it."""
    nearest = max((seq for seq in live.bookmarks if seq < first), default=0)
    room = live.bookmarks.get(nearest, Room())
    async for record in read_log(live.services.store, live.code, room.seq):
        if record.seq > last:
            return
        room = room_after(room, record)
        if record.seq % PAGE == 0:
            live.bookmarks[record.seq] = room
        if record.seq >= first:
            yield record, room


async def frames(live: LiveRoom, race: int, after: int) -> Plain:
    """A page of one race's records, each with the view that it led to."""
    if not 1 <= race <= len(live.room.races):
        raise Refused("unknown_race", f"This room has had no race {race}.")
    entry = live.room.races[race - 1]
    first, last = max(entry.first_seq, after + 1), entry.last_seq or live.room.seq
    stop = min(last, first + PAGE - 1)
    async with live.services.archive:
        found = [{**public(record), "view": view(room)} async for record, room in _replay(live, first, stop)]
    return {"frames": found, "more": stop < last}
