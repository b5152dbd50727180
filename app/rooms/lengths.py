"""How long names and chat lines may be, counted as a person counts characters."""

import regex

from engine.core.refused import Refused

_GRAPHEME = regex.compile(r"\X")


def _too_long(text: str, characters: int, size: int) -> bool:
    return len(text.encode()) > size or len(_GRAPHEME.findall(text.strip())) > characters


def check_name(name: str) -> None:
    if _too_long(name, most := 24, 256):
        message = f"That name is too long. Keep it to {most} characters."
        raise Refused("bad_name", message, "name_too_long", most=most)


def check_club_name(name: str) -> None:
    if _too_long(name, most := 40, 512):
        message = f"That name is too long. Keep it to {most} characters."
        raise Refused("bad_name", message, "name_too_long", most=most)


def check_chat(line: str) -> None:
    if _too_long(line, most := 500, 4096):
        message = f"That line is too long. Keep it to {most} characters."
        raise Refused("bad_text", message, "line_too_long", most=most)
