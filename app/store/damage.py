"""Telling a database's faults apart. Most mean that it is away; these two concern only some of its rows."""

import sqlite3
from contextlib import AbstractContextManager
from types import TracebackType

from sqlalchemy.exc import DBAPIError

_LOCK_NOT_AVAILABLE = "55P03"
_CORRUPT_DATA_OR_INDEX = ("XX001", "XX002")
NOT_UTF_8 = "Could not decode to UTF-8"
"""How SQLite's driver begins a message that goes on to quote the whole text."""


def is_damage(error: BaseException) -> bool:
    """Whether stored bytes cannot be read, so that trying again is of no use."""
    driver = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(driver, sqlite3.Error):
        corrupt = getattr(driver, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
        return corrupt or str(driver).startswith(NOT_UTF_8)
    return getattr(driver, "sqlstate", None) in _CORRUPT_DATA_OR_INDEX


def is_lock_timeout(error: BaseException) -> bool:
    return isinstance(error, DBAPIError) and getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE


class despite_damage(AbstractContextManager[None]):  # noqa: N801 (it reads as `suppress` does)
    """Leaves the block, and goes on, if it meets damage."""

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> bool:
        return error is not None and is_damage(error)
