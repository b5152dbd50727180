"""One room's log: deciding a record, storing it, and catching up with what others stored."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from app.rooms.breath import Breath
from app.rooms.codec import encode_events
from app.rooms.ledger import SNAPSHOT_VERSION, FromNewerVersion, Ledger, damaged, room_after
from app.rooms.milestones import is_milestone, passed
from app.store.milestones import Milestone, save_milestones
from app.store.records import Record, records_after, save_snapshot
from app.store.store import Appended, StorageDamaged, StorageDown, Store
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import Outcome

_PAGE = 1000
_SNAPSHOT_EVERY = 500
_CLUBS_SNAPSHOT_EVERY = 2500
"""A club has a milestone for each evening, and a far larger snapshot."""
_CHECKPOINTS_SAVED = 4


class Receipt(NamedTuple):
    seq: int
    seat: SeatId


def make_record(outcome: Outcome, command_id: str | None = None, token_digest: str | None = None) -> Record:
    room, events = outcome.room, encode_events(outcome.events).decode()
    return Record(room.code, room.seq, time.time(), outcome.seat, command_id, token_digest, events)


def expired() -> Refused:
    return Refused("room_expired", "This room has been towed away for good. Start a new one.")


async def read_page(store: Store, code: str, after: int, limit: int) -> list[Record]:
    """Damage in the database is refused as this room's, with the record at which it begins."""
    try:
        return await store.read(records_after, code, after, limit)
    except StorageDamaged as error:
        if limit == 1:
            raise damaged(code, after + 1, "cannot be read from the disk") from error
    first_half = await read_page(store, code, after, limit // 2)
    if len(first_half) < limit // 2:
        return first_half
    return first_half + await read_page(store, code, first_half[-1].seq, limit - limit // 2)


async def read_log(store: Store, code: str, after: int) -> AsyncIterator[Record]:
    """A log from some point on. It yields to the event loop, so a long one holds up no other room."""
    while True:
        page, breath = await read_page(store, code, after, _PAGE), Breath()
        for record in page:
            yield record
            await breath.take()
        if len(page) < _PAGE:
            return
        after = page[-1].seq


class _Turn:
    """A lock that counts its users. `locked()` cannot: it is false as a lock passes between waiters."""

    def __init__(self) -> None:
        self.users = 0
        self._lock = asyncio.Lock()

    async def __aenter__(self) -> None:
        self.users += 1
        try:
            await self._lock.acquire()
        except BaseException:
            self.users -= 1
            raise

    async def __aexit__(self, *_: object) -> None:
        self.users -= 1
        self._lock.release()


class Journal:
    def __init__(
        self, store: Store, code: str, ledger: Ledger[Any], told: Callable[[Record, bool], None]
    ) -> None:
        """`told` hears of every durable record, in order, and whether this server wrote it."""
        self.ledger = ledger
        self.in_doubt = False
        """Whether the log may hold a record that the ledger lacks, even with no other server."""
        self.overdue: Callable[[], Outcome | None] = lambda: None
        """Asked before each write, for a record that has to come first."""
        self.on_dead_end: Callable[[Refused], None] = lambda why: None
        """Called when this copy of the room can follow its log no further."""
        self._store = store
        self._code = code
        self._told = told
        self._turn = _Turn()
        self._read_at = 0.0
        self._snapshot_seq = ledger.room.seq
        self._snapshotting: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._turn.users > 0

    async def write(
        self,
        decide: Callable[[], Outcome | Receipt],
        command_id: str | None = None,
        token_digest: str | None = None,
    ) -> Receipt:
        """Stores what `decide` makes of the present ledger, asking again if the log had moved on.

        `decide` answers with a receipt for something that is in the log already.
        """
        async with self._turn:
            while self.overdue():
                await self._write(lambda: self.overdue() or Receipt(self.ledger.room.seq, ""))
            return await self._write(decide, command_id, token_digest)

    async def _write(
        self,
        decide: Callable[[], Outcome | Receipt],
        command_id: str | None = None,
        token_digest: str | None = None,
    ) -> Receipt:
        unanswered: list[Record] = []
        appended = None
        while True:
            if self.in_doubt:
                missed = await self._catch_up()
                for landed in set(unanswered).intersection(missed):
                    return Receipt(landed.seq, landed.seat)
                if appended is Appended.LOST and not missed:
                    raise self._dead_end(expired())
                if len(unanswered) > 1:
                    raise StorageDown
            try:
                outcome = decide()
            except Refused:
                if self._store.shared and await self._catch_up():
                    continue
                raise
            if isinstance(outcome, Receipt):
                return outcome
            record = make_record(outcome, command_id, token_digest)
            self.in_doubt = True
            appended = await self._store.append(record)
            if appended is Appended.WON:
                self.in_doubt = False
                self._enter(record, outcome.room, own=True)
                return Receipt(record.seq, record.seat)
            if appended is Appended.DAMAGED:
                raise damaged(self._code, record.seq, "cannot be stored, since the database is damaged")
            if appended is Appended.UNKNOWN:
                unanswered.append(record)

    async def refresh(self) -> None:
        """Makes sure that the ledger holds all that was stored before this call."""
        if self._store.shared or self.in_doubt:
            asked_at = time.monotonic()
            async with self._turn:
                # A crowd that arrives together shares one read.
                if self._read_at <= asked_at and (self._store.shared or self.in_doubt):
                    await self._catch_up()

    async def load(self) -> None:
        milestones: list[Milestone] = []
        async for record in read_log(self._store, self._code, self.ledger.room.seq):
            before = self.ledger.room
            self.ledger.enter(record, self._after(record))
            if is_milestone(before, self.ledger.room):
                milestones, self._snapshot_seq = passed(milestones, self.ledger), record.seq
        if milestones:
            await self._save_milestones(milestones)
        self._snapshot_if_due()

    async def hear(self, record: Record) -> None:
        """Takes in a record that another server says it has stored."""
        async with self._turn:
            if record.seq == self.ledger.room.seq + 1:
                self._enter(record, self._after(record), own=False)
            elif record.seq > self.ledger.room.seq:
                await self._catch_up()

    def _after(self, record: Record) -> Room[Any]:
        try:
            return room_after(self.ledger.room, record)
        except Refused as refused:
            if isinstance(refused, FromNewerVersion) and self._store.shared:
                message = "This server is being upgraded, and a newer one has this room. Try again."
                raise self._dead_end(Refused("server_outdated", message)) from refused
            self._dead_end(refused)
            raise

    def _dead_end(self, why: Refused) -> Refused:
        self.on_dead_end(why)
        return why

    async def _catch_up(self) -> list[Record]:
        began, missed = time.monotonic(), []
        async for record in read_log(self._store, self._code, self.ledger.room.seq):
            self._enter(record, self._after(record), own=False)
            missed.append(record)
        self.in_doubt, self._read_at = False, began
        return missed

    def _enter(self, record: Record, room: Room[Any], own: bool) -> None:
        before = self.ledger.room
        self.ledger.enter(record, room)
        self._told(record, own)
        if is_milestone(before, room):
            self._snapshot_seq = room.seq
            if own:
                self._snapshotting = asyncio.create_task(self._save_milestones(passed([], self.ledger)))
        self._snapshot_if_due()

    def _snapshot_if_due(self) -> None:
        room = self.ledger.room
        every = _CLUBS_SNAPSHOT_EVERY if room.club else _SNAPSHOT_EVERY
        # Each checkpoint is a whole table, so a snapshot waits for the next deal to clear them.
        if room.seq - self._snapshot_seq >= every and len(room.checkpoints) <= _CHECKPOINTS_SAVED:
            self._snapshot_seq = self.ledger.room.seq
            self._snapshotting = asyncio.create_task(self._save_snapshot(self.ledger.snapshot()))

    async def _save_snapshot(self, state: bytes) -> None:
        with suppress(StorageDown):
            await self._store.write(save_snapshot, self._code, SNAPSHOT_VERSION, state)

    async def _save_milestones(self, milestones: list[Milestone]) -> None:
        with suppress(StorageDown):
            await self._store.write(save_milestones, milestones)
