"""`speedway backup`, `restore` and `transfer`. They report on standard error, leaving the output to data."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Engine

from app.cli.flags import DATABASE, with_settings
from app.cli.words import STREAM, check_new_file, counted, report
from app.errors import SetupError
from app.settings import Settings
from app.store.backup import (
    DamagedDatabase,
    checked_copy,
    dated_name,
    put_in_place,
    restore_sqlite,
    scratch_file,
    write_backup,
    write_salvage,
)
from app.store.database import SQLITE_FILE, is_sqlite
from app.store.opening import describe, existing_database, open_database
from app.store.salvage import Losses
from app.store.transfer import copy_rooms, count_rows, one_moment


@with_settings(*DATABASE)
def backup(
    settings: Settings,
    to: Annotated[Path, typer.Argument(help="A new file, a folder, or - for standard output.")] = Path(),
    salvage: Annotated[bool, typer.Option(help="Of a damaged database, save what can be read.")] = False,
) -> None:
    """Copy every room into one file. Safe while serving."""
    with existing_database(settings.database) as database:
        if to == STREAM:
            with _backed_up(database, None, salvage) as (file, rooms), file.open("rb") as whole:
                shutil.copyfileobj(whole, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            report(f"Backed up {counted(rooms, 'room')}.")
            return
        target = dated_name(to, "backup") if to.is_dir() else to
        check_new_file(target)
        with _backed_up(database, target.parent, salvage) as (file, rooms):
            put_in_place(file, target)
    report(f"Backed up {counted(rooms, 'room')} to {target}.")


@contextmanager
def _backed_up(database: Engine, folder: Path | None, salvage: bool) -> Iterator[tuple[Path, int]]:
    """A scratch backup and its number of rooms. Unless told to salvage, it is whole or there is none."""
    if not (salvage and is_sqlite(database)):
        with scratch_file(folder) as file:
            try:
                rooms = write_backup(database, file)
            except DamagedDatabase as error:
                report(f"{error}.")
            else:
                yield file, rooms
                return
    with scratch_file(folder) as file:
        rooms, losses = write_salvage(database, file)
        if losses and not salvage:
            advice = "To save all the rest, run `speedway backup --salvage`, and `speedway restore` that."
            raise SetupError("\n".join(("Nothing was backed up.", *_lost(losses), advice)))
        for sentence in _lost(losses) if losses else ["No room has lost anything."]:
            report(sentence)
        report("Restoring this backup gives a sound database.")
        yield file, rooms


def _lost(losses: Losses) -> Iterator[str]:
    for code, saved in losses.rooms.items():
        what = f"only its first {counted(saved, 'record')}" if saved else "none of it"
        yield f"Room {code} is damaged: {what} can be read."
    if losses.unknown:
        yield "Some rooms may have lost their last records, and the damage hides which."
    if losses.picks:
        yield "Some spectators' picks cannot be read."
    if losses.stands:
        yield "Some fans' purses and bets cannot be read."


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
