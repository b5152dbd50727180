"""A field as a small text file, which people may open, edit and save again in any editor."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.core.text import normalized
from engine.loop_race.field import Field
from engine.loop_race.options import OPTIONS
from engine.loop_race.setup import plan, problem

HEADING = "Schmorter Speedway field"
MAX_BYTES = 64 * 1024

_MOST_LINES = 1000
_LONGEST_LINE = 200
_SETTINGS = ("rows", "lanes", "laps", "direction")
_NUMBER = r"-?[0-9]{1,9}"
_BLOCK = re.compile(rf"row ?({_NUMBER}) ?,? ?lane ?({_NUMBER}) ?,? ?([a-z]*)")
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    *((mark, "utf-32") for mark in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    *((mark, "utf-16") for mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
)
_OTHER_FILES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\x1f\x8b": "a compressed archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
    b"{": "JSON (a room's log, perhaps)",
    b"<": "a web page or a drawing",
}


def write_field(field: Field) -> str:
    settings = (f"{name}: {getattr(field, name)}" for name in _SETTINGS)
    blocks = (f"block: row {block.row}, lane {block.lane}, {block.kind}" for block in field.blocks)
    return "\n".join((HEADING, *settings, *blocks, ""))


def read_field(data: bytes) -> Plain:
    """The options that a file holds. Refuses with `bad_file` and the cause."""
    lines = _lines(_text(data))
    if (first := next(lines, None)) is None:
        raise _bad("That file is empty.")
    if first[1] != HEADING.lower():
        raise _bad(f"That is not a field file: its first line should be “{HEADING}”.")
    found: Plain = {"blocks": []}
    for number, line in lines:
        try:
            _read_line(line, found)
        except Refused as refused:
            raise _bad(f"Line {number}: {refused.message}") from None
    for name in ("rows", "lanes"):
        if name not in found:
            raise _bad(f"That file does not say how many {name} the field has. Is it cut short?")
    defaults = {name: option.default for name, option in OPTIONS.items()}
    # Two cars have the smallest grid. The room checks again, for the players that it has.
    if notice := problem(plan(defaults | found | {"cars_per_player": 1}, ())):
        raise _bad(notice.message)
    return {name: defaults[name] for name in _SETTINGS} | found


def _bad(message: str) -> Refused:
    return Refused("bad_file", message)


def _text(data: bytes) -> str:
    for start, kind in _OTHER_FILES.items():
        if data.startswith(start):
            raise _bad(f"That file is {kind}. A field file is plain text, as “Save” writes it.")
    if len(data) > MAX_BYTES:
        raise _bad(f"That file is over {MAX_BYTES // 1024} KiB, far more than any field needs.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    # All that counts is ASCII, so a comment in some older encoding does no harm.
    text = data.decode(encoding, errors="replace")
    if "\0" in text:
        raise _bad("That file is not text. A field file is plain text, as “Save” writes it.")
    return text


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that say something, by number. Each is tidied only once all before it were right."""
    said = [
        (number, line)
        for number, raw in enumerate(text.splitlines(), 1)
        if raw and (line := raw.partition("#")[0].strip())
    ]
    for count, (number, line) in enumerate(said):
        if count == _MOST_LINES:
            raise _bad("That file has more lines than any field needs.")
        if len(line := " ".join(line.split())) > _LONGEST_LINE:
            # Nothing so long is right, and its start is enough to say why.
            line = f"{line[:_LONGEST_LINE]}…"
        if tidied := _tidy(line):
            yield number, tidied


def _tidy(line: str) -> str:
    """Drops letter case, invisible characters and stray spaces."""
    words = normalized("NFKC", line).lower().split()
    visible = "".join(c for c in " ".join(words) if unicodedata.category(c) not in ("Cc", "Cf"))
    return visible.strip()


def _read_line(line: str, found: Plain) -> None:
    name, colon, text = (part.strip() for part in line.partition(":"))
    if not colon or name not in (*_SETTINGS, "block"):
        raise _bad(f"“{line[:40]}” should start with {', '.join(_SETTINGS)} or block, and a colon.")
    if name == "block":
        if not (match := _BLOCK.fullmatch(text)):
            raise _bad("A block is written as “block: row 12, lane 1, still”.")
        block = {"row": int(match[1]), "lane": int(match[2]), "kind": match[3] or "still"}
        found["blocks"] += OPTIONS["blocks"].read(name, [block])
    elif name in found:
        raise _bad(f"“{name}” is given twice.")
    else:
        value: Any = int(text) if re.fullmatch(_NUMBER, text) else text
        found[name] = OPTIONS[name].read(name, value)
