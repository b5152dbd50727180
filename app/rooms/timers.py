"""Keeps the time for a room's waits."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection
from typing import NamedTuple

from app.rooms.messages import Countdown
from engine.core.game import Due

_RETRY_SECONDS = 1.0
_LONGEST_RETRY_SECONDS = 60.0
_IN_STEP_SECONDS = 0.5


class _Timer(NamedTuple):
    ends_at: float
    handle: asyncio.TimerHandle


class Timers:
    def __init__(self, run_out: Callable[[Due], None]) -> None:
        self._run_out = run_out
        self._timers: dict[Due, _Timer] = {}
        self._failures: Counter[Due] = Counter()
        self._held: dict[Due, float] = {}
        """The seconds that were left of the last wait to stop, of those that resume."""

    def __bool__(self) -> bool:
        return bool(self._timers)

    def __contains__(self, wait: Due) -> bool:
        return wait in self._timers

    def keep(self, waits: Collection[Due]) -> None:
        """Starts the new waits and drops those gone. One that has run out does not start again."""
        if self._timers:
            for wait in [wait for wait in self._timers if wait not in waits]:
                if wait.resumes:
                    self._held = {wait: dict(self.shown()).get(wait, wait.seconds)}
                self._timers.pop(wait).handle.cancel()
                self._failures.pop(wait, None)
        for wait in waits:
            if wait not in self._timers:
                self._start(wait, self._held.get(wait, wait.seconds) if wait.resumes else wait.seconds)

    def try_again(self, wait: Due) -> None:
        """For a wait that could not be stored. A countdown starts afresh: an outage costs nobody a turn."""
        if wait in self._timers:
            self._start(wait, wait.seconds if wait.shown else _RETRY_SECONDS)

    def failures(self, wait: Due) -> int:
        return self._failures[wait]

    def back_off(self, wait: Due) -> None:
        """For a wait whose action went wrong. It is tried for as long as it is due, less and less often."""
        if wait in self._timers:
            self._start(wait, min(_RETRY_SECONDS * 2 ** min(self._failures[wait], 9), _LONGEST_RETRY_SECONDS))
            self._failures[wait] += 1

    def countdowns(self) -> list[Countdown]:
        """Those that players see. Time is relative, since a phone's clock may be minutes off."""
        return [
            {"kind": wait.kind, "seat": wait.seat, "seconds": wait.seconds, "left": round(left, 2)}
            for wait, left in self.shown()
        ]

    def shown(self) -> list[tuple[Due, float]]:
        """Each visible wait, with the seconds left."""
        if not self._timers:
            return []
        now = asyncio.get_running_loop().time()
        return [(wait, max(0.0, timer.ends_at - now)) for wait, timer in self._timers.items() if wait.shown]

    def fall_in_with(self, others: Collection[tuple[Due, float]]) -> bool:
        """Shortens the waits that another server began earlier. True if there were any."""
        mine = dict(self.shown())
        earlier = [(wait, left) for wait, left in others if 0 < left < mine.get(wait, 0) - _IN_STEP_SECONDS]
        for wait, left in earlier:
            self._start(wait, left)
        return bool(earlier)

    def _start(self, wait: Due, seconds: float) -> None:
        if running := self._timers.get(wait):
            running.handle.cancel()
        loop = asyncio.get_running_loop()
        self._timers[wait] = _Timer(loop.time() + seconds, loop.call_later(seconds, self._run_out, wait))
