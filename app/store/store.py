"""The database as the event loop sees it: nothing here blocks."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from app.store import records
from app.store.damage import is_damage, is_lock_timeout
from app.store.database import cause, is_sqlite, limit_locks
from app.store.file_watch import FileLost, FileWatch
from app.store.housekeeping import take_pulse
from app.store.records import Record

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_PULSE_SECONDS = 0.5
_PATIENCE_SECONDS = 5.0
_MOST_IN_A_COMMIT = 1000
_WRITER_LOCK_SECONDS = 0.025
_WAITER_LOCK_SECONDS = 3.0


class StorageDown(Exception):
    """The database did not answer. A write may or may not have happened."""


class StorageLost(StorageDown):
    """The SQLite file is no longer where the next start will look for it."""


class StorageDamaged(StorageDown):
    """The rows that a query needs cannot be read. The rest of the database may be sound."""


class _Locked(StorageDown):
    """Another server holds a row that the query needs. Nothing was written."""


class Appended(Enum):
    WON = auto()
    LOST = auto()
    """Another record has that place, or the room has been deleted."""
    UNKNOWN = auto()
    DAMAGED = auto()
    """The database is damaged at the place where it belongs."""


_Batch: TypeAlias = list[tuple[Record, asyncio.Future[Appended]]]


class Store:
    def __init__(self, engine: Engine) -> None:
        self.shared = not is_sqlite(engine)
        """Whether other servers may be writing too."""
        self.commits = 0
        self.failures = 0
        self._engine = engine
        self._watch = None if self.shared else FileWatch(engine)
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        # Every room needs the writer, so what meets a lock waits here.
        self._waiter = ThreadPoolExecutor(1, "waiter")
        self._waiting: _Batch = []
        self._committer: asyncio.Task[None] | None = None
        self._held_up: set[asyncio.Task[None]] = set()
        self._down = False
        self.has_met_damage = False
        self._appends_damaged = False
        self._pulse_at = 0.0

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a query in a transaction of its own, and returns once that is durable."""
        try:
            return await self._write(lambda connection: query(connection, *args, **kwargs), patiently=False)
        except _Locked:
            return await self._write(lambda connection: query(connection, *args, **kwargs), patiently=True)

    def append(self, record: Record) -> asyncio.Future[Appended]:
        """Adds a record to the next commit, which it shares with whatever other rooms have waiting."""
        answer: asyncio.Future[Appended] = asyncio.get_running_loop().create_future()
        self._waiting.append((record, answer))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return answer

    async def check_health(self) -> None:
        """Raises `StorageDown` unless a write works. Asking often costs no more writes."""
        if self._appends_damaged:
            raise StorageDamaged
        if self._down or time.monotonic() - self._pulse_at > _PULSE_SECONDS:
            await self.write(take_pulse)
            self._pulse_at = time.monotonic()

    async def close(self) -> None:
        if self._committer:
            await self._committer
        for task in self._held_up:
            task.cancel()
        for threads in (self._readers, self._writer, self._waiter):
            threads.shutdown(wait=False, cancel_futures=True)
        if self._watch:
            self._watch.close()

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_MOST_IN_A_COMMIT], self._waiting[_MOST_IN_A_COMMIT:]
                try:
                    await self._commit(batch, patiently=False)
                except BaseException:
                    _answer(batch, set(), Appended.UNKNOWN)
                    raise
        finally:
            self._committer = None

    async def _commit(self, batch: _Batch, patiently: bool) -> None:
        """A locked or damaged row spoils a whole transaction, so the batch is halved until it is alone."""
        wanted = [record for record, _ in batch]
        try:
            won = await self._write(lambda connection: records.append(connection, wanted), patiently)
        except StorageDown as error:
            if len(batch) > 1 and isinstance(error, _Locked | StorageDamaged):
                for half in (batch[: len(batch) // 2], batch[len(batch) // 2 :]):
                    await self._commit(half, patiently)
            elif isinstance(error, _Locked) and not patiently:
                task = asyncio.create_task(self._commit(batch, patiently=True))
                self._held_up.add(task)
                task.add_done_callback(self._held_up.discard)
            else:
                self._appends_damaged = isinstance(error, StorageDamaged)
                _answer(batch, set(), Appended.DAMAGED if self._appends_damaged else Appended.UNKNOWN)
        else:
            self._appends_damaged = False
            _answer(batch, won, Appended.LOST)

    async def _write(self, query: Callable[[Connection], T], patiently: bool) -> T:
        def limited(connection: Connection) -> T:
            limit_locks(connection, _WAITER_LOCK_SECONDS if patiently else _WRITER_LOCK_SECONDS)
            return query(connection)

        result = await self._run(self._waiter if patiently else self._writer, limited)
        self.commits += 1
        if self._down:
            self._down = False
            log.info("The database takes writes again")
        return result

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        answer = asyncio.get_running_loop().run_in_executor(threads, self._transact, query)
        try:
            # A database that hangs keeps its connections open. SQLite has no such way to fail.
            return await (asyncio.wait_for(answer, _PATIENCE_SECONDS) if self.shared else answer)
        except (SQLAlchemyError, TimeoutError, FileLost) as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> StorageDown:
        """Logs each kind of trouble once, however much work it spoils."""
        if is_lock_timeout(error):
            return _Locked()
        self.failures += 1
        if is_damage(error):
            if not self.has_met_damage:
                self.has_met_damage = True
                log.error("The database is damaged: %s. `speedway backup` says what is lost", cause(error))
            return StorageDamaged()
        if not self._down:
            self._down = True
            log.error("The database failed, so commands are refused: %s", cause(error))
        if self._watch and isinstance(error, FileLost):
            self._writer.submit(self._watch.rescue)
            return StorageLost()
        return StorageDown()

    def _transact(self, query: Callable[[Connection], T]) -> T:
        # Before, or connecting would make a new, empty file. After, or a lost write would be acknowledged.
        self._check_file()
        with self._engine.connect() as connection:
            try:
                result = query(connection)
            except DBAPIError as error:
                # A pooled connection may have died while idle. Nothing is committed yet, so go again.
                if not error.connection_invalidated:
                    raise
                connection.rollback()
                result = query(connection)
            connection.commit()
        self._check_file()
        return result

    def _check_file(self) -> None:
        if self._watch:
            self._watch.check()


def _answer(batch: _Batch, won: set[Record], otherwise: Appended) -> None:
    for record, answer in batch:
        if not answer.done():
            answer.set_result(Appended.WON if record in won else otherwise)
