"""Undoing a mistyped roll."""

from typing import Any

from engine.core.draft import Draft
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import commands, evening, events
from engine.room.options import ANY_TIME
from engine.room.shapes import UndoOutlook


def undo_roll(draft: Draft[Any], command: commands.UndoRoll) -> None:
    if command.turn is None:
        evening.undo_roll(draft, command)
        return
    room, undoing = draft.room, GAMES[draft.room.game].undoing
    if reason := _obstacle(room):
        raise Refused("nothing_to_undo", reason)
    if command.also is not None and command.also != len(undoing.also(room.table)):
        raise Refused("undo_changed", "Something has just changed hands, which would go too. Look again.")
    draft.tell(events.RollUndone(room.checkpoints[-1].seq, command.turn))
    if not room.racing:
        # The race is sealed again, with the new key's secret if the room has moved since.
        evening.commit(draft)
    undoing.tidy(draft)


def _obstacle(room: Room[Any]) -> str | None:
    if not room.checkpoints or room.checkpoints[-1].seat:
        if room.phase == "finished":
            return "The evening is over, and its results are final."
        return "There is nothing to undo: Undo takes back rolls of real dice, as far as the deal."
    if room.racing:
        return None
    last = room.checkpoints[-1]
    rules = GAMES[room.game].options.keys() - ANY_TIME
    # Betting would open on a race whose winner everyone has seen.
    has_new_betting = room.options["bet_time"] and not last.options["bet_time"]
    if has_new_betting or any(room.options[name] != last.options[name] for name in rules):
        return "The options have changed since that race. Put them back as they were to undo its last roll."
    return None


def outlook(room: Room[Any]) -> UndoOutlook | None:
    """For the view. None if no roll can be undone."""
    return None if _obstacle(room) else {"also": GAMES[room.game].undoing.also(room.table)}
