"""A backup of a running server's database."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import app
from app.errors import SetupError
from app.settings import Settings
from app.store.space import database_bytes, free_bytes
from app.store.store import Store

_SPARE_BYTES = 64 * 2**20


def _start(settings: Settings, new_file: Path) -> subprocess.Popen[bytes]:
    command = ("backup", str(new_file.absolute()), "--data-dir", str(settings.data_dir.absolute()))
    environment = {name: value for name, value in os.environ.items() if not name.startswith("SPEEDWAY_")}
    # Other users of the machine could read a flag, with its password.
    environment |= {"SPEEDWAY_DATABASE_URL": settings.database_url or "", "PYTHONIOENCODING": "utf-8"}
    return subprocess.Popen(
        (sys.executable, "-m", "app", *command),
        cwd=Path(app.__file__).parents[1],
        env=environment,
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )


async def back_up(settings: Settings, store: Store, new_file: Path) -> None:
    """Raises `SetupError` with the reason, in English.

    `speedway backup` does the work. A thread would compete with the rooms, and could not be stopped.
    """
    needed, free = await store.read(database_bytes) + _SPARE_BYTES, free_bytes(new_file.parent)
    # A backup that filled the disk would stop every game.
    if free is not None and free < needed:
        raise SetupError(f"It needs {needed // 10**6:,} MB, and the disk has {free // 10**6:,} MB free.")
    process = await asyncio.to_thread(_start, settings, new_file)
    try:
        _, said = await asyncio.to_thread(process.communicate)
    finally:
        process.kill()
    if process.returncode:
        reason = " ".join(said.decode(errors="replace").replace("speedway: ", "").split())
        raise SetupError(reason[-600:] or f"`speedway backup` ended with status {process.returncode}.")
