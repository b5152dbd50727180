"""Hill Climb: roll one die, and be first to the top.

Its `Roll` and `Rolled` have the names of Quarter Mile's, and other fields.
"""

from dataclasses import dataclass, replace
from typing import Annotated, TypedDict

from engine.core import shapes
from engine.core.game import Game, Result
from engine.core.messages import TableEvent, TurnCommand
from engine.core.options import Option, options_of, whole
from engine.core.refused import Refused


class Options(TypedDict):
    top: Annotated[int, Option(12, whole(1, 100))]


class TableView(shapes.TableView):
    heights: dict[str, int]


@dataclass(frozen=True)
class Table:
    race: int
    top: int
    heights: dict[str, int]
    rolls: int = 0

    @property
    def winners(self):
        return tuple(seat for seat, height in self.heights.items() if height >= self.top)

    @property
    def to_act(self):
        return None if self.winners else list(self.heights)[self.rolls % len(self.heights)]


@dataclass(frozen=True)
class Roll(TurnCommand):
    boost: int = 0


@dataclass(frozen=True)
class LinedUp(TableEvent):
    race: int
    top: int
    seats: tuple[str, ...]


@dataclass(frozen=True)
class Rolled(TableEvent):
    climber: str
    metres: int


def roll(draft, command):
    if draft.seat != draft.table.to_act:
        raise Refused("not_your_turn", "It is not your turn.")
    draft.tell(Rolled(draft.seat, draft.draw("die").below(6) + 1 + command.boost))


def evolve(table, event):
    if isinstance(event, LinedUp):
        return Table(event.race, event.top, dict.fromkeys(event.seats, 0))
    height = table.heights[event.climber] + event.metres
    return replace(table, heights=table.heights | {event.climber: height}, rolls=table.rolls + 1)


def start(draft, starter):
    draft.tell(LinedUp(draft.room.race, draft.room.options["top"], draft.room.racers))


def view(room, table):
    return TableView(race=table.race, turn=room.turn, to_act=table.to_act, heights=table.heights)


GAME = Game(
    name="hill-climb",
    title="Hill Climb",
    options=options_of(Options),
    presets={"friends": {}, "family": {}, "pub": {}},
    check_options=lambda room: None,
    preview=lambda room: {},
    catalogue=dict,
    table_type=Table,
    events=(LinedUp, Rolled),
    rules={Roll: roll},
    start=start,
    leave=lambda draft, seat: None,
    call_off=lambda draft: None,
    evolve=evolve,
    view=view,
    to_act=lambda table: table.to_act,
    result=lambda table: Result(table.winners, True) if table.winners else None,
    scores=lambda table: table.heights,
    audit=lambda timeline, chance: (),
    forced_turn=lambda room: Roll(room.turn),
    can_force=lambda table: not table.winners,
    thinks_hard=False,
    rolls_dice=True,
    due=lambda room, table: (),
    choose=lambda room, wait, mind: Roll(room.turn),
    contenders=lambda room: None,
    shapes=shapes.Shapes(Options, TableView),
)
