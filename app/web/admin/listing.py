"""The list of rooms. Looking at a room here does not wake it: no bot moves and no clock starts."""

import heapq
import re
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from app.rooms.directory import Directory
from app.store.searching import LogEnd, codes_after, codes_with_name, log_ends
from app.store.store import StorageDamaged
from app.web.admin.census import Company
from app.web.admin.names import search_key
from app.web.admin.schemas import ListedRoom, ListedSeat, RoomPage
from engine.core.refused import Refused
from engine.core.state import Phase, Room, Seat

PAGE = 25
_SKETCHES_KEPT = 1000
_CODE_LENGTH = 6


class _Sketch(NamedTuple):
    """All that is shown of a room's state."""

    game: str | None = None
    phase: Phase | None = None
    seats: tuple[Seat, ...] = ()
    club: str | None = None


def _sketch(room: Room[Any]) -> _Sketch:
    seats = tuple(seat for seat in (*room.seats, *room.queue, *room.bench) if not seat.left)
    club = room.club.name if room.club else None
    return _Sketch(room.game, room.phase, seats, club) if room.game else _Sketch()


class Listing:
    def __init__(self, rooms: Directory) -> None:
        self._rooms = rooms
        self._store = rooms.services.store
        self._sketches: OrderedDict[tuple[str, LogEnd], _Sketch] = OrderedDict()

    async def page(self, after: str, search: str, only_on: bool, on: Mapping[str, Company]) -> RoomPage:
        """In the order of their codes, which no move changes, so paging skips no room and repeats none."""
        if search.strip():
            found = await self._search(search, after)
        elif only_on:
            found = heapq.nsmallest(PAGE + 1, (code for code in on if code > after))
        else:
            found = await self._store.read(codes_after, after, PAGE + 1)
        ends = await self._store.read(log_ends, found[:PAGE])
        rooms = [await self._listed(code, ends[code], on.get(code, Company())) for code in sorted(ends)]
        return RoomPage(rooms=rooms, more=len(found) > PAGE)

    async def _search(self, typed: str, after: str) -> list[str]:
        link = re.search(r"/r/([^/#?\s]+)", typed)
        key = search_key(link[1] if link else typed)
        found: Iterable[str] = await self._store.read(codes_with_name, key, after, PAGE + 1)
        if re.fullmatch(f"[a-z]{{1,{_CODE_LENGTH}}}", key):
            first, last = key.upper(), key.upper().ljust(_CODE_LENGTH, "Z")
            found = {*found, *await self._store.read(codes_after, after, PAGE + 1, first, last)}
        return sorted(found)

    async def _listed(self, code: str, end: LogEnd | None, company: Company) -> ListedRoom:
        sketch = await self._sketch_of(code, end) if end else _Sketch()
        return ListedRoom(
            code=code,
            game=sketch.game,
            phase=sketch.phase,
            club=sketch.club,
            players=len(sketch.seats),
            spectators=company.spectators,
            last_move_at=end.at if end else None,
            seats=[
                ListedSeat(name=seat.name, colour=seat.colour, bot=seat.bot, on=seat.id in company.seats)
                for seat in sketch.seats
            ],
        )

    async def _sketch_of(self, code: str, end: LogEnd) -> _Sketch:
        if (live := self._rooms.in_memory(code)) and live.room.seq >= end.seq:
            return _sketch(live.room)
        if (sketch := self._sketches.get((code, end))) is None:
            self._sketches[code, end] = sketch = await self._replay(code)
            if len(self._sketches) > _SKETCHES_KEPT:
                self._sketches.popitem(last=False)
        return sketch

    async def _replay(self, code: str) -> _Sketch:
        """An empty one for a damaged room, which is listed so that it can be deleted."""
        try:
            return _sketch(await self._rooms.peek(code))
        except (Refused, StorageDamaged):
            return _Sketch()
