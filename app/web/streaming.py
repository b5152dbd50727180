"""An answer that is sent piece by piece, as fast as its reader takes it."""

import logging
from collections.abc import AsyncGenerator, AsyncIterator

from starlette.responses import StreamingResponse
from starlette.types import Send

from app.store.store import StorageDown
from engine.core.refused import Refused

log = logging.getLogger(__name__)


class _Download(StreamingResponse):
    async def stream_response(self, send: Send) -> None:
        try:
            await super().stream_response(send)
        except (Refused, StorageDown) as error:
            # Too late for a refusal. With no last chunk, every client knows that the file is not whole.
            log.error("A download was cut short: %s", str(error) or "the database failed")


async def json_download(pieces: AsyncGenerator[bytes, None], name: str) -> StreamingResponse:
    """What is wrong with the first piece is still refused in the usual way."""
    first = await anext(pieces)

    async def all_pieces() -> AsyncIterator[bytes]:
        yield first
        async for piece in pieces:
            yield piece

    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return _Download(all_pieces(), headers=headers, media_type="application/json")
