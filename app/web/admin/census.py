"""Who is on now. Each server reports its own sockets through the database, so Redis need not be up."""

import socket
import time
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection

from app.rooms.breath import Breath
from app.rooms.directory import Directory
from app.rooms.gossip import THIS_SERVER
from app.store import bulletins
from app.version import version
from app.web.admin.schedule import BackupState, Schedule
from engine.core.messages import SeatId

_REPORTS = "server/"
_OWN_TOPIC = _REPORTS + THIS_SERVER
LEASE_SECONDS = 12.0


class Company(msgspec.Struct, array_like=True, gc=False):
    """Those connected to one room."""

    seats: frozenset[SeatId] = frozenset()
    spectators: int = 0
    racing: bool = False


class Report(msgspec.Struct):
    host: str
    version: str
    started_at: float
    bus_up: bool
    backups: BackupState | None
    rooms: dict[str, Company]


def _others(connection: Connection) -> list[Report]:
    reports = []
    for topic, body in bulletins.standing(connection, _REPORTS).items():
        with suppress(ValueError):  # A newer server's may not be readable.
            if topic != _OWN_TOPIC:
                reports.append(msgspec.json.decode(body, type=Report))
    return reports


async def together(reports: Iterable[Report]) -> dict[str, Company]:
    """By room. A player with tabs on two servers is one player."""
    rooms: dict[str, Company] = {}
    breath = Breath()
    for report in reports:
        for code, here in report.rooms.items():
            if there := rooms.get(code):
                seats, spectators = here.seats | there.seats, here.spectators + there.spectators
                rooms[code] = Company(seats, spectators, here.racing or there.racing)
            else:
                rooms[code] = here
            await breath.take()
    return rooms


class Census:
    def __init__(self, rooms: Directory, schedule: Schedule | None) -> None:
        self._rooms = rooms
        self._store = rooms.services.store
        self._schedule = schedule
        self._started_at = time.time()
        self._has_reported = False

    async def own(self) -> Report:
        rooms, breath = {}, Breath()
        for live in self._rooms:
            if audience := live.crowd.audience:
                rooms[live.code] = Company(frozenset(audience.tabs), audience.spectators, live.room.racing)
            await breath.take()
        backups = self._schedule.state if self._schedule else None
        bus_up = self._rooms.services.bus.in_touch
        return Report(socket.gethostname(), version(), self._started_at, bus_up, backups, rooms)

    async def everyones(self) -> list[Report]:
        """This server's first."""
        return [await self.own(), *(await self._store.read(_others) if self._store.shared else ())]

    async def report(self) -> None:
        self._has_reported = True
        body = msgspec.json.encode(await self.own())
        await self._store.write(bulletins.post, _OWN_TOPIC, body, LEASE_SECONDS)

    async def sign_off(self) -> None:
        if self._has_reported:
            await self._store.write(bulletins.take_down, _OWN_TOPIC)
