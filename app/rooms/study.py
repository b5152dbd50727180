"""A process of its own for one review, which gets the processor only when nothing else wants it.

The hard bots keep their own workers, so no move ever queues behind a review.
"""

import asyncio
import multiprocessing
import os
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from app.rooms.codec import decode_events, encode
from app.rooms.thinking import tie_to_server
from engine.core.messages import TableEvent
from engine.games import GAMES
from engine.room.takeback import standing


class StudyFailed(Exception):
    """The process ended with no answer."""


def _give_way(pid: int) -> None:
    """From outside, so that its imports give way too. A sandbox may forbid either."""
    if hasattr(os, "setpriority"):
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, pid, 19)
    if hasattr(os, "SCHED_IDLE"):
        # Lower still than a hard bot.
        with suppress(OSError):
            os.sched_setscheduler(pid, os.SCHED_IDLE, os.sched_param(0))


def _work(game: str, records: int, pipe: Connection) -> None:
    tie_to_server()
    received = (pipe.recv() for _ in range(records))
    race = standing((seq, decode_events(events, game)) for seq, events in received)
    story = [(seq, event) for seq, events in race for event in events if isinstance(event, TableEvent)]
    review = GAMES[game].review
    assert review is not None
    pipe.send(encode(review(story, pipe.send)))


class Study:
    """Works out the review of a race from its records: the `seq` and the events of each."""

    def __init__(self, game: str, records: Sequence[tuple[int, str]]) -> None:
        self.progress = 0.0
        self._records = records
        self._stopped = False
        spawning = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = spawning.Pipe()
        self._process = spawning.Process(target=_work, args=(game, len(records), self._far_end), daemon=True)

    async def answer(self) -> bytes:
        """The review, as JSON. Cancelling it ends the process."""
        try:
            return await asyncio.to_thread(self._converse)
        except asyncio.CancelledError:
            self._stopped = True
            if self._process.pid:
                self._process.kill()
            raise

    def _converse(self) -> bytes:
        with self._pipe:
            with self._far_end:
                self._process.start()
            assert self._process.pid is not None
            _give_way(self._process.pid)
            try:
                for record in self._records:
                    self._pipe.send(record)
                while not self._stopped:
                    if isinstance(said := self._pipe.recv(), bytes):
                        return said
                    self.progress = said
            except (EOFError, OSError):
                pass
            finally:
                self._process.kill()
                self._process.join()
        raise StudyFailed
