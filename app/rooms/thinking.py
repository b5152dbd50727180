"""Where hard bots think: in low-priority processes, since a busy thread would slow every room."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import Any

from engine.core.game import Due, Mind
from engine.core.messages import Command
from engine.core.state import Room
from engine.room import choose

THINKING_SECONDS = 0.28
_GRACE_SECONDS = 0.05

QUICK_MIND = Mind(Random())
"""Takes no time to search."""


def _start_worker() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    tie_to_server()


def tie_to_server() -> None:
    """A worker leaves Ctrl-C to the server, and ends when that does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _think(room: Room[Any], wait: Due, until: float) -> Command | None:
    return choose(room, wait, Mind(Random(), lambda: time.time() < until))


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._workers = max(1, min(4, (os.cpu_count() or 1) - 1))

    async def choose(self, room: Room[Any], wait: Due) -> Command | None:
        """Answers within a third of a second. The more bots are thinking, the less time each gets."""
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), _start_worker
            )
        pool = self._pool
        try:
            # The deadline runs from now, so time spent queueing for a worker comes out of the search.
            answer = pool.submit(_think, room, wait, time.time() + THINKING_SECONDS)
            return await asyncio.wait_for(asyncio.wrap_future(answer), THINKING_SECONDS + _GRACE_SECONDS)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
        except TimeoutError:
            pass
        return choose(room, wait, QUICK_MIND)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
