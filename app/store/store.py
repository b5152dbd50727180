"""The database as the event loop sees it: nothing here blocks."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from app.store import records
from app.store.database import cause, is_sqlite
from app.store.housekeeping import take_pulse
from app.store.records import Record

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_PULSE_SECONDS = 0.5
_PATIENCE_SECONDS = 5.0
_MOST_IN_A_COMMIT = 1000


class StorageDown(Exception):
    """The database did not answer. A write may or may not have happened."""


class Appended(Enum):
    WON = auto()
    LOST = auto()
    """Another record has that place."""
    UNKNOWN = auto()


class Store:
    def __init__(self, engine: Engine) -> None:
        self.shared = not is_sqlite(engine)
        """Whether other servers may be writing too."""
        self.commits = 0
        self.failures = 0
        self._engine = engine
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Record, asyncio.Future[Appended]]] = []
        self._committer: asyncio.Task[None] | None = None
        self._down = False
        self._pulse_at = 0.0

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a query in a transaction of its own, and returns once that is durable."""
        result = await self._run(self._writer, lambda connection: query(connection, *args, **kwargs))
        self.commits += 1
        if self._down:
            self._down = False
            log.info("The database takes writes again")
        return result

    def append(self, record: Record) -> asyncio.Future[Appended]:
        """Adds a record to the next commit, which it shares with whatever other rooms have waiting."""
        answer: asyncio.Future[Appended] = asyncio.get_running_loop().create_future()
        self._waiting.append((record, answer))
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return answer

    async def check_health(self) -> None:
        """Raises `StorageDown` unless a write works. Asking often costs no more writes."""
        if self._down or time.monotonic() - self._pulse_at > _PULSE_SECONDS:
            await self.write(take_pulse)
            self._pulse_at = time.monotonic()

    async def close(self) -> None:
        if self._committer:
            await self._committer
        for threads in (self._readers, self._writer):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _commit_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_MOST_IN_A_COMMIT], self._waiting[_MOST_IN_A_COMMIT:]
                won, otherwise = set(), Appended.UNKNOWN
                try:
                    won = await self.write(records.append, [record for record, _ in batch])
                    otherwise = Appended.LOST
                except StorageDown:
                    pass
                finally:
                    for record, answer in batch:
                        if not answer.cancelled():
                            answer.set_result(Appended.WON if record in won else otherwise)
        finally:
            self._committer = None

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        answer = asyncio.get_running_loop().run_in_executor(threads, self._transact, query)
        try:
            # A database that hangs keeps its connections open. SQLite has no such way to fail.
            return await (asyncio.wait_for(answer, _PATIENCE_SECONDS) if self.shared else answer)
        except (SQLAlchemyError, TimeoutError) as error:
            self.failures += 1
            if not self._down:
                self._down = True
                log.error("The database failed, so commands are refused: %s", cause(error))
            raise StorageDown from error

    def _transact(self, query: Callable[[Connection], T]) -> T:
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
            return result
