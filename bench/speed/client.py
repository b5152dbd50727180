"""A light client, with no task or queue for a socket, so that the load costs less than the server."""

import asyncio
from collections.abc import Callable
from typing import Any, cast

import msgspec
from websockets.client import ClientProtocol
from websockets.frames import DATA_OPCODES, Frame
from websockets.uri import parse_uri

HOST = "127.0.0.1"


class Socket(asyncio.Protocol):
    def __init__(self, url: str, on_message: Callable[["Socket", bytes], None]) -> None:
        self.opened: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._protocol = ClientProtocol(parse_uri(url))
        self._on_message = on_message

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.opened.set_result(None)
            elif event.opcode in DATA_OPCODES:
                self._on_message(self, bytes(event.data))
        self._flush()

    def send_text(self, message: bytes) -> None:
        self._protocol.send_text(message)
        self._flush()

    def send_binary(self, message: bytes) -> None:
        self._protocol.send_binary(message)
        self._flush()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self.transport.write(data)


async def connect(port: int, path: str, on_message: Callable[[Socket, bytes], None]) -> Socket:
    socket = Socket(f"ws://{HOST}:{port}{path}", on_message)
    await asyncio.get_running_loop().create_connection(lambda: socket, HOST, port)
    await socket.opened
    return socket


async def request(port: int, path: str, body: object = None, method: str = "POST", token: str = "") -> Any:
    """A GET, or with a body a POST or another `method`, on a connection of its own."""
    content = b"" if body is None else msgspec.json.encode(body)
    head = f"{method if content else 'GET'} {path} HTTP/1.0\r\nHost: {HOST}\r\nContent-Type: application/json"
    if token:
        head += f"\r\nAuthorization: Bearer {token}"
    reader, writer = await asyncio.open_connection(HOST, port)
    writer.write(f"{head}\r\nContent-Length: {len(content)}\r\n\r\n".encode() + content)
    answer = await reader.read()
    writer.close()
    return msgspec.json.decode(answer.partition(b"\r\n\r\n")[2])
