"""What happens next if no person does anything."""

from typing import Any

from engine.core.game import Due, Mind
from engine.core.messages import Command
from engine.core.state import Room
from engine.games import GAMES
from engine.room import betting, commands, programme, takeback


def due(room: Room[Any]) -> list[Due]:
    if room.paused:
        return []
    if not room.racers:
        return programme.due(room)
    if room.takeback:
        return [takeback.countdown(room.takeback)]
    game = GAMES[room.game]
    waits = list(game.due(room, room.table))
    if room.books and betting.is_open(room):
        waits.append(betting.countdown(room))
    elif game.can_force(room.table) and (seat := room.seat(game.to_act(room.table))):
        cue, pace, clock = str(room.turn), room.options["pace"], room.options["clock"]
        if level := seat.driver:
            waits.append(Due("bot", seat.id, pace, cue, heavy=game.thinks_hard and level == "hard"))
        elif seat.auto_roll:
            waits.append(Due("auto_roll", seat.id, pace, cue))
        elif clock:
            waits.append(Due("clock", seat.id, clock, cue, shown=True))
    return waits


def choose(room: Room[Any], wait: Due, mind: Mind) -> Command | None:
    """The command for a wait that has run out; None if its bot would rather do nothing."""
    if wait.kind == programme.NEXT_RACE:
        return commands.StartNext()
    if wait.kind == takeback.WAIT:
        return commands.LapseTakeback()
    if wait.kind == betting.WAIT:
        return commands.CloseBets()
    game = GAMES[room.game]
    return game.forced_turn(room) if wait.kind in ("clock", "auto_roll") else game.choose(room, wait, mind)
