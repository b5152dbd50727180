"""Lets long work share the event loop."""

import asyncio
import time

_SECONDS = 0.004


class Breath:
    """Counts time and not steps, since one record can cost a thousand times another."""

    def __init__(self) -> None:
        self._due_at = time.perf_counter() + _SECONDS

    async def take(self) -> None:
        """Gives the other rooms a turn, if they have waited long enough."""
        if time.perf_counter() > self._due_at:
            await asyncio.sleep(0)
            self._due_at = time.perf_counter() + _SECONDS
