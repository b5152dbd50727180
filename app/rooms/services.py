"""What all the rooms of one server share."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from app.rooms.thinking import Thinkers
from app.settings import Settings
from app.store.bus import Bus
from app.store.store import StorageDown, Store
from engine.core.refused import Refused

log = logging.getLogger(__name__)


@dataclass
class Services:
    settings: Settings
    store: Store
    bus: Bus
    thinkers: Thinkers = field(default_factory=Thinkers)
    archive: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))
    """Held while going through a whole log, so that a rush of replays cannot crowd out play."""
    records_written: int = 0
    _tasks: set[asyncio.Task[Any]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Runs work that nobody waits for."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store logs an outage once, however much work it spoils, and the directory a log's dead end.
        if error and not isinstance(error, StorageDown | Refused):
            log.error("Background work failed", exc_info=error)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.thinkers.close()
        await self.bus.close()
        await self.store.close()
