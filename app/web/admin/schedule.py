"""Scheduled, rotated backups. The folder is the only record of them, so a restart changes nothing."""

import asyncio
import logging
import time
from pathlib import Path

import msgspec

from app.errors import SetupError
from app.settings import Settings
from app.store.backup import dated_name, put_in_place, scratch_file
from app.store.rotation import WORD, Copy, copies_in, rotate, turn_at
from app.store.store import StorageDown, Store
from app.web.admin.copying import back_up

log = logging.getLogger(__name__)

_LOOK_SECONDS = 10.0
_RETRY_SECONDS = 600.0


class Failure(msgspec.Struct):
    at: float
    reason: str


class BackupState(msgspec.Struct):
    folder: str
    hours: float
    keep: int
    last: Copy | None = None
    failure: Failure | None = None
    """Of the latest try, unless a backup has been made since."""


class Schedule:
    def __init__(self, settings: Settings, store: Store, folder: Path) -> None:
        self.state = BackupState(str(folder.absolute()), settings.backup_hours, settings.backup_keep)
        self._settings = settings
        self._store = store
        self._folder = folder
        self._seconds = settings.backup_hours * 3600

    async def run(self) -> None:
        while True:
            try:
                await self._back_up_if_due()
            except (SetupError, StorageDown, OSError) as error:
                reason = str(error) or "The database cannot be read."
                self.state.failure = Failure(time.time(), reason)
                log.error("The scheduled backup failed: %s", reason)
                await asyncio.sleep(min(_RETRY_SECONDS, self._seconds))
            await asyncio.sleep(min(_LOOK_SECONDS, self._seconds / 2))

    async def _back_up_if_due(self) -> None:
        if not await self._is_due():
            return
        with turn_at(self._folder) as ours:
            # Another server that shares the folder may just have made one.
            if not (ours and await self._is_due()):
                return
            # Beside the scratch file, so that whatever a stop leaves half done goes with it.
            with scratch_file(self._folder) as scratch:
                await back_up(self._settings, self._store, file := scratch.with_stem(WORD))
                target = await asyncio.to_thread(dated_name, self._folder, WORD)
                await asyncio.to_thread(put_in_place, file, target)
            log.info("Backed up to %s", target)
            await asyncio.to_thread(rotate, target, self.state.keep)
            await self._is_due()

    async def _is_due(self) -> bool:
        # One from the future was made under a wrong clock, and must not put off the next for a year.
        made = [each for each in await asyncio.to_thread(copies_in, self._folder) if each.at <= time.time()]
        self.state.last = last = made[-1] if made else None
        if last and time.time() - last.at < self._seconds:
            self.state.failure = None
            return False
        return True
