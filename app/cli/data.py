"""`speedway backup`, `restore` and `transfer`. They report on standard error, leaving the output to data."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from app.cli.flags import DATABASE, with_settings
from app.cli.words import STREAM, counted, report
from app.errors import SetupError
from app.settings import Settings
from app.store.backup import (
    checked_copy,
    dated_name,
    put_in_place,
    restore_sqlite,
    scratch_file,
    write_backup,
)
from app.store.database import SQLITE_FILE
from app.store.opening import describe, existing_database, open_database
from app.store.transfer import copy_rooms, count_rows, one_moment


@with_settings(*DATABASE)
def backup(
    settings: Settings,
    to: Annotated[Path, typer.Argument(help="A new file, a folder, or - for standard output.")] = Path(),
) -> None:
    """Copy every room into one file. Safe while serving."""
    with existing_database(settings.database) as database:
        if to == STREAM:
            with scratch_file() as file:
                rooms = write_backup(database, file)
                with file.open("rb") as whole:
                    shutil.copyfileobj(whole, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            report(f"Backed up {counted(rooms, 'room')}.")
            return
        target = dated_name(to, "backup") if to.is_dir() else to
        if target.exists():
            raise SetupError(f"{target} exists already. Name a new file, or a folder.")
        if not target.parent.is_dir():
            raise SetupError(f"There is no folder {target.parent}.")
        with scratch_file(target.parent) as file:
            rooms = write_backup(database, file)
            put_in_place(file, target)
    report(f"Backed up {counted(rooms, 'room')} to {target}.")


@with_settings(*DATABASE)
def restore(
    settings: Settings, file: Annotated[Path, typer.Argument(help="A backup, or - for standard input.")]
) -> None:
    """Bring back the rooms of a backup.

    On SQLite, stop the server first; the database that is replaced is kept. On PostgreSQL, give an empty one.
    """
    with _on_disk(file) as backup_file:
        if settings.database_url:
            with checked_copy(backup_file) as (copy, _):
                _copy_to_postgresql(copy, settings)
            return
        rooms, kept = restore_sqlite(backup_file, settings.data_dir)
    report(f"Restored {counted(rooms, 'room')}.")
    if kept:
        report(f"The database that was there is kept as {kept}. Restore that to undo this.")


@with_settings(*DATABASE)
def transfer(settings: Settings) -> None:
    """Copy every room from SQLite to PostgreSQL. Stop the server first. Links and seats keep working."""
    if not settings.database_url:
        raise SetupError("Name the PostgreSQL database to copy into, with --database-url.")
    file = settings.data_dir / SQLITE_FILE
    with existing_database(file), open_database(settings.data_dir, None, alone=True):
        _copy_to_postgresql(file, settings)
    report(f"Now serve with the same --database-url. {file} is left in place.")


def _copy_to_postgresql(file: Path, settings: Settings) -> None:
    with (
        existing_database(file) as sqlite,
        one_moment(sqlite) as source,
        open_database(settings.data_dir, settings.database_url, alone=False) as target,
    ):
        with typer.progressbar(length=count_rows(source), label="Copying", file=sys.stderr) as bar:
            rooms = copy_rooms(source, target, bar.update)
        report(f"Copied {counted(rooms, 'room')} to {describe(target)}.")


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    if file != STREAM:
        yield file
        return
    with scratch_file() as scratch:
        with scratch.open("wb") as whole:
            shutil.copyfileobj(sys.stdin.buffer, whole)
        yield scratch
