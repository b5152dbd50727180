"""Rate limits, shared through Redis when there are several servers."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import Hashable
from typing import Literal, TypeAlias

from limits import RateLimitItem, parse
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from app.settings import Settings
from engine.core.refused import Refused

Kind: TypeAlias = Literal[
    "room",
    "join",
    "guess",
    "password",
    "admin",
    "command",
    "chat",
    "request",
    "ask",
    "invite",
    "advice",
    "tips",
    "puzzle",
    "fan",
    "bet",
]

_TOO_MANY: dict[Kind, str] = {
    "room": "new rooms from this address",
    "join": "people joining from this address",
    "fan": "fans joining from this address",
    "bet": "slips from this fan",
    "guess": "wrong codes from this address",
    "password": "wrong passwords from this address",
    "admin": "wrong passwords from this address",
    "command": "commands from this seat",
    "chat": "chat lines from this seat",
    "request": "requests from this address",
    "ask": "requests for a seat back in this room",
    "invite": "requests from this address",
    "tips": "requests from this address",
    "advice": "requests from this address",
    "puzzle": "requests from this address",
}
_SET_BY = {
    "password": "guess",
    "invite": "request",
    "tips": "request",
    "advice": "request",
    "puzzle": "request",
}
"""These have another's setting but a count of their own, so that spending one leaves the other."""
_TURN_SECONDS = 1.0
_LONGEST_QUEUE = 30
_REDIS_SECONDS = 0.25
_REST_SECONDS = 2.0


def _household(who: str) -> str:
    """One home has a whole IPv6 /64 to itself, so that counts as one address."""
    if ":" not in who:
        return who
    try:
        address = ipaddress.IPv6Address(who)
    except ValueError:
        return who
    return str(address.ipv4_mapped or int(address) >> 64)


class _Window:
    """One rate, counted in memory. The library's own store looks at every key on every hit."""

    def __init__(self, limit: RateLimitItem) -> None:
        self.limit = limit
        self._used: Counter[str] = Counter()
        self._ends_at = 0.0

    def allows(self, who: str, spend: bool) -> bool:
        if (now := time.monotonic()) >= self._ends_at or not self._used:
            self._used, self._ends_at = Counter(), now + self.limit.get_expiry()
        allowed = self._used[who] < self.limit.amount
        if spend:
            self._used[who] += 1
        return allowed


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._on = settings.rate_limits
        self._windows = {
            kind: _Window(parse(getattr(settings, f"{_SET_BY.get(kind, kind)}_rate"))) for kind in _TOO_MANY
        }
        self._queues: dict[str, dict[Hashable, asyncio.Task[None]]] = {}
        self._shared: FixedWindowRateLimiter | None = None
        self._rest_until = 0.0
        if settings.redis_url and self._on:
            redis = RedisStorage(f"async+{settings.redis_url}", True, "redispy", key_prefix="speedway-rate")
            self._shared = FixedWindowRateLimiter(redis)

    async def spend(self, kind: Kind, who: str) -> None:
        """Counts one, and refuses if that is one too many."""
        if self._holds(kind) and not await self._allows(kind, _household(who), spend=True):
            raise self._too_fast(kind)

    async def check(self, kind: Kind, who: str) -> None:
        """Refuses if there is none left, and counts nothing."""
        if self._holds(kind) and not await self._allows(kind, _household(who), spend=False):
            raise self._too_fast(kind)

    async def wait_turn(self, kind: Kind, who: str, what: Hashable) -> None:
        """With none left, lets one thing through a second. Those who want the same thing share a turn."""
        who = _household(who)
        if not self._holds(kind) or await self._allows(kind, who, spend=False):
            return
        queue = self._queues.setdefault(who, {})

        async def after(ahead: asyncio.Task[None] | None) -> None:
            if ahead:
                await ahead
            await asyncio.sleep(_TURN_SECONDS)
            del queue[what]
            if not queue:
                del self._queues[who]

        if what not in queue:
            if len(queue) >= _LONGEST_QUEUE:
                raise self._too_fast(kind)
            queue[what] = asyncio.create_task(after(next(reversed(queue.values()), None)))
        turn = queue[what]
        await asyncio.wait([turn])
        if turn.cancelled():
            raise self._too_fast(kind)

    def close_queues(self) -> None:
        """A server that is stopping refuses all who still wait."""
        for queue in self._queues.values():
            for turn in queue.values():
                turn.cancel()

    def _holds(self, kind: Kind) -> bool:
        """Whoever turns the rates off for a big party does not mean to have their password guessed."""
        return self._on or kind == "admin"

    async def _allows(self, kind: Kind, who: str, spend: bool) -> bool:
        window = self._windows[kind]
        if self._shared and time.monotonic() > self._rest_until:
            ask = self._shared.hit if spend else self._shared.test
            try:
                return await asyncio.wait_for(ask(window.limit, kind, who), _REDIS_SECONDS)
            except (StorageError, TimeoutError):
                # With Redis away each server counts for itself, and play goes on.
                self._rest_until = time.monotonic() + _REST_SECONDS
        return window.allows(who, spend)

    def _too_fast(self, kind: Kind) -> Refused:
        limit = self._windows[kind].limit
        unit = limit.GRANULARITY.name
        period = unit if limit.multiples == 1 else f"{limit.multiples} {unit}s"
        return Refused(
            "too_fast",
            f"Too many {_TOO_MANY[kind]}: the limit is {limit.amount} per {period}. Wait, then try again.",
            limit=limit.amount,
            seconds=limit.get_expiry(),
        )
