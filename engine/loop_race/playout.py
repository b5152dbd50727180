"""A scratch copy of a race, which a bot plays on to see what comes of a move."""

from random import Random
from typing import TypeAlias

from engine.loop_race.blocks import step_blocks
from engine.loop_race.field import MAX_CARS, ROW, Spot, each
from engine.loop_race.moves import Reach, restart_spots
from engine.loop_race.table import Table

Choice: TypeAlias = tuple[int, int]
"""A distance and a lane."""

# The lanes in one row of a set of spots, for each value that the row's byte can have.
_LANES_IN = [[lane for _, lane in each(row)] for row in range(2**ROW)]

STRAIGHT = [sum(1 << row * ROW for row in range(1, steps + 1)) for steps in range(MAX_CARS + 1)]
"""For each number of steps, the spots straight ahead of a car in row 0 and lane 0."""


class Playout:
    """The same rules as `race`, but in place and with no events, since a search plays thousands of races.

    Cars go by their index in the table.
    """

    def __init__(self, table: Table) -> None:
        cars = list(table.cars.values())
        self.field = table.field
        self.blocks = tuple(block for block in table.blocks if block.kind != "still")
        self.taken = table.taken
        self.teams = [table.teams.index(table.team_of(car.seat)) for car in cars]
        self.distances = [car.distance or 0 for car in cars]
        self.lanes = [car.lane or 0 for car in cars]
        self.laps = [car.laps_done for car in cars]
        self.points = [car.points or 0 for car in cars]
        self.left = self.points.count(0)
        self.order = [list(table.cars).index(car) for car in table.order]
        self.acted = table.acted
        self.round = table.round

    def copy(self) -> "Playout":
        twin = object.__new__(Playout)
        vars(twin).update(vars(self))
        twin.distances, twin.lanes = self.distances[:], self.lanes[:]
        twin.laps, twin.points = self.laps[:], self.points[:]
        return twin

    @property
    def car(self) -> int:
        return self.order[self.acted]

    @property
    def over(self) -> bool:
        return self.left <= 1 or self.round > self.field.round_limit

    def choices(self) -> list[Choice]:
        """Every distance and lane open to the car to act, furthest first."""
        car, field = self.car, self.field
        if not self.round:
            grid = field.grid(len(self.points))
            return [(distance, lane) for distance in grid for lane in field.empty_lanes(self.taken, distance)]
        at = Spot(self.distances[car], self.lanes[car])
        if ends := Reach(field, self.taken, *at, self.acted + 1).ends:
            return [(at.distance + row, lane) for row, lane in each(ends)]
        return list(restart_spots(field, self.taken, at, self.laps[car]))

    def furthest(self, random: Random) -> Choice:
        """One of the choices that gain the most ground."""
        if self.round:
            car = self.order[self.acted]
            distance, lane, steps = self.distances[car], self.lanes[car], self.acted + 1
            row = distance % self.field.rows
            if row + steps < self.field.rows and not self.taken >> row * ROW + lane & STRAIGHT[steps]:
                # Most moves have an open road. The draw keeps a seeded race the same either way.
                random.random()
                return distance + steps, lane
            if ends := Reach(self.field, self.taken, distance, lane, steps).ends:
                row = (ends.bit_length() - 1) // ROW
                lanes = _LANES_IN[ends >> row * ROW]
                return distance + row, lanes[int(random.random() * len(lanes))]
        choices = self.choices()
        return random.choice([choice for choice in choices if choice[0] == choices[0][0]])

    def go(self, distance: int, lane: int) -> None:
        """Puts the car to act on one of its choices."""
        car, field = self.order[self.acted], self.field
        if self.round:
            self.taken ^= field.spot(self.distances[car], self.lanes[car])
        self.distances[car], self.lanes[car] = distance, lane
        if distance // field.rows > self.laps[car]:
            self.laps[car] += 1
        if self.laps[car] == field.laps:
            self.points[car] = self.left
            self.left -= 1
        else:
            self.taken |= field.spot(distance, lane)
        self.acted += 1
        if self.acted == len(self.order):
            if self.round and self.blocks:
                self.blocks, self.taken = step_blocks(field, self.blocks, self.taken)
            self.order, self.acted = self._ranked(), 0
            self.round += 1

    def final_points(self) -> list[int]:
        """Each car's points, if those still racing were placed by rank now."""
        points = self.points[:]
        for rank, car in enumerate(self._ranked()):
            points[car] = self.left - rank
        return points

    def _ranked(self) -> list[int]:
        racing = [car for car in self.order if not self.points[car]]
        return sorted(racing, key=lambda car: self.lanes[car] - self.distances[car] * ROW)
