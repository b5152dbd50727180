"""All the rooms of one server: making them, loading them on a visit, and letting them go."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from typing import Any

from app.rooms import milestones
from app.rooms.codes import codes_for, digest, new_room_key, read_code
from app.rooms.gossip import read_gossip
from app.rooms.journal import Journal, expired, make_record
from app.rooms.ledger import SNAPSHOT_VERSION, Ledger, damaged, from_snapshot
from app.rooms.lengths import check_name
from app.rooms.live import LiveRoom
from app.rooms.services import Services
from app.store.housekeeping import count_rooms, delete_room, mark_deleted
from app.store.milestones import latest_ledger
from app.store.records import create_room, find_room, records_after
from app.store.store import StorageDamaged
from engine.core.messages import Plain, SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import open_room
from engine.room.commands import Join

log = logging.getLogger(__name__)

_RECOUNT_SECONDS = 5.0


class Directory:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.on_created: Callable[[str], None] | None = None
        self._live: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._visitors: dict[str, set[asyncio.Task[Any]]] = {}
        self._stored = 0
        self._counted_at = -_RECOUNT_SECONDS

    def __iter__(self) -> Iterator[LiveRoom]:
        return iter(list(self._live.values()))

    def __contains__(self, code: str) -> bool:
        return code in self._live or code in self._loading

    async def create(self, game: str, options: Plain, host: Join, token: str) -> tuple[str, SeatId]:
        """The new room's code and its host's seat. The same token gives the same room again."""
        check_name(host.name)
        store, key, codes = self.services.store, new_room_key(), codes_for(token)
        has_space = await self.count() < self.services.settings.max_rooms
        while True:
            code = next(codes)
            record = make_record(open_room(code, game, options, host, key), token_digest=digest(token))
            if has_space and await store.write(create_room, key, [record]):
                self._stored += 1
                log.info("A room opened for %s", game)
                if self.on_created:
                    self.on_created(code)
                return code, record.seat
            first = await store.read(records_after, code, 0, 1)
            if first and first[0].token_digest == record.token_digest:
                return code, first[0].seat
            if not first and not has_space:
                raise Refused("server_full", "This server has all the rooms it can hold. Try again later.")

    async def find(self, typed_code: str) -> LiveRoom:
        """The room stays in memory for as long as the task that asks for it runs."""
        code = typed_code if typed_code in self._live else read_code(typed_code)
        if code is None:
            raise _unknown_room()
        self._pin(code)
        live = self._live.get(code)
        if live is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        live.used_at = time.monotonic()
        return live

    def in_memory(self, code: str) -> LiveRoom | None:
        """Unlike `find`, this is no visit."""
        return self._live.get(code)

    async def peek(self, code: str) -> Room[Any]:
        """A room as its log leaves it. No bot moves and no clock starts."""
        async with self.services.archive:
            stored = await self.services.store.read(find_room, code, SNAPSHOT_VERSION)
            ledger = await self._head_start(code, stored.snapshot if stored else None)
            await Journal(self.services.store, code, ledger, lambda record, own: None).load()
        return ledger.room

    async def delete(self, typed_code: str) -> None:
        """For good, even if it is damaged. Other servers let go of it on their next round."""
        store, code = self.services.store, read_code(typed_code) or ""
        try:
            deleted = await store.write(delete_room, code)
        except StorageDamaged:
            deleted = await store.write(mark_deleted, code)
        if loading := self._loading.get(code):
            await asyncio.wait([loading])
        if live := self._live.get(code):
            self.release(live)
        if not deleted:
            raise expired() if await store.read(find_room, code, "") else _unknown_room()
        self._stored -= 1

    async def count(self) -> int:
        """Of the stored rooms. Other servers make rooms too, but counting for every new one would be slow."""
        if time.monotonic() - self._counted_at > _RECOUNT_SECONDS:
            self._stored = await self.services.store.read(count_rooms)
            self._counted_at = time.monotonic()
        return self._stored

    def is_visited(self, code: str) -> bool:
        return code in self._visitors

    def release(self, live: LiveRoom) -> None:
        if self._live.get(live.code) is live:
            del self._live[live.code]
            self.services.bus.unfollow(live.code)
        live.close()

    def hear(self, code: str, message: bytes) -> None:
        if live := self._live.get(code):
            live.hear(read_gossip(message))

    def _pin(self, code: str) -> None:
        def unpin(task: asyncio.Task[Any]) -> None:
            visitors.discard(task)
            if not visitors:
                del self._visitors[code]

        if (visitor := asyncio.current_task()) and visitor not in self._visitors.get(code, ()):
            visitors = self._visitors.setdefault(code, set())
            visitors.add(visitor)
            visitor.add_done_callback(unpin)

    def _give_up(self, live: LiveRoom, why: Refused) -> None:
        """Its sockets connect again, and so reach another server or are told why."""
        _report(live.code, why)
        self.release(live)

    async def _head_start(self, code: str, snapshot: bytes | None) -> Ledger[Any]:
        """The latest ledger that is stored, from which to read on in the log."""
        if (ledger := from_snapshot(snapshot)).room.seq:
            return ledger
        return milestones.read_ledger(await self.services.store.read(latest_ledger, code, milestones.VERSION))

    async def _load(self, code: str) -> LiveRoom:
        try:
            stored = await self.services.store.read(find_room, code, SNAPSHOT_VERSION)
            if stored is None:
                raise _unknown_room()
            if stored.deleted_at is not None:
                raise expired()
            live = LiveRoom(self.services, code, stored.key, await self._head_start(code, stored.snapshot))
            await live.journal.load()
            if not live.room.game:
                raise damaged(code, 1, "is missing")
        except StorageDamaged as error:
            raise _report(code, damaged(code, 1, "cannot be read from the disk")) from error
        except Refused as refused:
            _report(code, refused)
            raise
        finally:
            del self._loading[code]
        self._live[code] = live
        live.journal.on_dead_end = lambda why: self._give_up(live, why)
        self.services.bus.follow(code, live.begin_hearing)
        live.keep_time()
        return live


def _report(code: str, refused: Refused) -> Refused:
    if refused.code == "room_damaged":
        log.error("%s", refused)
    elif refused.code == "server_outdated":
        log.warning("Room %s needs a newer version, so its players are sent to another server", code)
    return refused


def _unknown_room() -> Refused:
    return Refused("unknown_room", "There is no room with that code. Check it with whoever sent it.")
