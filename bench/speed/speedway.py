"""Real games on Schmorter Speedway, through its public socket."""

from typing import Any, ClassVar

import msgspec

from bench.speed.client import Socket, connect, request
from bench.speed.table import PLAYERS, Table
from tests.support.changes import changed
from tests.support.guests import next_turn


class QuarterMile(Table):
    """The default board, with odds on. The host starts each next race."""

    game = "quarter-mile"
    changes = True
    """As the pages ask."""
    options: ClassVar[dict[str, Any]] = {"trade_time": 0}

    async def seat(self, spectators: int) -> None:
        port, room = self.ports[0], {"game": self.game, "name": "Driver", "options": self.options}
        host = await request(port, "/api/rooms", room)
        self.code = host["code"]
        path = f"/api/rooms/{self.code}/seats"
        self.guests = [host, *[await request(port, path, {"name": "Driver"}) for _ in range(PLAYERS - 1)]]
        self._view: Any = None
        await super().seat(spectators)

    async def connect(self, port: int, seat: int | None) -> Socket:
        socket = await connect(port, f"/ws/{self.code}", self._receive)
        token = None if seat is None else self.guests[seat]["token"]
        socket.send_text(msgspec.json.encode({"type": "hello", "token": token, "changes": self.changes}))
        return socket

    def act(self) -> None:
        view, seats = self._view, [guest["seat"] for guest in self.guests]
        mover = seats.index(view["table"]["to_act"]) if view["racing"] else 0
        command = next_turn(view["table"]) if view["racing"] else {"do": "start"}
        self.sockets[mover].send_text(
            msgspec.json.encode({"type": "command", "id": str(self.moves), **command})
        )

    def _receive(self, _: Socket, message: bytes) -> None:
        if message.startswith((b'{"type":"change"', b'{"type":"update"', b'{"type":"welcome"')):
            # All hear the same, so only the last one reads it.
            if self._unheard == 1:
                told = msgspec.json.decode(message)
                self._view = told.get("view") or changed(self._view, told["changes"])
            self.heard()
        elif message.startswith(b'{"type":"refused"'):
            raise RuntimeError(message.decode())


class WholeViews(QuarterMile):
    changes = False


class LargestLoopRace(QuarterMile):
    game = "loop-race"
    options: ClassVar[dict[str, Any]] = {"rows": 60, "lanes": 6, "cars_per_player": 3}
