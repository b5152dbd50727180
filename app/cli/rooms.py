"""`speedway rooms`, `export` and `import`."""

import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import Connection, Engine

from app.cli.flags import DATABASE, with_settings
from app.cli.words import STREAM, check_new_file, counted, report
from app.errors import SetupError
from app.rooms.codes import new_room_key, read_code
from app.rooms.room_file import MAX_BYTES, read_with_milestones, room_file
from app.settings import Settings
from app.store.backup import put_in_place, scratch_file
from app.store.damage import despite_damage
from app.store.housekeeping import delete_room, list_rooms, mark_deleted, tell_of_deletion
from app.store.milestones import save_milestones
from app.store.opening import existing_database, open_database
from app.store.transfer import add_room, one_moment, read_room

_SALVAGE = "`speedway backup --salvage` saves all that can be read."


@with_settings(*DATABASE)
def show(settings: Settings) -> None:
    """List the rooms, those last played first."""
    with existing_database(settings.database) as database, database.connect() as connection:
        rooms = list_rooms(connection)
    print("CODE    RECORDS  LAST PLAYED (UTC)")
    for code, records, last_at in rooms:
        played = time.strftime("%Y-%m-%d %H:%M", time.gmtime(last_at)) if records else "damaged"
        print(f"{code}  {records:7}  {played}")


@with_settings(*DATABASE)
def delete(settings: Settings, codes: Annotated[list[str], typer.Argument(help="Room codes.")]) -> None:
    """Delete rooms for good. Safe while serving: whoever is in them is told."""
    wanted = dict.fromkeys(map(_code, codes))
    with existing_database(settings.database) as database:
        if not _delete_all(database, wanted, delete_room):
            if not _delete_all(database, wanted, mark_deleted):
                raise SetupError(f"The database is too damaged for that. {_SALVAGE}")
            report("The database is damaged, so their records stay in it until a backup of it is restored.")
    report(f"Deleted {counted(len(wanted), 'room')}.")


def _delete_all(database: Engine, codes: Iterable[str], how: Callable[[Connection, str], bool]) -> bool:
    """All or none. False if damage was in the way."""
    with despite_damage(), database.begin() as connection:
        for code in codes:
            if not how(connection, code):
                raise SetupError(f"There is no room {code}. Nothing was deleted.")
        tell_of_deletion(connection)
        return True
    return False


@with_settings(*DATABASE)
def export_room(
    settings: Settings,
    code: Annotated[str, typer.Argument(help="The room's code.")],
    to: Annotated[Path, typer.Argument(help="A new file, or - for standard output.")] = STREAM,
    backup: Annotated[Path | None, typer.Option(help="Take the room from this backup.")] = None,
) -> None:
    """Write one room to a file, without the key to its future dice. Safe while serving."""
    code = _code(code)
    with existing_database(backup or settings.database) as database, one_moment(database) as connection:
        room = None
        with despite_damage():
            room = read_room(connection, code)
    if room is None:
        raise SetupError(f"Room {code} is damaged. {_SALVAGE}")
    if not room.records:
        raise SetupError(f"There is no room {code}. `speedway rooms list` shows those that there are.")
    text = room_file(room)
    if to == STREAM:
        print(text, end="", flush=True)
    else:
        check_new_file(to)
        with scratch_file(to.parent) as private:
            # It holds no key, so it may be as readable as the user's other files.
            file = private.with_suffix(".json")
            file.write_text(text, encoding="ascii")
            put_in_place(file, to)
    report(f"Exported room {code}, with {counted(len(room.records), 'record')}.")


@with_settings(*DATABASE)
def import_room(
    settings: Settings, file: Annotated[Path, typer.Argument(help="An export, or - for standard input.")]
) -> None:
    """Add an exported room. Its code and its seats stay the same. Safe while serving."""
    with sys.stdin.buffer if file == STREAM else file.open("rb") as opened:
        content = opened.read(MAX_BYTES + 1)
    key = new_room_key()
    room, milestones = read_with_milestones(content, key)
    code = room.records[0].room
    with (
        open_database(settings.data_dir, settings.database_url, alone=False) as database,
        database.begin() as connection,
    ):
        if not add_room(connection, key, room):
            raise SetupError(f"There is a room {code} here already. To replace it, delete it first.")
        if milestones:
            save_milestones(connection, milestones)
    report(f"Imported room {code}, with {counted(len(room.records) - 1, 'record')}.")


def _code(typed: str) -> str:
    if (code := read_code(typed)) is None:
        raise SetupError(f"“{typed}” is not a room code, which has six letters.")
    return code
