"""All that one server keeps for the operator, and the rounds that keep it fresh."""

import asyncio
import logging
from contextlib import suppress

from app.rooms.caretaker import every
from app.rooms.directory import Directory
from app.store import bulletins
from app.store.store import StorageDown
from app.web.admin import notices
from app.web.admin.census import LEASE_SECONDS, Census
from app.web.admin.listing import Listing
from app.web.admin.names import NameIndex
from app.web.admin.schedule import Schedule

log = logging.getLogger(__name__)

_SITE, _HAS_PAGE = "site/", "site/page"
_ROUND_SECONDS = 2.0
_WALK_SECONDS = 3600.0
_SIGN_OFF_SECONDS = 0.3
_GOOD_LENGTH = 12


class Office:
    def __init__(self, rooms: Directory) -> None:
        self._rooms, self._services = rooms, rooms.services
        settings, store = rooms.services.settings, rooms.services.store
        self._schedule = Schedule(settings, store, settings.backup_dir) if settings.backup_dir else None
        self.census = Census(rooms, self._schedule)
        self.listing = Listing(rooms)
        self.names = NameIndex(rooms)
        self.notices = notices.Notices(rooms)
        self.judging = asyncio.Lock()
        """Held while a password is checked and counted, so that a burst cannot slip past the count."""
        self.copying = asyncio.Lock()
        """Held while a backup is made for download."""

    def open(self) -> None:
        """A lone server with neither setting starts nothing."""
        services, password = self._services, self._services.settings.admin_password
        if self._schedule:
            services.spawn(self._schedule.run())
        if password or services.store.shared:
            services.spawn(every(lambda: _ROUND_SECONDS, self._round))
        if password:
            self._rooms.on_created = self.names.note
            services.spawn(self._walk_the_logs())
            if len(password) < _GOOD_LENGTH:
                log.warning("--admin-password guards every room. Give it %d characters or more", _GOOD_LENGTH)

    async def close(self) -> None:
        with suppress(StorageDown, TimeoutError):
            await asyncio.wait_for(self.census.sign_off(), _SIGN_OFF_SECONDS)

    async def _round(self) -> None:
        """One server with the password is enough: the others see that it is there, and do their part."""
        store, has_page = self._services.store, bool(self._services.settings.admin_password)
        async with self.notices.changing:
            site = await store.read(bulletins.standing, _SITE)
            await self.notices.hear(site.get(notices.TOPIC))
        wanted = has_page or _HAS_PAGE in site
        self._rooms.on_created = self.names.note if wanted else None
        if not wanted:
            return
        if store.shared:
            if has_page:
                await store.write(bulletins.post, _HAS_PAGE, b"", LEASE_SECONDS)
            await self.census.report()
        await self.names.keep_up()

    async def _walk_the_logs(self) -> None:
        async def walk() -> None:
            await self.names.walk()
            if self._services.store.shared:
                await self._services.store.write(bulletins.clear_lapsed)

        await every(lambda: _WALK_SECONDS if self.names.complete else _ROUND_SECONDS, walk)
