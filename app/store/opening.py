"""Opening the database: checked, migrated, and for SQLite held by one server at a time."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from app.errors import SetupError
from app.store.database import SQLITE_FILE, cause, is_sqlite, postgresql_engine, sqlite_engine
from app.store.migrate import migrate, revision

log = logging.getLogger(__name__)

_LOCK_FILE = "server.lock"


@contextmanager
def open_database(data_dir: Path, url: str | None, *, alone: bool) -> Iterator[Engine]:
    """With `alone`, no other process that asks the same may have this SQLite file open."""
    with ExitStack() as stack:
        if url is None:
            check_writable(data_dir)
            _check_not_lost(data_dir)
            if alone:
                stack.enter_context(sole_use(data_dir))
            # It holds the dice's keys, and the folder may be one that others can read.
            with suppress(FileExistsError):
                (data_dir / SQLITE_FILE).touch(0o600, exist_ok=False)
        engine = stack.enter_context(connected(url or data_dir / SQLITE_FILE))
        migrate(engine)
        yield engine


def _check_not_lost(data_dir: Path) -> None:
    """SQLite takes a missing or empty file for a new database, and deletes the write-ahead log beside it."""
    file, used_before = data_dir / SQLITE_FILE, (data_dir / _LOCK_FILE).exists()
    if file.exists() and not file.stat().st_size:
        if used_before:
            raise SetupError(
                f"The database {file} is empty: something has cut it to 0 bytes. "
                "Bring the rooms back with `speedway restore`, or delete the file to start with none."
            )
        log.warning("The database %s is an empty file, so there are no rooms", file)
    elif used_before and not file.exists():
        log.warning("The database %s is gone, so there are no rooms. `speedway restore` takes a backup", file)


@contextmanager
def existing_database(place: Path | str) -> Iterator[Engine]:
    """A SQLite file or a PostgreSQL URL, neither made nor migrated, and so safe beside any server."""
    with connected(place) as engine:
        is_no_file = isinstance(place, Path) and not (place.is_file() and place.stat().st_size)
        if is_no_file or not _has_schema(engine):
            raise SetupError(f"There is no Schmorter Speedway database at {describe(engine)}.")
        yield engine


@contextmanager
def connected(place: Path | str) -> Iterator[Engine]:
    engine = sqlite_engine(place) if isinstance(place, Path) else postgresql_engine(place)
    try:
        yield engine
    except SQLAlchemyError as error:
        raise SetupError(f"Cannot use the database at {describe(engine)}: {cause(error)}") from error
    finally:
        engine.dispose()


def describe(engine: Engine) -> str:
    """Where a database is, with no password."""
    return str(engine.url.database if is_sqlite(engine) else engine.url.set("postgresql", query={}))


def _has_schema(engine: Engine) -> bool:
    with engine.connect() as connection:
        return revision(connection) is not None


def check_writable(data_dir: Path) -> None:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=data_dir).close()
        # Opening a file to find out would drop this process's locks on it.
        for file in (data_dir / _LOCK_FILE, *data_dir.glob(f"{SQLITE_FILE}*")):
            if not os.access(file, os.W_OK) and file.exists():
                raise PermissionError(0, f"{file.name} is read-only")
    except OSError as error:
        how = f" (chown -R {os.getuid()} {data_dir})" if hasattr(os, "getuid") else ""
        raise SetupError(
            f"Cannot write to the data folder {data_dir} ({error.strerror}). "
            f"Give it to this user{how}, or choose another with --data-dir."
        ) from error


@contextmanager
def sole_use(data_dir: Path) -> Iterator[None]:
    """SQLite's own file lock works on every system, and goes with the process however that ends."""
    with closing(sqlite3.connect(data_dir / _LOCK_FILE, timeout=1, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise SetupError(
                f"A server is already using {data_dir} ({error}). Stop it first. "
                "(A second server needs its own --data-dir, or both need --database-url and --redis-url.)"
            ) from error
        yield
