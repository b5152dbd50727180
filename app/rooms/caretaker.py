"""The rounds that keep a server's rooms fresh, its memory flat and its database small."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from app.rooms.directory import Directory
from app.rooms.live import LiveRoom
from app.rooms.presence import RENEW_SECONDS
from app.rooms.services import Services
from app.settings import Settings
from app.store.bus import Bus
from app.store.database import identity
from app.store.finding import has_event
from app.store.housekeeping import (
    clear_leftovers,
    delete_room,
    deleted_with_leftovers,
    last_told_deletion,
    unused_since,
)
from app.store.records import deleted_among, heads
from app.store.running_time import look_back, mark_time
from app.store.store import StorageDown, Store
from engine.club.events import ClubNamed

log = logging.getLogger(__name__)

_CHECK_SECONDS = 2.0
_CHECK_SECONDS_WITHOUT_BUS = 0.25
_EXPIRY_SECONDS = 3600.0
_DAY = 86_400
_AT_A_TIME = 200


@asynccontextmanager
async def running_rooms(settings: Settings, database: Engine) -> AsyncIterator[Directory]:
    services = Services(settings, Store(database), _bus(settings))
    rooms, bus = Directory(services), services.bus

    def keep_time() -> None:
        for live in rooms:
            live.keep_time()

    if bus.has_peers:
        with database.connect() as connection:
            bus.join_site(identity(connection))
    if services.store.shared:
        services.spawn(_sweep(services.store))
    await bus.start(rooms.hear, keep_time)
    services.spawn(every(lambda: min(RENEW_SECONDS, settings.idle_seconds), _look_in, rooms))
    services.spawn(
        every(lambda: _CHECK_SECONDS if bus.in_touch else _CHECK_SECONDS_WITHOUT_BUS, _check_logs, rooms)
    )
    if not services.store.shared:
        services.spawn(_mind_deletions(rooms))
    if settings.keep_days or settings.days_for_clubs:
        services.spawn(every(lambda: _expiry_round(settings), _expire, rooms))
    try:
        yield rooms
    finally:
        for live in rooms:
            rooms.release(live)
        await services.close()


def _bus(settings: Settings) -> Bus:
    if not settings.redis_url:
        return Bus()
    from app.store.redis_bus import RedisBus  # Slow to import, and most servers do without.

    return RedisBus(settings.redis_url)


async def every(seconds: Callable[[], float], chore: Callable[..., Awaitable[None]], *args: object) -> None:
    """Does a chore now and after each pause, whatever became of the last."""
    while True:
        try:
            await chore(*args)
        except StorageDown:
            pass
        except Exception:
            log.exception("A round of the rooms failed")
        await asyncio.sleep(seconds())


async def _in_batches(rooms: Directory) -> AsyncIterator[list[LiveRoom]]:
    everyone = list(rooms)
    for first in range(0, len(everyone), _AT_A_TIME):
        yield everyone[first : first + _AT_A_TIME]
        await asyncio.sleep(0)


async def _look_in(rooms: Directory) -> None:
    """Renews presence, stops the bots of an empty room, and lets an idle one leave memory."""
    async for batch in _in_batches(rooms):
        for live in batch:
            if live.crowd.presence.drop_lapsed():
                live.crowd.came_or_went()
            live.keep_time()
            if live.crowd.audience:
                if live.room.club:
                    rooms.services.spawn(live.catch_up_with_time())
                if rooms.services.bus.has_peers:
                    live.crowd.renew_lease()
            elif _is_idle(live) and not rooms.is_visited(live.code):
                rooms.release(live)


def _is_idle(live: LiveRoom) -> bool:
    unused = time.monotonic() - live.used_at > live.services.settings.idle_seconds
    # A server that has people in the room runs its timers too.
    needed = bool(live.timers) and not live.crowd.presence.anyone
    return unused and not needed and not live.journal.busy


async def _check_logs(rooms: Directory) -> None:
    """Finds the records that nobody announced, and the rooms that were deleted."""
    store = rooms.services.store
    async for batch in _in_batches(rooms):
        suspects = [
            live for live in batch if store.shared or (live.journal.in_doubt and not live.journal.busy)
        ]
        latest = await store.read(heads, [live.code for live in suspects]) if suspects else {}
        for live in suspects:
            if (seq := latest.get(live.code)) is None:
                rooms.release(live)
            elif seq > live.room.seq:
                rooms.services.spawn(live.journal.refresh())


async def _mind_deletions(rooms: Directory) -> None:
    """Lets go of the rooms that `speedway rooms delete` takes from under a server on SQLite."""
    store, seen = rooms.services.store, None

    async def look() -> None:
        nonlocal seen
        if (told := await store.read(last_told_deletion)) != seen:
            async for batch in _in_batches(rooms):
                deleted = await store.read(deleted_among, [live.code for live in batch])
                for live in (live for live in batch if live.code in deleted):
                    rooms.release(live)
                    # SQLite locks no row, so a bet or a pick may have slipped in behind the deletion.
                    rooms.services.spawn(store.write(clear_leftovers, live.code))
            seen = told

    await every(lambda: _CHECK_SECONDS, look)


async def _sweep(store: Store) -> None:
    for code in await store.read(deleted_with_leftovers):
        await store.write(clear_leftovers, code)


def _expiry_round(settings: Settings) -> float:
    shortest = min(days for days in (settings.keep_days, settings.days_for_clubs) if days)
    return min(_EXPIRY_SECONDS, max(1, shortest * _DAY / 10))


async def _expire(rooms: Directory) -> None:
    store, settings = rooms.services.store, rooms.services.settings
    kinds = sorted([(settings.keep_days, False), (settings.days_for_clubs, True)], reverse=True)
    for days, clubs in (kind for kind in kinds if kind[0]):
        longest_gap = max(3 * _expiry_round(settings), min(_DAY, days * _DAY / 10))
        # Leaving a mark clears those that are too old to matter, so the longer time does that.
        count = mark_time if (days, clubs) == kinds[0] else look_back
        if (cutoff := await store.write(count, time.time(), days * _DAY, longest_gap)) is None:
            continue
        deleted = 0
        for code in await store.read(unused_since, cutoff):
            if await store.read(has_event, code, ClubNamed.type) == clubs and code not in rooms:
                deleted += await store.write(delete_room, code, cutoff)
        if deleted:
            log.info(
                "Deleted %d %s that nobody had played for %g days",
                deleted,
                "clubs" if clubs else "rooms",
                days,
            )
