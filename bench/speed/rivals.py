"""The peers' toy game, through each one's own wire protocol."""

import json
import uuid

from bench.speed.client import Socket, connect, request
from bench.speed.table import PLAYERS, Table


class BoardgameIo(Table):
    """Socket.IO packets: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, 42 is an event."""

    def __init__(self, *ports: int) -> None:
        super().__init__(*ports)
        self._match = uuid.uuid4().hex

    async def connect(self, port: int, seat: int | None) -> Socket:
        def receive(socket: Socket, packet: bytes) -> None:
            if packet.startswith((b'42/strip,["update"', b'42/strip,["sync"')):
                self.heard()
            elif packet.startswith(b"40"):
                _emit(socket, "sync", self._match, None if seat is None else str(seat), None, PLAYERS)
            elif packet.startswith((b"0", b"2")):
                socket.send_text(b"3" if packet == b"2" else b"40/strip,")

        return await connect(port, "/socket.io/?EIO=4&transport=websocket", receive)

    def act(self) -> None:
        seat = self.moves % PLAYERS
        action = {"type": "MAKE_MOVE", "payload": {"type": "roll", "args": [], "playerID": str(seat)}}
        _emit(self.sockets[seat], "update", action, self.moves, self._match, str(seat))


def _emit(socket: Socket, *event: object) -> None:
    socket.send_text(b"42/strip," + json.dumps(event).encode())


class Colyseus(Table):
    """A message's first byte is its kind."""

    JOIN, DATA, STATE, PATCH = 10, 13, 14, 15
    _room = ""

    async def connect(self, port: int, seat: int | None) -> Socket:
        route = f"joinById/{self._room}" if self._room else "create/strip"
        ticket = await request(port, f"/matchmake/{route}", {"seat": seat})
        self._room = ticket["room"]["roomId"]
        path = f"/{ticket['room']['processId']}/{self._room}?sessionId={ticket['sessionId']}"
        return await connect(port, path, self._receive)

    def act(self) -> None:
        self.sockets[self.moves % PLAYERS].send_binary(bytes([self.DATA]) + b"\xa4roll")

    def _receive(self, socket: Socket, message: bytes) -> None:
        if message[0] == self.JOIN:
            socket.send_binary(bytes([self.JOIN]))
        elif message[0] in (self.STATE, self.PATCH):
            self.heard()
