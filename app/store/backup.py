"""Backups. A backup is one SQLite file, whichever database it is of."""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from app.errors import SetupError
from app.store.damage import is_damage
from app.store.database import SQLITE_FILE, cause, is_sqlite
from app.store.housekeeping import count_rooms, replace_keys
from app.store.migrate import migrate
from app.store.opening import check_writable, connected, describe, existing_database, sole_use
from app.store.running_time import forget_marks
from app.store.salvage import Losses, salvage
from app.store.transfer import copy_rooms, one_moment


def dated_name(folder: Path, word: str) -> Path:
    """A name that no file in the folder has."""
    while (file := folder / time.strftime(f"speedway-{word}-%Y%m%d-%H%M%S.sqlite3", time.gmtime())).exists():
        time.sleep(0.1)
    return file


@contextmanager
def scratch_file(folder: Path | None = None) -> Iterator[Path]:
    """Only its owner can read it, since a backup holds the dice's keys."""
    with tempfile.TemporaryDirectory(prefix=".speedway-", dir=folder) as scratch:
        file = Path(scratch, SQLITE_FILE)
        file.touch(0o600)
        yield file


def put_in_place(file: Path, target: Path) -> None:
    """Even after a power cut, `target` is either as it was or whole."""
    with file.open("rb+") as opened:
        _flush(opened.fileno())
    file.replace(target)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            _flush(folder)
        finally:
            os.close(folder)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. Some file systems can do no more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


class DamagedDatabase(SetupError):
    """Some of it cannot be read. `write_salvage` saves the rest."""


def write_backup(database: Engine, empty_file: Path) -> int:
    """Copies the database as of one moment, checks the copy, and returns its number of rooms."""
    if is_sqlite(database):
        try:
            with database.connect() as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(empty_file),))
        except DBAPIError as error:
            if is_damage(error):
                raise DamagedDatabase(f"{describe(database)} is damaged: {cause(error)}") from error
            raise
    else:
        with connected(empty_file) as copy, one_moment(database) as source:
            migrate(copy)
            copy_rooms(source, copy)
    return _finish(empty_file, database)


def write_salvage(database: Engine, empty_file: Path) -> tuple[int, Losses]:
    """A backup of what can be read of a damaged SQLite file: its number of rooms, and what it lacks."""
    with connected(empty_file) as copy, one_moment(database) as source:
        migrate(copy)
        losses = salvage(source, copy)
    return _finish(empty_file, database), losses


def _finish(backup: Path, database: Engine) -> int:
    with connected(backup) as copy, copy.connect() as connection:
        # With no write-ahead log it is one file, which opens on a read-only disk too.
        connection.exec_driver_sql("PRAGMA journal_mode=DELETE")
        if (verdict := connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()) != "ok":
            raise DamagedDatabase(f"{describe(database)} is damaged: {' '.join(str(verdict).split())}")
        return count_rooms(connection)


@contextmanager
def checked_copy(backup: Path, folder: Path | None = None) -> Iterator[tuple[Path, int]]:
    """A scratch copy of a backup, ready to serve, and its number of rooms."""
    with scratch_file(folder) as file:
        with existing_database(backup) as original:
            rooms = write_backup(original, file)
        with connected(file) as copy:
            migrate(copy)
            with copy.begin() as connection:
                # Players have seen the dice that the old keys give next.
                replace_keys(connection)
                forget_marks(connection)
        yield file, rooms


def restore_sqlite(backup: Path, data_dir: Path) -> tuple[int, Path | None]:
    """Returns the number of rooms restored, and where the database that they replace is kept."""
    check_writable(data_dir)
    database = data_dir / SQLITE_FILE
    with sole_use(data_dir), checked_copy(backup, data_dir) as (file, rooms):
        kept = _keep_a_copy(database) if database.exists() else None
        # SQLite would apply the old file's log to the new file.
        for suffix in ("-wal", "-shm"):
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        put_in_place(file, database)
    return rooms, kept


def _keep_a_copy(database: Path) -> Path:
    """Byte for byte, since it may be damaged or from a newer version."""
    kept = dated_name(database.parent, "replaced")
    with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in ("-wal", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            with scratch_file(database.parent) as file:
                shutil.copyfile(part, file)
                put_in_place(file, Path(f"{kept}{suffix}"))
    return kept
