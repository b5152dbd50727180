"""Opening the database: checked, migrated, and for SQLite held by one server at a time."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from app.errors import SetupError
from app.store.database import SQLITE_FILE, cause, postgresql_engine, sqlite_engine
from app.store.migrate import migrate


@contextmanager
def open_database(data_dir: Path, url: str | None, *, alone: bool) -> Iterator[Engine]:
    """With `alone`, no other process that asks the same may have this SQLite file open."""
    with ExitStack() as stack:
        if url is None:
            _check_writable(data_dir)
            if alone:
                stack.enter_context(sole_use(data_dir))
        engine = postgresql_engine(url) if url else sqlite_engine(data_dir / SQLITE_FILE)
        stack.callback(engine.dispose)
        try:
            migrate(engine)
        except SQLAlchemyError as error:
            place = engine.url.render_as_string() if url else engine.url.database
            raise SetupError(f"Cannot open the database at {place}: {cause(error)}") from error
        yield engine


def _check_writable(data_dir: Path) -> None:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=data_dir).close()
        # Opening it to find out would drop this process's locks on it.
        if (file := data_dir / SQLITE_FILE).exists() and not os.access(file, os.W_OK):
            raise PermissionError(0, f"{file.name} is read-only")
    except OSError as error:
        user = os.getuid() if hasattr(os, "getuid") else "USER"
        raise SetupError(
            f"Cannot write to the data folder {data_dir} ({error.strerror}). "
            f"Give it to this user (chown -R {user} {data_dir}), or choose another with --data-dir."
        ) from error


@contextmanager
def sole_use(data_dir: Path) -> Iterator[None]:
    """SQLite's own file lock works on every system, and goes with the process however that ends."""
    with closing(sqlite3.connect(data_dir / "server.lock", timeout=1, isolation_level=None)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            raise SetupError(
                f"A server is already using {data_dir} ({error}). Stop it first, or choose another "
                "--data-dir. Several servers need --database-url and --redis-url."
            ) from error
        yield
