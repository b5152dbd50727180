"""How long names and chat lines may be, counted as a person counts characters."""

import regex

from engine.core.refused import Refused

_GRAPHEME = regex.compile(r"\X")


def _check(text: str, characters: int, size: int, code: str, what: str) -> None:
    if len(text.encode()) > size or len(_GRAPHEME.findall(text.strip())) > characters:
        raise Refused(code, f"That {what} is too long. Keep it to {characters} characters.")


def check_name(name: str) -> None:
    _check(name, 24, 256, "bad_name", "name")


def check_chat(line: str) -> None:
    _check(line, 500, 4096, "bad_text", "line")
