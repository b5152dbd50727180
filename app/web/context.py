"""What a request can reach of the running server."""

from collections import Counter, OrderedDict
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from app.rooms.codes import read_code
from app.rooms.directory import Directory
from app.rooms.live import LiveRoom
from app.settings import Settings
from app.web.assets import Assets
from app.web.rates import Rates
from engine.core.refused import Refused

_VISITS_KEPT = 5000


@dataclass
class Site:
    settings: Settings
    rooms: Directory
    rates: Rates
    assets: Assets
    silent_sockets: Counter[str] = field(default_factory=Counter)
    """By address: those that have not said hello yet."""
    _visits: OrderedDict[tuple[str, str | None], None] = field(default_factory=OrderedDict)

    async def find_room(self, code: str, address: str) -> LiveRoom:
        """An address that has guessed too often finds no new room, even by a right guess.

        It keeps the rooms that it had found, so one joker on the wifi cannot stop the party.
        """
        visit = (address, read_code(code))
        if visit not in self._visits:
            await self.rates.check("guess", address)
        try:
            live = await self.rooms.find(code)
        except Refused as refused:
            if refused.code == "unknown_room":
                await self.rates.spend("guess", address)
            raise
        self._visits[visit] = None
        self._visits.move_to_end(visit)
        if len(self._visits) > _VISITS_KEPT:
            self._visits.popitem(last=False)
        await live.journal.refresh()
        return live


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _site(request: Request) -> Site:
    return site_of(request)


async def _room(request: Request, code: str) -> LiveRoom:
    return await site_of(request).find_room(code, address_of(request))


async def _costly(request: Request) -> None:
    await site_of(request).rates.spend("request", address_of(request))


ThisSite = Annotated[Site, Depends(_site)]
ThisRoom = Annotated[LiveRoom, Depends(_room)]
"""The room of the path's `{code}`, caught up with its log."""
COSTLY = Depends(_costly)
"""For a route that anyone may call and that takes real work."""
