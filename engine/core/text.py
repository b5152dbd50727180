"""What people type, made safe to show beside other text."""

import unicodedata
from typing import Literal

from engine.core.refused import Refused

MAX_TEXT = 4096
"""Code points in any one text."""
_MOST_IN_A_STACK = 64

# These reorder whatever follows them on the line.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Classed as letters or symbols, yet they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def tidy(text: str) -> str:
    """One line with no control characters; empty if nothing in it would show."""
    _check_length(text)
    line = " ".join(text.split())
    kept = "".join(
        character
        for character in line
        if character not in _DIRECTION_CONTROLS and unicodedata.category(character) not in ("Cc", "Cs")
    )
    return normalized("NFC", " ".join(kept.split())) if any(map(shows, kept)) else ""


def normalized(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Sorting a stack of accents takes the square of its height, so one taller than any script's is cut."""
    _check_length(text)
    if text.isascii():
        return text
    kept, height = [], 0
    for character in text:
        # A few letters turn into accents on the way.
        height = height + 1 if unicodedata.combining(unicodedata.normalize("NFKD", character)[0]) else 0
        if height <= _MOST_IN_A_STACK:
            kept.append(character)
    return unicodedata.normalize(form, "".join(kept))


def _check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Refused("bad_text", "That text is far too long.", "text_far_too_long")


def shows(character: str) -> bool:
    """Whether a character takes up room of its own and leaves ink there."""
    category = unicodedata.category(character)
    # An unassigned code point is most likely an emoji newer than this Python.
    return (category[0] in "LNPS" or category == "Cn") and character not in _BLANKS
