"""What people type, made safe to show beside other text."""

import unicodedata

# These reorder whatever follows them on the line.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Classed as letters or symbols, yet they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def tidy(text: str) -> str:
    """One line with no control characters; empty if nothing in it would show."""
    line = " ".join(text.split())
    kept = "".join(
        character
        for character in line
        if character not in _DIRECTION_CONTROLS and unicodedata.category(character) not in ("Cc", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(kept.split())) if any(map(shows, kept)) else ""


def shows(character: str) -> bool:
    """Whether a character takes up room of its own and leaves ink there."""
    category = unicodedata.category(character)
    # An unassigned code point is most likely an emoji newer than this Python.
    return (category[0] in "LNPS" or category == "Cn") and character not in _BLANKS
