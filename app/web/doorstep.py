"""Limits on a client that stalls. uvicorn would wait for ever, and take any amount of headers."""

import asyncio
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.web.addresses import unmapped
from app.web.guards import MAX_BYTES

_MOST_PIPELINED = 100


def doorstep(seconds: float) -> type[HttpToolsProtocol]:
    """uvicorn's HTTP protocol, dropping a client that takes `seconds` to ask, or to read anything."""
    return type("Doorstep", (_Doorstep,), {"seconds": seconds})


class _Doorstep(HttpToolsProtocol):
    seconds: float
    _deadline: asyncio.TimerHandle | None = None
    _reading_check: asyncio.TimerHandle | None = None
    _head_bytes: int | None = 0
    """None while a body is arriving."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self.client = unmapped(self.client)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._stop_checking()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._check_reading(None)

    def resume_writing(self) -> None:
        self._stop_checking()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        self._start_waiting()
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > MAX_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers are larger than {MAX_BYTES // 1024} KiB.")

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= _MOST_PIPELINED:
            # The parser stops, and uvicorn answers 400 and closes.
            raise OverflowError
        self._start_waiting()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_waiting()
        super().on_message_complete()

    def shutdown(self) -> None:
        if self._reading_check or (self._deadline and self._head_bytes is None):
            self.transport.abort()
        else:
            super().shutdown()

    def _check_reading(self, unsent_before: int | None) -> None:
        if (unsent := self.transport.get_write_buffer_size()) == unsent_before:
            self.transport.abort()
        else:
            self._reading_check = self.loop.call_later(self.seconds, self._check_reading, unsent)

    def _stop_checking(self) -> None:
        if self._reading_check:
            self._reading_check.cancel()
            self._reading_check = None

    def _start_waiting(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(self.seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
