"""Every command and event, by name."""

from collections.abc import Mapping

from engine.core.messages import Command, Event, Sender, TurnCommand
from engine.games import GAMES
from engine.room import commands, events
from engine.room.decide import ROOM_RULES

EVENTS: Mapping[str, type[Event]] = {
    event.type: event for event in (*events.EVENTS, *(e for game in GAMES.values() for e in game.events))
}

COMMANDS: Mapping[str, type[Command]] = {
    command.do: command
    for command in (*ROOM_RULES, *(c for game in GAMES.values() for c in game.rules))
    if command.sender is not Sender.SERVER
}
"""Those that a client may send."""

FINISHES_A_RACE = (
    TurnCommand,
    commands.Finish,
    commands.Leave,
    commands.Kick,
    commands.Back,
    commands.StandIn,
)
"""What a room takes however long its log is. Without the rest, every race still ends."""
