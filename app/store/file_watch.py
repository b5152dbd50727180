"""Notices when the SQLite file is taken from under a server. SQLite would go on writing to it, unseen."""

import logging
import os
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from app.store.backup import dated_name, put_in_place, scratch_file

log = logging.getLogger(__name__)


class FileLost(Exception):
    pass


class FileWatch:
    def __init__(self, engine: Engine) -> None:
        self._file = Path(engine.url.database or "")
        # While one connection is open the write-ahead log stays the same file, and a deleted one can be read.
        self._witness = engine.connect()
        self._witness.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()
        self._witness.rollback()
        parts = (str(self._file), f"{self._file.resolve()}-wal")
        self._identities = {part: found for part in parts if (found := _identity(part))}
        self._rescued = False

    def check(self) -> None:
        for part, identity in self._identities.items():
            if _identity(part) != identity:
                raise FileLost(f"{part} was deleted, emptied or replaced under this server")

    def rescue(self) -> None:
        """Once, saves what this process can still read, since that goes when it stops."""
        if self._rescued:
            return
        self._rescued, kept = True, dated_name(self._file.parent, "rescued")
        try:
            with scratch_file(kept.parent) as file:
                self._witness.exec_driver_sql("VACUUM INTO ?", (str(file),))
                put_in_place(file, kept)
        except (SQLAlchemyError, OSError):
            log.error("Put the file back. Failing that, stop the server and `speedway restore` a backup")
        else:
            log.error("The rooms are saved. Stop the server, then run: speedway restore %s", kept)

    def close(self) -> None:
        self._witness.close()


def _identity(file: str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)  # noqa: PTH116 (twice a commit, and a Path costs more than the call)
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if status.st_size or file.endswith("-wal") else None
