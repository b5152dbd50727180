"""A backup, made for one download and deleted after it."""

import asyncio
import logging
from contextlib import ExitStack, suppress
from pathlib import Path

from starlette.responses import FileResponse
from starlette.types import Receive, Scope, Send

from app.errors import SetupError
from app.store.backup import dated_name, scratch_file
from app.store.rotation import clear_abandoned
from app.web.admin.copying import back_up
from app.web.context import Site
from engine.core.refused import Refused

log = logging.getLogger(__name__)

MEDIA_TYPE = "application/vnd.sqlite3"


class _Download(FileResponse):
    def __init__(self, file: Path, scratch: ExitStack) -> None:
        headers = {"Cache-Control": "no-store"}
        super().__init__(file, headers=headers, media_type=MEDIA_TYPE, filename=file.name)
        self._scratch = scratch

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Each request makes another file, so a range of this one would not fit the rest of the last.
        whole = [(name, value) for name, value in scope["headers"] if name != b"range"]
        try:
            # A server that stops cuts it short, which every client notices.
            with suppress(asyncio.CancelledError):
                await super().__call__({**scope, "headers": whole}, receive, send)
        finally:
            await asyncio.to_thread(self._scratch.close)


def _failed(reason: str) -> Refused:
    return Refused("backup_failed", f"The backup failed: {reason}", reason=reason)


async def backup_download(site: Site) -> FileResponse:
    settings, store = site.settings, site.rooms.services.store
    with ExitStack() as scratch:
        try:
            # The temporary folder may be in memory, and much smaller than the data folder.
            folder = scratch.enter_context(scratch_file(None if store.shared else settings.data_dir)).parent
            async with site.office.copying:
                if not store.shared:
                    await asyncio.to_thread(clear_abandoned, settings.data_dir)
                await back_up(settings, store, file := dated_name(folder, "backup"))
        except (SetupError, OSError) as error:
            log.error("The backup for the operator failed: %s", error)
            raise _failed(str(error)) from error
        except asyncio.CancelledError:
            raise _failed("The server is stopping.") from None
        log.info("The operator is downloading a backup")
        return _Download(file, scratch.pop_all())
