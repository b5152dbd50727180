"""The bus between servers, on Redis pub/sub: one channel a room."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from app.store.bus import Bus

log = logging.getLogger(__name__)

_PING_SECONDS = 1.0
_SILENCE_SECONDS = 3.0
_RETRY_SECONDS = 0.5
_MOST_WAITING = 50_000


class RedisBus(Bus):
    has_peers = True

    def __init__(self, url: str) -> None:
        self.in_touch = False
        self._url = url
        self._prefix = "speedway:"
        self._signature = secrets.token_bytes(8)
        self._followed: dict[str, Callable[[], None]] = {}
        self._changed: set[str] = set()
        self._outbox: list[tuple[str, bytes]] = []
        self._work = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self, on_message: Callable[[str, bytes], None], on_change: Callable[[], None]) -> None:
        self._on_message, self._on_change = on_message, on_change
        self._task = asyncio.create_task(self._stay_connected())

    def join_site(self, database: str) -> None:
        # Channels ignore the number in a Redis URL, which is all that tells two clones of one disk apart.
        self._prefix = f"speedway:{parse_url(self._url).get('db', 0)}:{database}:"

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task], timeout=1)

    def follow(self, code: str, on_ready: Callable[[], None]) -> None:
        self._followed[code] = on_ready
        self._note_change(code)

    def unfollow(self, code: str) -> None:
        self._followed.pop(code, None)
        self._note_change(code)

    def publish(self, code: str, message: bytes) -> None:
        if self.in_touch and len(self._outbox) < _MOST_WAITING:
            self._outbox.append((code, message))
            self._work.set()

    def _note_change(self, code: str) -> None:
        if self.in_touch:
            self._changed.add(code)
            self._work.set()

    async def _stay_connected(self) -> None:
        warned = False
        while True:
            try:
                # A failed TaskGroup leaves its task marked as cancelled, and on Debian 12's Python
                # the next timeout would then end this loop for good.
                await asyncio.create_task(self._exchange())
            except* (RedisError, OSError) as errors:
                if self.in_touch or not warned:
                    warned = True
                    log.warning("No Redis, so play goes on from the log: %r", errors.exceptions[0])
            if self.in_touch:
                self.in_touch = False
                self._on_change()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _exchange(self) -> None:
        # The client must not reconnect by itself: the rooms need to know that they missed something.
        redis = Redis.from_url(self._url, socket_timeout=_SILENCE_SECONDS, retry=Retry(NoBackoff(), 0))
        async with redis, redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
            await pubsub.subscribe(self._prefix)
            self._changed, self._outbox = set(self._followed), []
            self.in_touch = True
            log.info("Connected to Redis")
            self._on_change()
            self._work.set()
            tasks.create_task(self._send(redis, pubsub))
            tasks.create_task(self._receive(pubsub))

    async def _send(self, redis: Redis, pubsub: PubSub) -> None:
        while True:
            await self._work.wait()
            self._work.clear()
            changed, self._changed = self._changed, set()
            outbox, self._outbox = self._outbox, []
            if joined := [self._prefix + code for code in changed if code in self._followed]:
                await pubsub.subscribe(*joined)
            if left := [self._prefix + code for code in changed if code not in self._followed]:
                await pubsub.unsubscribe(*left)
            pipeline = redis.pipeline(transaction=False)
            for code, message in outbox:
                pipeline.publish(self._prefix + code, self._signature + message)
            await pipeline.execute()

    async def _receive(self, pubsub: PubSub) -> None:
        silent = 0.0
        while silent < _SILENCE_SECONDS:
            if heard := await pubsub.get_message(timeout=_PING_SECONDS):
                silent = 0
                self._pass_on(heard)
            else:
                silent += _PING_SECONDS
                await pubsub.ping()
        raise TimeoutError("Redis has stopped answering")

    def _pass_on(self, heard: dict[str, Any]) -> None:
        code = (heard["channel"] or b"").decode().removeprefix(self._prefix)
        if heard["type"] == "subscribe" and code in self._followed:
            self._followed[code]()
        elif heard["type"] == "message" and not heard["data"].startswith(self._signature):
            self._on_message(code, heard["data"][len(self._signature) :])
