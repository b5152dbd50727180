"""The server at a glance. It is given even while the database is down, which is when it is wanted most."""

import asyncio
import time
from contextlib import suppress

import msgspec

from app.store.space import database_bytes, free_bytes
from app.store.store import StorageDamaged, StorageDown, StorageLost
from app.version import version
from app.web.admin.census import Report, together
from app.web.admin.schemas import Health, OnNow, Overview, RunningServer, Storage
from app.web.context import Site

_TROUBLES: dict[type, Health] = {StorageLost: "lost", StorageDamaged: "damaged"}


async def _storage(site: Site) -> Storage:
    store, settings = site.rooms.services.store, site.settings
    storage = Storage(
        kind="postgresql" if store.shared else "sqlite",
        health="damaged" if store.has_met_damage else "ok",
        rooms=None,
        max_rooms=settings.max_rooms,
        bytes=None,
        free_bytes=None if store.shared else await asyncio.to_thread(free_bytes, settings.data_dir),
    )
    try:
        storage.bytes = await store.read(database_bytes)
        storage.rooms = await site.rooms.count()
        await store.check_health()
    except StorageDown as error:
        storage.health = _TROUBLES.get(type(error), "down")
    return storage


def _server(report: Report) -> RunningServer:
    return RunningServer(
        host=report.host,
        version=report.version,
        started_at=report.started_at,
        bus_up=report.bus_up,
        people=sum(len(here.seats) + here.spectators for here in report.rooms.values()),
        backups=msgspec.to_builtins(report.backups),
    )


async def overview(site: Site) -> Overview:
    office, storage, reports = site.office, await _storage(site), None
    if storage.health != "down":
        with suppress(StorageDown):
            reports = await office.census.everyones()
    reports = reports or [await office.census.own()]
    rooms = (await together(reports)).values()
    return Overview(
        version=version(),
        now=time.time(),
        storage=storage,
        on=OnNow(
            rooms=len(rooms),
            races=sum(here.racing for here in rooms),
            players=sum(len(here.seats) for here in rooms),
            spectators=sum(here.spectators for here in rooms),
        ),
        servers=[_server(report) for report in reports],
        notice=msgspec.to_builtins(office.notices.standing),
        names_searchable=office.names.complete,
    )
