"""The sockets that one room has on this server."""

from collections import Counter
from typing import Protocol

from engine.core.messages import SeatId


class Listener(Protocol):
    def tell(self, message: bytes) -> None:
        """Never waits: a listener that cannot keep up drops itself."""

    def hang_up(self, code: int) -> None: ...


class Audience:
    def __init__(self) -> None:
        self.spectators = 0
        self.tabs: Counter[SeatId] = Counter()
        """How many sockets each connected seat has."""
        self._listeners: dict[Listener, frozenset[SeatId]] = {}

    def __len__(self) -> int:
        return len(self._listeners)

    def add(self, listener: Listener, seats: frozenset[SeatId]) -> None:
        self._listeners[listener] = seats
        self.tabs.update(seats)
        self.spectators += not seats

    def remove(self, listener: Listener) -> None:
        seats = self._listeners.pop(listener)
        self.tabs -= Counter(seats)
        self.spectators -= not seats

    def tell(self, message: bytes) -> None:
        for listener in self._listeners:
            listener.tell(message)

    def hang_up(self, code: int) -> None:
        for listener in self._listeners:
            listener.hang_up(code)
