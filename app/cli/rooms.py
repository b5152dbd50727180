"""`speedway rooms`, `export` and `import`."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from app.cli.flags import DATABASE, with_settings
from app.cli.words import STREAM, counted, report
from app.errors import SetupError
from app.rooms.codes import new_room_key, read_code
from app.rooms.room_file import MAX_BYTES, read_room_file, room_file
from app.settings import Settings
from app.store.housekeeping import delete_room, list_rooms
from app.store.opening import existing_database, open_database
from app.store.transfer import add_room, one_moment, read_room


@with_settings(*DATABASE)
def show(settings: Settings) -> None:
    """List the rooms, those last played first."""
    with existing_database(settings.database) as database, database.connect() as connection:
        rooms = list_rooms(connection)
    print("CODE    RECORDS  LAST PLAYED (UTC)")
    for code, records, last_at in rooms:
        print(f"{code}  {records:7}  {time.strftime('%Y-%m-%d %H:%M', time.gmtime(last_at))}")


@with_settings(*DATABASE)
def delete(settings: Settings, codes: Annotated[list[str], typer.Argument(help="Room codes.")]) -> None:
    """Delete rooms for good. On SQLite, stop the server first."""
    wanted = dict.fromkeys(map(_code, codes))
    with (
        existing_database(settings.database),
        open_database(settings.data_dir, settings.database_url, alone=True) as database,
        database.begin() as connection,
    ):
        for code in wanted:
            if not delete_room(connection, code):
                raise SetupError(f"There is no room {code}. Nothing was deleted.")
    report(f"Deleted {counted(len(wanted), 'room')}.")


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
        room = read_room(connection, code)
    if not room.records:
        raise SetupError(f"There is no room {code}. `speedway rooms list` shows those that there are.")
    text = room_file(room)
    if to == STREAM:
        print(text, end="", flush=True)
    else:
        with to.open("x", encoding="ascii") as file:
            file.write(text)
    report(f"Exported room {code}, with {counted(len(room.records), 'record')}.")


@with_settings(*DATABASE)
def import_room(
    settings: Settings, file: Annotated[Path, typer.Argument(help="An export, or - for standard input.")]
) -> None:
    """Add an exported room. Its code and its seats stay the same. Safe while serving."""
    with sys.stdin.buffer if file == STREAM else file.open("rb") as opened:
        content = opened.read(MAX_BYTES + 1)
    key = new_room_key()
    room = read_room_file(content, key)
    code = room.records[0].room
    with (
        open_database(settings.data_dir, settings.database_url, alone=False) as database,
        database.begin() as connection,
    ):
        if not add_room(connection, key, room):
            raise SetupError(f"There is a room {code} here already. To replace it, delete it first.")
    report(f"Imported room {code}, with {counted(len(room.records) - 1, 'record')}.")


def _code(typed: str) -> str:
    if (code := read_code(typed)) is None:
        raise SetupError(f"“{typed}” is not a room code, which has six letters.")
    return code
