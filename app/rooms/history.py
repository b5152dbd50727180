"""A room's past: pages of its log, and the frames of a replay."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import msgspec

from app.rooms import milestones
from app.rooms.codec import decode, decode_events, encode, encode_events
from app.rooms.journal import expired, read_log, read_page
from app.rooms.ledger import damaged, room_after
from app.rooms.live import LiveRoom
from app.store.milestones import start_between
from app.store.records import Record, records_after
from engine.core.frozen import replace
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import view
from engine.room.renaming import retold, with_names

PAGE = 500
_RECORDS_A_PIECE = 100
_BYTES_A_PAGE = 2 * 2**20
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
    records = await read_page(live.services.store, live.code, after, PAGE + 1)
    return {"records": [public(record) for record in records[:PAGE]], "more": len(records) > PAGE}


async def log_file(live: LiveRoom) -> AsyncGenerator[bytes, None]:
    """The log as it is now, as JSON in pieces, so that a slow reader holds only one of them in memory."""
    last, after = live.room.seq, 0
    lead = encode({**LOG_FORMAT, "code": live.code, "records": []})[:-2]
    while after < last:
        piece, after = await _piece(live, after, min(_RECORDS_A_PIECE, last - after))
        yield lead + piece
        lead = b","
    yield b"]}"


async def _piece(live: LiveRoom, after: int, records: int) -> tuple[bytes, int]:
    async with live.services.archive:
        page = await read_page(live.services.store, live.code, after, records)
    if not page:
        raise expired()
    return encode([public(record) for record in page])[1:-1], page[-1].seq


async def whole_log(live: LiveRoom) -> Plain:
    """All of `log_file` at once, for a program that has the memory."""
    log: Plain = decode(b"".join([piece async for piece in log_file(live)]))
    return log


async def _replay(live: LiveRoom, first: int, last: int) -> AsyncGenerator[tuple[Record, Room[Any]], None]:
    """The records from `first` to `last`, each with the room after it."""
    nearest = max((seq for seq in live.bookmarks if seq < first), default=0)
    room = live.last_start if nearest < live.last_start.seq < first else live.bookmarks.get(nearest, Room())
    if live.room.club:
        start = await live.services.store.read(start_between, live.code, milestones.VERSION, room.seq, first)
        room = milestones.read_start(start, live.room) or room
    async for record in read_log(live.services.store, live.code, room.seq):
        if record.seq > last:
            return
        room = room_after(room, record)
        if record.seq % PAGE == 0:
            live.bookmarks[record.seq] = room
        if record.seq == first - 1:
            live.last_start = room
        if record.seq >= first:
            yield record, room


def _as_named_now(live: LiveRoom, record: Record, room: Room[Any]) -> tuple[Plain, Room[Any]]:
    if not (live.room.new_names or live.room.fan_names):
        return public(record), room
    room = with_names(replace(room, fan_names=live.room.fan_names), live.room.new_names)
    events = encode_events(retold(event, room) for event in decode_events(record.events, room.game))
    return {"seq": record.seq, "events": msgspec.Raw(events)}, room


async def frames(live: LiveRoom, race: int, after: int, only_last: int = 0) -> Plain:
    """A page of one race's records, each with the view that it led to, under the names of today."""
    if not 1 <= race <= len(live.room.races):
        raise Refused("unknown_race", f"This room has had no race {race}.", race=race)
    entry = live.room.races[race - 1]
    first, last = max(entry.first_seq, after + 1), entry.last_seq or live.room.seq
    if only_last:
        first = max(first, last - only_last + 1)
    stop = min(last, first + PAGE - 1)
    found, size = [], 0
    async with live.services.archive, aclosing(_replay(live, first, stop)) as replay:
        async for record, room in replay:
            # One by one, since other rooms get their turns between records.
            told, named = _as_named_now(live, record, room)
            found.append({**told, "view": (seen := msgspec.Raw(encode(view(named))))})
            if (size := size + len(seen)) > _BYTES_A_PAGE:
                stop = record.seq
                break
    return {"frames": found, "more": stop < last}
