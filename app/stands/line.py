"""Fans who want to drive wait in the stands until the room has a seat, or a place in its queue."""

import asyncio
from contextlib import suppress

from app.rooms.journal import Receipt
from app.rooms.live import LiveRoom
from app.rooms.requests import decide_within_limits
from app.stands.till import Till
from engine.core.refused import Refused
from engine.room import Outcome, commands
from engine.room.seating import can_return, has_free_seat, has_place_in_queue
from engine.stands import fans
from engine.stands.state import Fan


class Line:
    def __init__(self, live: LiveRoom, till: Till) -> None:
        self._live = live
        self._till = till
        self._turn = asyncio.Lock()

    def move_up_soon(self) -> None:
        if not self._turn.locked() and self._can_move():
            self._live.services.spawn(self.move_up())

    async def move_up(self) -> None:
        """Another server may be doing the same, and each fan still gets one seat. A refusal only delays."""
        async with self._turn:
            with suppress(Refused):
                while self._can_move():
                    await self._seat(self._till.stands.fans[fans.line(self._till.stands)[0]])

    def _can_move(self) -> bool:
        room = self._live.room
        if not self._till.stands.in_line or room.locked:
            return False
        return has_free_seat(room) or has_place_in_queue(room)

    async def _seat(self, fan: Fan) -> None:
        assert fan.ticket is not None
        live, token_digest = self._live, fan.ticket[1]

        def decide() -> Outcome | Receipt:
            room, latest = live.room, self._till.stands.fans[fan.id]
            last_seat = live.ledger.tokens.get(token_digest) or next(reversed(latest.seats), "")
            is_out = fan.id in room.removed_fans or last_seat in room.kicked
            is_out |= room.has_revoked(last_seat, live.ledger.given_at.get(token_digest, room.seq))
            if is_out or not latest.ticket or room.admits(last_seat):
                return Receipt(room.seq, last_seat)
            if can_return(room, last_seat):
                return decide_within_limits(live, last_seat, commands.Rejoin(room.seq))
            return decide_within_limits(live, "", commands.Join(latest.name))

        await live.journal.write(decide, token_digest=token_digest)
        await self._till.ask(lambda stands, room: fans.leave_line(stands, stands.fans[fan.id]))
