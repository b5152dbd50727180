"""A folder of scheduled backups. Nothing else in it is ever touched."""

import calendar
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from app.errors import SetupError

WORD = "scheduled"
_ABANDONED_SECONDS = 86_400


@dataclass(frozen=True)
class Copy:
    name: str
    at: float
    bytes: int


def copies_in(folder: Path) -> list[Copy]:
    """Oldest first. Each goes by the time in its name, which survives being copied."""
    copies = []
    for file in sorted(folder.glob(f"speedway-{WORD}-*.sqlite3")):
        with suppress(ValueError, FileNotFoundError):
            at = calendar.timegm(time.strptime(file.stem, f"speedway-{WORD}-%Y%m%d-%H%M%S"))
            copies.append(Copy(file.name, at, file.stat().st_size))
    return copies


def rotate(newest: Path, keep: int) -> None:
    """Deletes the oldest beyond `keep`."""
    others = [each for each in copies_in(newest.parent) if each.name != newest.name]
    for old in others[::-1][keep - 1 :]:
        (newest.parent / old.name).unlink(missing_ok=True)
    clear_abandoned(newest.parent)


def clear_abandoned(folder: Path) -> None:
    """Deletes the backups that a killed server left half written."""
    for scratch in folder.glob(".speedway-*/"):
        if time.time() - scratch.stat().st_mtime > _ABANDONED_SECONDS:
            shutil.rmtree(scratch, ignore_errors=True)


@contextmanager
def turn_at(folder: Path) -> Iterator[bool]:
    """False while another server is writing a backup there."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / ".backup.lock", timeout=0, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(
            f"Cannot write to the folder {folder} ({getattr(error, 'strerror', error)})."
        ) from error
    with closing(lock):
        ours = True
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # On a disk with no locks, a backup too many is better than none.
            ours = error.sqlite_errorcode != sqlite3.SQLITE_BUSY
        yield ours
