"""The record that one command is writing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from engine.core.chance import Chance, Stream, race_secret
from engine.core.messages import Event, SeatId
from engine.core.refused import Refused
from engine.core.state import Room, Table


def no_race() -> Refused:
    return Refused("no_race", "No race is under way. The host starts one.")


@dataclass
class Draft(Generic[Table]):
    """The events so far, and the room as they leave it.

    A rule reads the room, tells what happens, and reads on. If it refuses, the draft is thrown away.
    """

    room: Room[Table]
    seat: SeatId
    """The sender; empty when the server acts for nobody."""
    room_key: bytes
    evolve: Callable[[Room[Table], Event], Room[Table]]
    connected: frozenset[SeatId] = frozenset()
    events: list[Event] = field(default_factory=list)

    def tell(self, event: Event) -> None:
        self.events.append(event)
        self.room = self.evolve(self.room, event)

    @property
    def table(self) -> Table:
        if self.room.table is None:
            raise no_race()
        return self.room.table

    @property
    def secret(self) -> str:
        """The secret of the race under way, or else of the next one."""
        return race_secret(self.room_key, self.room.race)

    def draw(self, purpose: str) -> Stream:
        """This turn's draws for one purpose. Asking twice starts the same draws again."""
        # The recipe counts turns taken, which an undo is not.
        return Chance(self.secret, self.room.salt).stream(purpose, self.room.turn - self.room.turns_undone)
