"""What a request can reach of the running server."""

from collections import Counter, OrderedDict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from app.rooms.codes import read_code
from app.rooms.directory import Directory
from app.rooms.live import LiveRoom
from app.rooms.requests import known_seat
from app.rooms.reviews import Coach
from app.settings import Settings
from app.store.store import StorageDown
from app.web.admin.office import Office
from app.web.assets import Assets
from app.web.rates import Kind, Rates
from engine.core.messages import SeatId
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
    coach: Coach = field(default_factory=Coach, kw_only=True)
    _visits: OrderedDict[tuple[str, str | None], None] = field(default_factory=OrderedDict)
    office: Office = field(init=False)

    def __post_init__(self) -> None:
        self.office = Office(self.rooms)

    async def find_room(self, code: str, address: str, tokens: Collection[str] = ()) -> LiveRoom:
        """An address that has guessed too often waits its turn for each new code, right or wrong.

        A room that it has found before, or has a seat in, opens at once: one joker cannot stop the party.
        """
        visit = (address, read_code(code))
        if visit not in self._visits and not await self.seat_with(code, tokens):
            await self.rates.wait_turn("guess", address, visit[1])
        try:
            live = await self.rooms.find(code)
        except Refused as refused:
            if refused.code == "unknown_room":
                with suppress(Refused):
                    await self.rates.spend("guess", address)
            raise
        self._visits[visit] = None
        self._visits.move_to_end(visit)
        if len(self._visits) > _VISITS_KEPT:
            self._visits.popitem(last=False)
        await live.journal.refresh()
        await live.catch_up_with_time()
        return live

    async def seat_with(self, code: str, tokens: Collection[str]) -> SeatId | None:
        """Never says why there is none, or a made-up token would be a way to guess quickly."""
        if tokens:
            with suppress(Refused, StorageDown):
                live = await self.rooms.find(code)
                await live.journal.refresh()
                return next((seat for token in tokens if (seat := known_seat(live, token))), None)
        return None


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


async def _site(request: Request) -> Site:
    return site_of(request)


async def _room(request: Request, code: str) -> LiveRoom:
    return await site_of(request).find_room(code, address_of(request), _tokens(request))


def _tokens(request: Request) -> list[str]:
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    return [token] if token and scheme.lower() == "bearer" else []


def rated(kind: Kind) -> Any:
    """Counts a request against its address. Once that has none left, a seat has as many of its own."""

    async def spend(request: Request) -> None:
        site, code = site_of(request), request.path_params.get("code", "")
        try:
            await site.rates.spend(kind, address_of(request))
        except Refused:
            if not (seat := await site.seat_with(code, _tokens(request))):
                raise
            await site.rates.spend(kind, f"{read_code(code)}/{seat}")

    return Depends(spend)


ThisSite = Annotated[Site, Depends(_site)]
ThisRoom = Annotated[LiveRoom, Depends(_room)]
"""The room of the path's `{code}`, caught up with its log."""
COSTLY = rated("request")
"""For a route that anyone may call and that takes real work."""
