"""One room under load, whichever server it is on."""

import asyncio
import time
from abc import ABC, abstractmethod

from bench.speed.client import Socket

PLAYERS = 4
_STALL_SECONDS = 60


class Table(ABC):
    def __init__(self, *ports: int) -> None:
        """Sockets take turns between the ports."""
        self.ports = ports
        self.sockets: list[Socket] = []
        self.moves = 0
        self._unheard = 0
        self._all_heard: asyncio.Future[None] | None = None

    @abstractmethod
    async def connect(self, port: int, seat: int | None) -> Socket:
        """Opens a socket, which calls `heard` for its first state and for each update."""

    @abstractmethod
    def act(self) -> None:
        """Sends the next move."""

    async def seat(self, spectators: int) -> None:
        for number, seat in enumerate([*range(PLAYERS), *[None] * spectators]):
            welcomed = self._expect(1)
            self.sockets.append(await self.connect(self.ports[number % len(self.ports)], seat))
            await asyncio.wait_for(welcomed, _STALL_SECONDS)

    async def move(self) -> float:
        """Seconds from sending a move until the last socket has it."""
        began, all_heard = time.perf_counter(), self._expect(len(self.sockets))
        self.act()
        await all_heard
        self.moves += 1
        return time.perf_counter() - began

    def heard(self) -> None:
        self._unheard -= 1
        if self._unheard == 0 and self._all_heard:
            self._all_heard.set_result(None)

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()

    def _expect(self, messages: int) -> asyncio.Future[None]:
        self._unheard, self._all_heard = messages, asyncio.get_running_loop().create_future()
        return self._all_heard
