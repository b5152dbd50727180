"""What happens in a Loop Race."""

from dataclasses import dataclass
from typing import Literal

from engine.core.messages import SeatId, TableEvent
from engine.loop_race.field import Block, Field
from engine.loop_race.table import Car, CarId, Standing, Team


@dataclass(frozen=True)
class GridDrawn(TableEvent):
    """A race begins."""

    race: int
    field: Field
    cars: tuple[Car, ...]
    teams: tuple[Team, ...]
    drawn: tuple[CarId, ...]
    """The ids of `cars`, shuffled."""
    order: tuple[CarId, ...]
    """In which they are placed: the draw, unless the last finishers go first."""
    last_first: bool
    in_teams: tuple[SeatId, ...] = ()
    """Who races for a team that the host named. It tells a named team of one from a lone player."""


@dataclass(frozen=True)
class CarPlaced(TableEvent):
    car: CarId
    seat: SeatId
    distance: int
    lane: int


@dataclass(frozen=True)
class RoundBegan(TableEvent):
    round: int
    order: tuple[CarId, ...]


@dataclass(frozen=True)
class CarMoved(TableEvent):
    car: CarId
    seat: SeatId
    path: str
    distance: int
    lane: int
    passed: tuple[CarId, ...]
    """The cars that were in a row ahead of it, and are now in one behind."""
    held_back: int = 0
    """How many rows further it could have gone."""


@dataclass(frozen=True)
class CarRestarted(TableEvent):
    car: CarId
    seat: SeatId
    distance: int
    lane: int
    lost: int
    """In rows."""
    boxed_by: tuple[CarId, ...]


@dataclass(frozen=True)
class LapCompleted(TableEvent):
    car: CarId
    seat: SeatId
    laps_done: int


@dataclass(frozen=True)
class CarFinished(TableEvent):
    car: CarId
    seat: SeatId
    place: int
    points: int
    how: Literal["line", "last", "time"]
    """It crossed the line, was the only car left, or was placed by rank when the race was stopped."""


@dataclass(frozen=True)
class BlocksStepped(TableEvent):
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class LoopRaceScored(TableEvent):
    standings: tuple[Standing, ...]


@dataclass(frozen=True)
class LoopRaceCalledOff(TableEvent):
    pass


EVENTS: tuple[type[TableEvent], ...] = (
    *(GridDrawn, CarPlaced, RoundBegan, CarMoved, CarRestarted, LapCompleted, CarFinished),
    *(BlocksStepped, LoopRaceScored, LoopRaceCalledOff),
)
