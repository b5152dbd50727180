"""The operator's notice to every room."""

import asyncio
import time
from contextlib import suppress

import msgspec

from app.rooms.audience import Listener
from app.rooms.breath import Breath
from app.rooms.directory import Directory
from app.rooms.messages import Notice, encode_message
from app.store import bulletins

TOPIC = "site/notice"
_PLAIN_SECONDS = 15 * 60
_OVERDUE_SECONDS = 5 * 60


class _Posted(msgspec.Struct, frozen=True):
    at: float
    text: str
    restart_at: float | None


class Notices:
    def __init__(self, rooms: Directory) -> None:
        self.changing = asyncio.Lock()
        """Held from the database to the sockets, so that a slow read cannot bring back an older notice."""
        self._rooms = rooms
        self._started_at = time.time()
        self._posted: _Posted | None = None

    @property
    def standing(self) -> Notice | None:
        if not (posted := self._posted):
            return None
        left = None if posted.restart_at is None else max(0, posted.restart_at - time.time())
        return {"id": f"{posted.at:.3f}", "text": posted.text, "restart_in": left}

    def greet(self, listener: Listener) -> None:
        if self._posted:
            listener.tell(self._message())

    async def post(self, text: str, restart_in: float | None) -> None:
        now = time.time()
        body = msgspec.json.encode(_Posted(now, text, None if restart_in is None else now + restart_in))
        seconds = _PLAIN_SECONDS if restart_in is None else restart_in + _OVERDUE_SECONDS
        async with self.changing:
            await self._rooms.services.store.write(bulletins.post, TOPIC, body, seconds)
            await self.hear(body)

    async def withdraw(self) -> None:
        async with self.changing:
            await self._rooms.services.store.write(bulletins.take_down, TOPIC)
            await self.hear(None)

    async def hear(self, body: bytes | None) -> None:
        """Takes in what the database holds, and tells this server's rooms if that is news."""
        posted = None
        with suppress(ValueError):  # A newer server's may not be readable.
            posted = msgspec.json.decode(body, type=_Posted) if body else None
        if posted and posted.restart_at is not None and posted.at < self._started_at:
            posted = None  # This server has had its restart.
        if posted != self._posted:
            self._posted, breath = posted, Breath()
            for live in self._rooms:
                live.crowd.audience.tell(self._message())
                await breath.take()

    def _message(self) -> bytes:
        return encode_message({"type": "notice", "notice": self.standing})
