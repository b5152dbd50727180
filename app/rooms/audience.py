"""The sockets that one room has on this server."""

from collections import Counter
from collections.abc import Iterable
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
        self.wanting_views: set[Listener] = set()
        self.wanting_changes: set[Listener] = set()
        self.kept_places: list[Listener] = []
        """The TVs that came when the stands were full, oldest first."""
        self.fans_places: dict[str, Listener] = {}
        """The fans who did, by id."""

    def __len__(self) -> int:
        return len(self._listeners)

    def add(self, listener: Listener, seats: frozenset[SeatId], changes: bool = False) -> None:
        self._listeners[listener] = seats
        (self.wanting_changes if changes else self.wanting_views).add(listener)
        self.tabs.update(seats)
        self.spectators += not seats

    def remove(self, listener: Listener) -> None:
        seats = self._listeners.pop(listener)
        self.wanting_views.discard(listener)
        self.wanting_changes.discard(listener)
        self.tabs -= Counter(seats)
        self.spectators -= not seats
        if listener in self.kept_places:
            self.kept_places.remove(listener)
        if listener in self.fans_places.values():
            self.fans_places = {fan: own for fan, own in self.fans_places.items() if own is not listener}

    def unseat(self, gone: set[SeatId]) -> list[Listener]:
        """Returns those who have no seat left, and so are spectators now."""
        losers = {listener: seats - gone for listener, seats in self._listeners.items() if seats & gone}
        for listener, seats in losers.items():
            changes = listener in self.wanting_changes
            self.remove(listener)
            self.add(listener, seats, changes)
        return [listener for listener, seats in losers.items() if not seats]

    def holding(self, seats: set[SeatId]) -> list[Listener]:
        return [listener for listener, held in self._listeners.items() if held & seats]

    def tell(self, message: bytes, only: Iterable[Listener] | None = None) -> None:
        for listener in self._listeners if only is None else only:
            listener.tell(message)

    def hang_up(self, code: int) -> None:
        for listener in self._listeners:
            listener.hang_up(code)
