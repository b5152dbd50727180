"""A race, and the evening so far, as the log leaves them."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.core.messages import SeatId
from engine.loop_race.field import Block, Field, Spot, Spots
from engine.loop_race.moves import Reach, restart_spots

CarId: TypeAlias = str
Stage: TypeAlias = Literal["placing", "racing", "result"]


@dataclass(frozen=True)
class Car:
    """The view shows these fields as they are."""

    id: CarId
    seat: SeatId
    number: int
    distance: int | None = None
    lane: int | None = None
    laps_done: int = 0
    place: int | None = None
    points: int | None = None

    @property
    def at(self) -> Spot:
        assert self.distance is not None
        assert self.lane is not None
        return Spot(self.distance, self.lane)


@dataclass(frozen=True)
class Team:
    team: str
    """Its name; a player's own, for a team of one that the host did not name."""
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class Standing(Team):
    points: int


@dataclass(frozen=True)
class Tally:
    """One player's evening."""

    points: int = 0
    """What the player's teams have scored."""
    wins: int = 0
    passes: int = 0
    restarts: int = 0
    traps: int = 0
    """Times that one of the player's cars helped to box a rival in."""
    rounds_led: int = 0
    hold_backs: int = 0
    """Moves that stopped short of the furthest row on offer."""


@dataclass(frozen=True)
class Entrant:
    """The evening of a named team, whoever drives for it, or of a player racing alone."""

    team: str | None
    seats: tuple[SeatId, ...]
    """As in its last race."""
    points: int = 0
    wins: int = 0
    last_race: int = 0
    last_place: int = 0


@dataclass(frozen=True)
class PastRace:
    race: int
    standings: tuple[Standing, ...]
    entrants: tuple[str, ...] = ()
    """For each of `standings`, its key in the table's `entrants`."""


@dataclass(frozen=True)
class Table:
    race: int
    field: Field
    teams: tuple[Team, ...]
    cars: Mapping[CarId, Car]
    blocks: tuple[Block, ...]
    order: tuple[CarId, ...]
    tallies: Mapping[SeatId, Tally]
    history: tuple[PastRace, ...] = ()
    stage: Stage = "placing"
    round: int = 0
    """Counts full turns, in which every car moves once. The room's `turn` counts single moves."""
    acted: int = 0
    """How many cars of `order` have had their go."""
    standings: tuple[Standing, ...] = ()
    in_teams: tuple[SeatId, ...] = ()
    entrants: Mapping[str, Entrant] = dataclasses.field(default_factory=dict)
    """All that have scored this evening."""

    @property
    def car(self) -> Car | None:
        """The one to act."""
        return None if self.stage == "result" else self.cars[self.order[self.acted]]

    @property
    def steps(self) -> int:
        return self.acted + 1

    @property
    def on_field(self) -> list[Car]:
        return [car for car in self.cars.values() if car.distance is not None]

    @property
    def taken(self) -> Spots:
        field = self.field
        taken = field.covered(self.blocks)
        for car in self.cars.values():
            if car.distance is not None and car.lane is not None:
                taken |= field.spot(car.distance, car.lane)
        return taken

    def reach(self, car: Car) -> Reach:
        return Reach(self.field, self.taken, *car.at, self.steps)

    def spots(self, car: Car) -> list[Spot]:
        """Where the car may be put: on the grid, or back at the start of its lap if it is boxed in."""
        field, taken = self.field, self.taken
        if self.stage == "racing":
            return restart_spots(field, taken, car.at, car.laps_done)
        grid = field.grid(len(self.cars))
        return [Spot(distance, lane) for distance in grid for lane in field.empty_lanes(taken, distance)]

    def car_on(self, spot: Spot) -> Car | None:
        wanted = self.field.spot(*spot)
        return next((car for car in self.on_field if self.field.spot(*car.at) == wanted), None)

    def team_of(self, seat: SeatId) -> Team:
        return next(team for team in self.teams if seat in team.seats)


def ranked(cars: Iterable[Car]) -> list[Car]:
    """Greatest distance first, and within a row, nearest the pit first."""
    return sorted(cars, key=lambda car: (-(car.distance or 0), car.lane))
