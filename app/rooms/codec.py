"""The engine's events and commands, to and from JSON."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from engine.core.messages import Command, Event, Plain
from engine.core.refused import Refused
from engine.room.vocabulary import COMMANDS, COMMANDS_IN, EVENTS, EVENTS_IN

encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode


def decode(text: bytes | str) -> Any:
    """Strict JSON: no NaN and no lone surrogate, neither of which could be stored."""
    try:
        return _decode(text)
    except (ValueError, RecursionError) as error:
        raise Refused("bad_json", f"That is not valid JSON: {error}.") from error


def encode_events(events: Iterable[Event]) -> bytes:
    return encode([{"type": event.type, **vars(event)} for event in events])


class UnknownEvent(ValueError):
    """Well formed, but of a kind that this version does not know: most likely a newer one's."""


def read_event(plain: Plain, game: str = "") -> Event:
    """`game` is the one on the table. Raises `ValueError` for what is no event of this version."""
    known = EVENTS_IN.get(game, EVENTS)
    name = plain.get("type") if isinstance(plain, dict) else None
    if not isinstance(name, str) or name not in known:
        kind = UnknownEvent if isinstance(name, str) else ValueError
        raise kind(f"there is no event of the type {name!r:.40}")
    try:
        return msgspec.convert(plain, known[name])
    except msgspec.ValidationError as error:
        if str(error).startswith("Invalid enum value"):
            raise UnknownEvent(str(error)) from error
        raise


def decode_events(text: bytes | str, game: str = "") -> list[Event]:
    return [read_event(plain, game) for plain in msgspec.json.decode(text, type=list[Plain])]


def command_type(plain: Mapping[str, Any], game: str = "") -> type[Command]:
    """Another game's command is found too, so that the rules can say where it does not belong."""
    name = plain.get("do")
    if not isinstance(name, str):
        raise Refused("bad_command", "A command says what to do in the field “do”.")
    if not (kind := COMMANDS_IN.get(game, COMMANDS).get(name) or COMMANDS.get(name)):
        raise Refused("unknown_command", f"There is no command called “{name[:40]}”.")
    return kind


def read_command(plain: Mapping[str, Any], game: str = "") -> Command:
    return read_as(command_type(plain, game), plain)


def read_as(kind: type[Command], plain: Mapping[str, Any]) -> Command:
    try:
        return msgspec.convert(plain, kind)
    except msgspec.ValidationError as error:
        raise Refused("bad_command", f"That “{kind.do}” cannot be read: {error}.") from error


def command_id(plain: Mapping[str, Any]) -> str | None:
    """The command's id, if it has a well-formed one."""
    given = plain.get("id")
    is_id = isinstance(given, str) and 0 < len(given) <= 64 and given.isascii() and given.isprintable()
    return given if is_id else None
