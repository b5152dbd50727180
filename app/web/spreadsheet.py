"""Rows as a CSV file that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from urllib.parse import quote

from fastapi import Response

# Where a comma is the decimal mark, Excel splits a file that is double-clicked at semicolons.
_SEMICOLON_LANGUAGES = {"de", "es", "fr", "pt"}

_MONTH = (
    r"(jan|ene|feb|f[eé]v|m[aä]r|a[bpv]r|ma[iy]|ju[nil]|a[uo][gû]|ago|se[pt]|o[cku]t|nov|d[eéi][cz])[^\W\d]*+"
)
# A formula, a number, a date or a truth value. Quotes do not stop a spreadsheet from reading these as such.
_NOT_TEXT = re.compile(
    rf"""[\s=+\-@＝＋－＠−'\#] | (?=.*\d) (\d|\W|e|[ap]m?|{_MONTH})+$
    | (true|false|wahr|falsch|vrai|faux|verdade(i?)ro|falso)$""",
    re.IGNORECASE | re.VERBOSE,
)


def as_text(text: str) -> str:
    """With the apostrophe that spreadsheets use to say "this is text", where it would be taken for more."""
    return f"'{text}" if _NOT_TEXT.match(text) else text


def _attachment(plain_name: str, title: str | None) -> str:
    """Only letters and digits of the title go into the file's name."""
    words = "-".join(re.findall(r"[^\W_]+", title or ""))
    fuller = f"; filename*=UTF-8''{quote(f'{words}-{plain_name}')}" if words else ""
    return f'attachment; filename="{plain_name}"{fuller}'


def csv_download(
    rows: Iterable[Sequence[str | int]], language: str, plain_name: str, title: str | None
) -> Response:
    """Put users' text in the first column: its quotes then hold whichever separator the reader expects."""
    out = io.StringIO()
    separator = ";" if language.partition("-")[0] in _SEMICOLON_LANGUAGES else ","
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    headers = {"Content-Disposition": _attachment(plain_name, title), "Cache-Control": "no-store"}
    # Without the byte order mark, Excel reads the file in the computer's own code page.
    return Response(out.getvalue().encode("utf-8-sig"), headers=headers, media_type="text/csv")
