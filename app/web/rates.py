"""Rate limits, shared through Redis when there are several servers."""

import asyncio
import ipaddress
import time
from collections.abc import Awaitable, Callable
from typing import Literal, TypeAlias

from limits import parse
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from app.settings import Settings
from engine.core.refused import Refused

Kind: TypeAlias = Literal["room", "join", "guess", "command", "chat", "request"]

_TOO_MANY: dict[Kind, str] = {
    "room": "new rooms from this address",
    "join": "people joining from this address",
    "guess": "wrong codes or passwords from this address",
    "command": "commands from this seat",
    "chat": "chat lines from this seat",
    "request": "requests from this address",
}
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


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._on = settings.rate_limits
        self._limits = {kind: parse(getattr(settings, f"{kind}_rate")) for kind in _TOO_MANY}
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._shared: FixedWindowRateLimiter | None = None
        self._rest_until = 0.0
        if settings.redis_url and self._on:
            redis = RedisStorage(f"async+{settings.redis_url}", True, "redispy", key_prefix="speedway-rate")
            self._shared = FixedWindowRateLimiter(redis)

    async def spend(self, kind: Kind, who: str) -> None:
        """Counts one, and refuses if that is one too many."""
        if self._on:
            await self._ask(kind, lambda limiter: limiter.hit(self._limits[kind], kind, _household(who)))

    async def check(self, kind: Kind, who: str) -> None:
        """Refuses if there is none left, and counts nothing."""
        if self._on:
            await self._ask(kind, lambda limiter: limiter.test(self._limits[kind], kind, _household(who)))

    async def _ask(self, kind: Kind, allows: Callable[[FixedWindowRateLimiter], Awaitable[bool]]) -> None:
        if not await self._answer(allows):
            limit = str(self._limits[kind]).replace("per 1 ", "per ")
            raise Refused(
                "too_fast", f"Too many {_TOO_MANY[kind]}: the limit is {limit}. Wait, then try again."
            )

    async def _answer(self, allows: Callable[[FixedWindowRateLimiter], Awaitable[bool]]) -> bool:
        if self._shared and time.monotonic() > self._rest_until:
            try:
                return await asyncio.wait_for(allows(self._shared), _REDIS_SECONDS)
            except (StorageError, TimeoutError):
                # With Redis away each server counts for itself, and play goes on.
                self._rest_until = time.monotonic() + _REST_SECONDS
        return await allows(self._own)
