"""The one low-level fast path: a message is framed once, and written straight to every socket.

Through ASGI each socket would need a queue and a task, and would encode and frame the message again.
This leans on the insides of uvicorn's protocol, which is why its version is pinned.
"""

from asyncio import AbstractEventLoop
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from app.web.addresses import unmapped

MAX_UNSENT_BYTES = 512 * 1024
"""A reader this far behind, beyond what the kernel holds for it, is dropped and reconnects."""
_MAX_UNREAD_MESSAGES = 8
_BYTES_AT_A_TIME = 2048
_EXTENSION = "speedway.wire"
_FINAL_TEXT_FRAME = 0x81


@lru_cache(maxsize=2)
def text_frame(message: bytes) -> bytes:
    """RFC 6455, section 5.2. A server's frames have no mask, so one serves every socket."""
    size = len(message)
    if size < 126:
        return bytes((_FINAL_TEXT_FRAME, size)) + message
    if size < 65_536:
        return bytes((_FINAL_TEXT_FRAME, 126)) + size.to_bytes(2) + message
    return bytes((_FINAL_TEXT_FRAME, 127)) + size.to_bytes(8) + message


class _Outbox:
    """Frames wait here for the loop's next turn.

    An update and its ack then share one write, and the rules run on without the kernel in between.
    """

    def __init__(self, loop: AbstractEventLoop) -> None:
        self.frames: dict[Wire, bytes] = {}
        self._loop = loop

    def write_soon(self) -> None:
        self._loop.call_soon(self.write)

    def write(self) -> None:
        waiting, self.frames = self.frames, {}
        _write(waiting.items())


_outbox_of = lru_cache(maxsize=1)(_Outbox)


def _write(waiting: Iterable[tuple["Wire", bytes]]) -> None:
    for wire, frames in waiting:
        transport = wire.transport
        if wire.close_sent or transport.is_closing():
            continue
        if wire.backed_up and transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            transport.abort()
        else:
            transport.write(frames)


class Wire(WebSocketsSansIOProtocol):
    # All that a write reads lies side by side, which tells with a thousand sockets.
    __slots__ = ("_outbox", "backed_up", "close_sent", "transport")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.backed_up = False
        self._outbox = _outbox_of(self.loop)

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.client = unmapped(self.client)

    def tell(self, message: bytes) -> None:
        """Sends UTF-8 text, and never waits."""
        frames = self._outbox.frames
        if not frames:
            self._outbox.write_soon()
        frames[self] = frames.get(self, b"") + text_frame(message)

    def hang_up(self, code: int) -> None:
        self._write_now()
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            # Closing at once could reset the connection before the client has read why.
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})

    def data_received(self, data: bytes) -> None:
        if len(data) <= _BYTES_AT_A_TIME:
            super().data_received(data)
        else:
            self._read_on(memoryview(data))

    def _read_on(self, rest: memoryview) -> None:
        """One read can hold 40,000 tiny frames, so the other rooms get turns between its slices."""
        if self.transport.is_closing():
            return
        if self.queue.qsize() < _MAX_UNREAD_MESSAGES:
            super().data_received(bytes(rest[:_BYTES_AT_A_TIME]))
            rest = rest[_BYTES_AT_A_TIME:]
        if rest:
            self.transport.pause_reading()
            # Or uvicorn would read on, ahead of the rest.
            self.read_paused = False
            self.loop.call_later(0.001, self._read_on, rest)
        elif not self.read_paused:
            self.transport.resume_reading()

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[_EXTENSION] = self

    def handle_ping(self) -> None:
        super().handle_ping()
        # Otherwise a client that pings and never reads could pile up pongs.
        if self.backed_up and self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every message, at two system calls each. Wait for a real backlog."""
        backlog = self.read_paused or self.queue.qsize() >= _MAX_UNREAD_MESSAGES
        if backlog:
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def pause_writing(self) -> None:
        super().pause_writing()
        self.backed_up = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.backed_up = False

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._abort_if_stalled()

    def shutdown(self) -> None:
        self._write_now()
        super().shutdown()
        self._abort_if_stalled()

    def _write_now(self) -> None:
        """Nothing can follow a close."""
        if frames := self._outbox.frames.pop(self, None):
            _write([(self, frames)])

    def _abort_if_stalled(self) -> None:
        """`close` waits until all is sent, which with a stalled reader is never."""
        if self.transport.get_write_buffer_size():
            self.transport.abort()


def wire_of(scope: Scope) -> Wire:
    wire: Wire = scope["extensions"][_EXTENSION]
    return wire
