"""Where all that is asked of one room's stands is decided, a batch to a commit.

Each batch first follows the room, then takes its requests in order, and is stored as the next version of
the stands. If another server has stored that version, the batch is decided afresh. So the close of
betting has one place among the bets, whichever server sees it first.
"""

import asyncio
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from app.rooms.breath import Breath
from app.rooms.journal import expired
from app.rooms.live import LiveRoom
from app.rooms.stands_codec import part, take_in
from app.store.stands import parts_after, save_parts
from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.stands.following import follow, followed
from engine.stands.state import FanId, Stands

T = TypeVar("T")
Request: TypeAlias = Callable[[Stands, Room[Any]], T]
"""Changes a draft, or raises `Refused` and leaves it alone. It may be run more than once."""
_Batch: TypeAlias = list[tuple[Request[Any], asyncio.Future[Any]]]

_MOST_IN_A_BATCH = 250
"""Each answer wakes a request, and all of those run in one turn of the loop."""


class Till:
    def __init__(self, live: LiveRoom, changed: Callable[[], None]) -> None:
        self.stands = Stands()
        """As stored."""
        self.room = live.room
        """As the stands have followed it."""
        self._live = live
        self._store = live.services.store
        self._changed = changed
        self._version = 0
        self._in_doubt = True
        self._followed: object = None
        self._waiting: _Batch = []
        self._running = False

    @property
    def is_behind(self) -> bool:
        return self._followed != followed(self._live.room)

    def ask(self, request: Request[T]) -> asyncio.Future[T]:
        """Answers once whatever it changed is durable."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if not self._running:
            self._running = True
            self._live.services.spawn(self._serve())
        return answer

    async def refresh(self) -> None:
        """Then the stands hold all that was stored before this call, and have followed the room."""
        if self._store.shared or self._in_doubt or self.is_behind:
            await self.ask(lambda stands, room: None)

    def _seats_taken(self) -> dict[SeatId, FanId]:
        fans = self.stands.by_token
        return {seat: fans[token] for token, seat in self._live.ledger.tokens.items() if token in fans}

    async def _serve(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:_MOST_IN_A_BATCH], self._waiting[_MOST_IN_A_BATCH:]
                try:
                    results = await self._settle([request for request, _ in batch])
                except Exception as error:
                    results = [error] * len(batch)
                for (_, answer), result in zip(batch, results, strict=True):
                    if not answer.done():
                        (answer.set_exception if isinstance(result, Exception) else answer.set_result)(result)
        finally:
            self._running = False

    async def _settle(self, requests: list[Request[Any]]) -> list[Any]:
        is_current = not self._store.shared
        if self._in_doubt:
            await self._catch_up()
            is_current = True
        while True:
            self._live.check_open()
            if self._live.room.seq < self.stands.tote.seq:
                await self._live.journal.refresh()
            room, draft = self._live.room, self.stands.draft()
            if self.is_behind:
                follow(draft, room, self._seats_taken())
            results = await _decide(requests, draft, room)
            if draft.changed or draft.tote != self.stands.tote:
                if await self._save(draft, room):
                    break
                if not await self._catch_up():
                    raise expired()
            # An answer that changes nothing meets no fence, so it must not rest on old news.
            elif is_current or not await self._catch_up():
                break
            is_current = True
        moved, self._followed = self._followed != followed(room), followed(room)
        self.room = room
        if moved:
            self._changed()
        return results

    async def _save(self, draft: Stands, room: Room[Any]) -> bool:
        draft.tote = replace(draft.tote, seq=room.seq)
        code, version, breath, fans = self._live.code, self._version + 1, Breath(), []
        for fan in sorted(draft.changed):
            fans.append(part(code, version, draft.fans[fan]))
            await breath.take()
        self._in_doubt = True
        if not await self._store.write(save_parts, part(code, version, draft.tote), fans):
            return False
        self.stands, self._version, self._in_doubt = draft, version, False
        self._changed()
        return True

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        rows = await self._store.read(parts_after, self._live.code, self._version)
        if rows:
            draft, breath = self.stands.draft(), Breath()
            for row in rows:
                try:
                    take_in(draft, row)
                except ValueError as error:
                    message = f"The stands of room {row.room} cannot be read. Tell whoever runs this server."
                    raise Refused("room_damaged", message, "stands_damaged", room=row.room) from error
                await breath.take()
            # Their writer may have known less of the room than this server does.
            self._followed = None
            self.stands, self._version = draft, max(row.version for row in rows)
            self._changed()
        self._in_doubt = False
        return bool(rows)


async def _decide(requests: list[Request[Any]], draft: Stands, room: Room[Any]) -> list[Any]:
    results: list[Any] = []
    breath = Breath()
    for request in requests:
        try:
            results.append(request(draft, room))
        except Refused as refused:
            results.append(refused)
        await breath.take()
    return results
