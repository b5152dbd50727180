"""One room's stands in memory. They are loaded when first asked for, so other rooms pay nothing."""

import asyncio
from contextlib import suppress

from app.rooms.audience import Listener
from app.rooms.live import LiveRoom
from app.stands.line import Line
from app.stands.tannoy import Tannoy
from app.stands.till import Till
from app.store.store import StorageDown
from engine.stands import fans
from engine.stands.state import Fan, FanId, Stands
from engine.stands.view import Board

_LOOK_SECONDS = 0.5


class LiveStands:
    def __init__(self, live: LiveRoom) -> None:
        self.till = Till(live, self._changed)
        self.line = Line(live, self.till)
        self._live = live
        self._tannoy = Tannoy(live.services, self.board)
        self._board: Board | None = None
        self._watching = False

    def board(self) -> Board:
        self._board = self._board or Board(self.till.stands, self.till.room)
        return self._board

    def fan_with(self, token_digest: str, stands: Stands | None = None) -> Fan | None:
        """A seat's token is its fan's, also after leaving, unless it has been revoked."""
        stands, ledger = stands or self.till.stands, self._live.ledger
        seat = ledger.tokens.get(token_digest, "")
        if seat and ledger.room.has_revoked(seat, ledger.given_at.get(token_digest, 0)):
            return None
        return stands.fans.get(stands.by_seat.get(seat) or stands.by_token.get(token_digest, ""))

    def listen(self, listener: Listener, fan: FanId | None, changes: bool) -> None:
        self._tannoy.add(listener, fan, changes)
        if fan and fans.unseen(self.till.stands, [fan]):
            self._live.services.spawn(self._see([fan]))
        self._watch()

    def dismiss(self, listener: Listener) -> None:
        self._tannoy.remove(listener)

    def room_moved(self) -> None:
        if self.till.is_behind:
            self._live.services.spawn(self.till.refresh())
        self.line.move_up_soon()

    def _changed(self) -> None:
        self._board = None
        self._tannoy.news()
        self.line.move_up_soon()

    async def _see(self, listening: list[FanId]) -> None:
        with suppress(StorageDown):
            await self.till.ask(lambda stands, room: fans.see(stands, listening))

    def _watch(self) -> None:
        if not self._watching:
            self._watching = True
            self._live.services.spawn(self._look_in())

    async def _look_in(self) -> None:
        """While anyone listens, finds what other servers have stored, and what an outage held up."""
        try:
            while self._tannoy:
                await asyncio.sleep(_LOOK_SECONDS)
                with suppress(StorageDown):
                    await self.till.refresh()
                # A new evening may have begun around them.
                if stayed := fans.unseen(self.till.stands, self._tannoy.fans):
                    await self._see([fan.id for fan in stayed])
                self.line.move_up_soon()
        finally:
            self._watching = False


def stands_of(live: LiveRoom) -> LiveStands:
    if not isinstance(live.stands, LiveStands):
        live.stands = LiveStands(live)
    return live.stands
