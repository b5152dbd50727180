"""Commands and events, by name. A name belongs to its game, so two games may each have a `roll`."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from engine.club import events as club_events
from engine.core.messages import Command, Event, Sender, TurnCommand
from engine.games import GAMES
from engine.room import commands, events
from engine.room.decide import ROOM_RULES

_Kind = TypeVar("_Kind")


def _sendable(kinds: Iterable[type[Command]]) -> dict[str, type[Command]]:
    return {kind.do: kind for kind in kinds if kind.sender is not Sender.SERVER}


def _with_the_rooms(shared: Mapping[str, _Kind], own: Mapping[str, _Kind]) -> dict[str, _Kind]:
    if taken := sorted(shared.keys() & own.keys()):
        raise ValueError(f"A game cannot use a name that every room has: {', '.join(taken)}.")
    return {**shared, **own}


def _merged(by_game: Mapping[str, Mapping[str, _Kind]]) -> dict[str, _Kind]:
    merged: dict[str, _Kind] = {}
    for names in by_game.values():
        merged |= {name: kind for name, kind in names.items() if name not in merged}
    return merged


ROOM_EVENTS: Mapping[str, type[Event]] = {kind.type: kind for kind in (*events.EVENTS, *club_events.EVENTS)}
ROOM_COMMANDS: Mapping[str, type[Command]] = _sendable(ROOM_RULES)

EVENTS_IN: Mapping[str, Mapping[str, type[Event]]] = {
    name: _with_the_rooms(ROOM_EVENTS, {kind.type: kind for kind in game.events})
    for name, game in GAMES.items()
}
"""By game: all that can happen while it is on the table."""

COMMANDS_IN: Mapping[str, Mapping[str, type[Command]]] = {
    name: _with_the_rooms(ROOM_COMMANDS, _sendable(game.rules)) for name, game in GAMES.items()
}
"""By game: all that a client may send while it is on the table."""

# For where no game is known. A name that several games use means the first one's.
EVENTS: Mapping[str, type[Event]] = _merged(EVENTS_IN)
COMMANDS: Mapping[str, type[Command]] = _merged(COMMANDS_IN)

FINISHES_A_RACE = (
    TurnCommand,
    commands.Finish,
    commands.Leave,
    commands.Kick,
    commands.Back,
    commands.StandIn,
    commands.CloseBets,
    commands.AnswerTakeback,
    commands.LapseTakeback,
)
"""What a room takes however long its log is. Without the rest, every race still ends."""
