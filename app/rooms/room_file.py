"""One room as a file, to carry to another server. A file that comes in is trusted in nothing."""

import json
import time
from typing import Annotated, Any

import msgspec
from msgspec import Meta

from app.rooms.codec import decode, encode
from app.rooms.history import LOG_FORMAT
from app.rooms.journal import make_record
from app.rooms.ledger import damaged
from app.rooms.rehearsal import rehearse_with_milestones
from app.rooms.stands_codec import rehearse_stands
from app.store.milestones import Milestone
from app.store.picks import Pick
from app.store.records import Record
from app.store.stands import StandsPart
from app.store.transfer import WholeRoom
from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.room import decide
from engine.room.commands import Recommit

FORMAT, VERSION = "schmorter-speedway-room", 1
MAX_BYTES = 1024 * 2**20
"""Twice the export of a club with a million records."""

_Digest = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}\Z")]
_Text = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{1,256}\Z")]


class _Record(msgspec.Struct):
    seq: int
    at: Annotated[float, Meta(ge=0)]
    seat: Annotated[str, Meta(pattern=r"^[0-9a-z]{0,16}\Z")]
    command_id: Annotated[str, Meta(pattern=r"^[ -~]{1,64}\Z")] | None
    token_digest: _Digest | None
    events: msgspec.Raw
    """Read a record at a time, since years of them as objects would fill the memory."""


class _Pick(msgspec.Struct):
    race: Annotated[int, Meta(ge=1, lt=2**31)]
    fan_digest: _Digest
    name: _Text
    game: _Text
    pick: _Text


class _StandsPart(msgspec.Struct):
    id: Annotated[str, Meta(pattern=r"^(tote|f[1-9][0-9]{0,8})\Z")]
    version: Annotated[int, Meta(ge=1, lt=2**30)]
    state: Annotated[str, Meta(max_length=2**20)]


class _Head(msgspec.Struct):
    format: Any = None
    version: Any = None


class _File(msgspec.Struct):
    code: Annotated[str, Meta(pattern=r"^[A-Z]{6}\Z")]
    records: Annotated[list[_Record], Meta(min_length=1)]
    picks: list[_Pick] = []
    stands: list[_StandsPart] = []


def room_file(room: WholeRoom) -> str:
    """ASCII, which no shell or editor will mangle, with a record a line."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "code": room.records[0].room})
    carried = room._asdict() | {name: rows for name, rows in vars(room).items() if rows}
    tables = {name: ",\n".join(map(_line, rows)) for name, rows in carried.items()}
    return ",\n".join([head[:-1], *(f'"{name}": [\n{lines}\n]' for name, lines in tables.items())]) + "}\n"


def _line(row: Record | Pick | StandsPart) -> str:
    fields = {name: value for name, value in row._asdict().items() if name != "room"}
    if isinstance(row, Record):
        fields["events"] = _events(row)
    return json.dumps(fields, separators=(",", ":"))


def _events(record: Record) -> Any:
    try:
        return decode(record.events)
    except Refused:
        raise damaged(record.room, record.seq, "cannot be read") from None


def read_room_file(content: bytes, key: bytes) -> WholeRoom:
    """The room, with one more record, which commits it to the dice of its new `key`."""
    return read_with_milestones(content, key)[0]


def read_with_milestones(content: bytes, key: bytes) -> tuple[WholeRoom, list[Milestone]]:
    try:
        file = _parse(content)
        records = [_record(file.code, entry) for entry in file.records]
        picks = {(p.race, p.fan_digest): Pick(file.code, *msgspec.structs.astuple(p)) for p in file.picks}
        room, milestones = rehearse_with_milestones(records)
        recommitted = decide(room, "", Recommit(), key)
        stands = {part.id: StandsPart(file.code, *msgspec.structs.astuple(part)) for part in file.stands}
        rehearse_stands(stands.values(), recommitted.room)
    except ValueError as error:
        raise Refused(
            "bad_file", f"That file cannot be imported: {str(error).rstrip('.')}.", "bad_export"
        ) from error
    whole = WholeRoom([*records, make_record(recommitted)], list(picks.values()), list(stands.values()))
    return whole, milestones


def _record(code: str, entry: _Record) -> Record:
    try:
        events = encode(msgspec.json.decode(entry.events, type=list[Plain])).decode()
    except (ValueError, RecursionError) as error:
        raise ValueError(f"record {entry.seq} is wrong: {error!s:.200}") from error
    # A time in the future would keep the room's bots playing with nobody there.
    at = min(entry.at, time.time())
    return Record(code, entry.seq, at, entry.seat, entry.command_id, entry.token_digest, events)


def _parse(content: bytes) -> _File:
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 2**20} MiB")
    if content.startswith(b"SQLite format"):
        raise ValueError("it is a backup, for `speedway restore` or `speedway export --backup`")
    text = _text(content)
    kind, version = msgspec.structs.astuple(_head(text))
    if kind == LOG_FORMAT["format"]:
        raise ValueError("it is a log from a room's page, which holds no seats. Use `speedway export`")
    if kind != FORMAT:
        raise ValueError("it was not written by `speedway export`")
    if version != VERSION:
        raise ValueError(f"it is of version {version!r:.20}, and this program reads version {VERSION}")
    return msgspec.json.decode(text, type=_File)


def _text(content: bytes) -> str:
    try:
        # Windows adds a byte-order mark, and PowerShell's `>` writes UTF-16.
        text = content.decode(json.detect_encoding(content))
    except UnicodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _head(text: str) -> _Head:
    try:
        whole = msgspec.json.decode(text, type=msgspec.Raw)
        return msgspec.json.decode(whole, type=_Head) if text.lstrip().startswith("{") else _Head()
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is not JSON, or it was cut short ({error})") from error
