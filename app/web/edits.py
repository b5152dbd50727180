"""In a checkout, a page that is reloaded gets the scripts, styles and drawings as they are now."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

from fastapi import Request

from app.errors import SetupError
from app.folders import ESBUILD, STATIC
from app.web.assets import Assets
from app.web.bundle import STORED
from app.web.context import site_of

log = logging.getLogger(__name__)

_Stamps = dict[Path, int]


def _stamps(files: Iterable[Path]) -> _Stamps:
    return {file: file.stat().st_mtime_ns for file in files if file.is_file() and file != STORED}


def _pages() -> _Stamps:
    return _stamps(STATIC.rglob("*"))


def _server() -> _Stamps:
    return _stamps(file for package in ("app", "engine") for file in (STATIC.parent / package).rglob("*.py"))


class Edits:
    """Once the server's own code has changed too, as after `git pull`, the pages wait for a restart."""

    def __init__(self) -> None:
        self._in_checkout = ESBUILD.exists()
        self._pages, self._server = (_pages(), _server()) if self._in_checkout else ({}, {})
        self._looking = asyncio.Lock()

    def _renewed(self) -> Assets | None:
        try:
            if (pages := _pages()) == self._pages or _server() != self._server:
                return None
            self._pages = pages
            return Assets()
        except (SetupError, OSError) as error:
            log.warning("The pages stay as they were. %s", error)
            return None

    async def __call__(self, request: Request) -> None:
        if self._in_checkout:
            async with self._looking:
                if assets := await asyncio.to_thread(self._renewed):
                    site_of(request).assets = assets
