"""A field as a small text file, which people may open, edit and save again in any editor."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from typing import get_args

from engine.core.messages import Plain
from engine.core.refused import Refused
from engine.core.text import normalized
from engine.loop_race.field import LANES, LAPS, ROWS, Direction, Field, Kind
from engine.loop_race.options import OPTIONS
from engine.loop_race.setup import plan, problem

HEADING = "Schmorter Speedway field"
MAX_BYTES = 64 * 1024

_MOST_LINES = 1000
_LONGEST_LINE = 200
_SETTINGS = ("rows", "lanes", "laps", "direction")
_SIZES = {"rows": ROWS, "lanes": LANES, "laps": LAPS}
_NUMBER = r"-?[0-9]{1,9}"
_BLOCK = re.compile(rf"row ?({_NUMBER}) ?,? ?lane ?({_NUMBER}) ?,? ?([a-z]*)")
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_MARKS = (
    *((mark, "utf-32") for mark in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    *((mark, "utf-16") for mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
)
_OTHER_FILES = {
    b"%PDF": ("pdf", "a PDF"),
    b"PK\x03\x04": ("zip", "a zip archive or an office document"),
    b"\x1f\x8b": ("gzip", "a compressed archive"),
    b"\x89PNG": ("picture", "a picture"),
    b"\xff\xd8\xff": ("picture", "a picture"),
    b"{\\rtf": ("rtf", "rich text"),
    b"{": ("json", "JSON (a room's log, perhaps)"),
    b"<": ("markup", "a web page or a drawing"),
}


def write_field(field: Field) -> str:
    settings = (f"{name}: {getattr(field, name)}" for name in _SETTINGS)
    blocks = (f"block: row {block.row}, lane {block.lane}, {block.kind}" for block in field.blocks)
    return "\n".join((HEADING, *settings, *blocks, ""))


def read_field(data: bytes) -> Plain:
    """The options that a file holds. Refuses with `bad_file` and the cause."""
    lines = _lines(_text(data))
    if (first := next(lines, None)) is None:
        raise Refused("bad_file", "That file is empty.", "field-empty")
    if first[1] != HEADING.lower():
        message = f"That is not a field file: its first line should be “{HEADING}”."
        raise Refused("bad_file", message, "field-heading", heading=HEADING)
    found: Plain = {"blocks": []}
    for number, line in lines:
        _read_line(number, line, found)
    if "rows" not in found:
        message = "That file does not say how many rows the field has. Is it cut short?"
        raise Refused("bad_file", message, "field-no-rows")
    if "lanes" not in found:
        message = "That file does not say how many lanes the field has. Is it cut short?"
        raise Refused("bad_file", message, "field-no-lanes")
    defaults = {name: option.default for name, option in OPTIONS.items()}
    # Two cars have the smallest grid. The room checks again, for the players that it has.
    if notice := problem(plan(defaults | found | {"cars_per_player": 1}, ())):
        raise notice.refusal("bad_file")
    return {name: defaults[name] for name in _SETTINGS} | found


def _other_file(kind: str, called: str) -> Refused:
    message = f"That file is {called}. A field file is plain text, as “Save” writes it."
    return Refused("bad_file", message, "field-other", kind=kind)


def _text(data: bytes) -> str:
    for start, other in _OTHER_FILES.items():
        if data.startswith(start):
            raise _other_file(*other)
    if len(data) > MAX_BYTES:
        kib = MAX_BYTES // 1024
        message = f"That file is over {kib} KiB, far more than any field needs."
        raise Refused("bad_file", message, "field-large", kib=kib)
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:2].count(0) == 1:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    # All that counts is ASCII, so a comment in some older encoding does no harm.
    text = data.decode(encoding, errors="replace")
    if "\0" in text:
        raise _other_file("binary", "not text")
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
            raise Refused("bad_file", "That file has more lines than any field needs.", "field-long")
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


def _read_line(number: int, line: str, found: Plain) -> None:
    name, colon, text = (part.strip() for part in line.partition(":"))
    if not colon or name not in (*_SETTINGS, "block"):
        start, names = line[:40], ", ".join(_SETTINGS)
        message = f"Line {number}: “{start}” should start with {names} or block, and a colon."
        raise Refused("bad_file", message, "field-line", line=number, text=start, names=names)
    if name == "block":
        found["blocks"].append(_block(number, text))
    elif name in found:
        message = f"Line {number}: “{name}” is given twice."
        raise Refused("bad_file", message, "field-twice", line=number, name=name)
    elif name == "direction":
        found[name] = _choice(number, name, text, get_args(Direction))
    else:
        found[name] = _whole(number, name, text, _SIZES[name])


def _block(number: int, text: str) -> Plain:
    if not (match := _BLOCK.fullmatch(text)):
        example = "block: row 12, lane 1, still"
        message = f"Line {number}: A block is written as “{example}”."
        raise Refused("bad_file", message, "field-block", line=number, example=example)
    return {
        "row": _whole(number, "block.row", match[1], range(ROWS[-1])),
        "lane": _whole(number, "block.lane", match[2], range(LANES[-1])),
        "kind": _choice(number, "block.kind", match[3] or "still", get_args(Kind)),
    }


def _whole(number: int, name: str, text: str, allowed: range) -> int:
    if not re.fullmatch(_NUMBER, text) or int(text) not in allowed:
        low, high = allowed[0], allowed[-1]
        message = f"Line {number}: The option “{name}” must be a whole number from {low} to {high}."
        raise Refused("bad_file", message, "field-number", line=number, name=name, low=low, high=high)
    return int(text)


def _choice(number: int, name: str, text: str, allowed: tuple[str, ...]) -> str:
    if text not in allowed:
        choices = ", ".join(allowed)
        message = f"Line {number}: The option “{name}” must be one of {choices}."
        raise Refused("bad_file", message, "field-choice", line=number, name=name, choices=choices)
    return text
