"""Who is connected to a room, on this server and on the others."""

import time

from app.rooms.audience import Audience, Listener
from app.rooms.gossip import Ask, Present
from app.store.bus import Bus
from engine.core.messages import SeatId

RENEW_SECONDS = 3.0
LEASE_SECONDS = 8.0


class Presence:
    def __init__(self, audience: Audience, bus: Bus) -> None:
        self._audience = audience
        self._bus = bus
        self._leases: dict[str, tuple[Present, float]] = {}
        self.asks_here: dict[Listener, Ask] = {}

    @property
    def known(self) -> bool:
        return self._bus.in_touch

    @property
    def seats(self) -> frozenset[SeatId]:
        return frozenset(self._audience.tabs).union(*(lease.seats for lease, _ in self._leases.values()))

    @property
    def spectators(self) -> int:
        return self._audience.spectators + sum(lease.spectators for lease, _ in self._leases.values())

    @property
    def asks(self) -> list[Ask]:
        return [*self.asks_here.values(), *(ask for lease, _ in self._leases.values() for ask in lease.asks)]

    @property
    def anyone(self) -> bool:
        return bool(self._audience or self._leases)

    def has(self, seat: SeatId | None) -> bool:
        return seat in self._audience.tabs or any(seat in lease.seats for lease, _ in self._leases.values())

    def take_lease(self, lease: Present) -> None:
        if lease.seats or lease.spectators:
            self._leases[lease.server] = (lease, time.monotonic() + LEASE_SECONDS)
        else:
            self._leases.pop(lease.server, None)

    def drop_lapsed(self) -> bool:
        """Forgets the servers that have gone quiet, unless it is the bus that has. True if there were any."""
        now = time.monotonic()
        lapsed = [server for server, (_, ends_at) in self._leases.items() if ends_at < now and self.known]
        for server in lapsed:
            del self._leases[server]
        return bool(lapsed)
