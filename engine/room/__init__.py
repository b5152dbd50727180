"""The room: seats, host, options and chat round whichever game is on the table."""

from engine.room.decide import Outcome, decide, open_room
from engine.room.due import choose, due
from engine.room.evolve import apply
from engine.room.view import view

__all__ = ["Outcome", "apply", "choose", "decide", "due", "open_room", "view"]
