"""A race near its end, cut down to what a search needs: one lap, still blocks, and nobody home yet."""

from functools import cache
from typing import NamedTuple, TypeAlias

from engine.loop_race.field import MAX_CARS, ROW, Field, Spot, Spots, each
from engine.loop_race.moves import Reach, restart_spots

At: TypeAlias = int
"""Where a car is: `ROW` for each row that it has to go, plus its lane. So the least is the leader."""

HOME: At = ROW
"""Anything less is on the finish line."""


class Position(NamedTuple):
    cars: tuple[At, ...]
    """In this round's order. One rival is as good as another, so they have no names."""
    you: int
    """Which of them is the solver's."""
    acted: int
    taken: Spots

    @property
    def over(self) -> bool:
        return min(self.cars) < HOME


class Ring:
    """The rules on a field of one size, which remember each answer, since a search asks the same again."""

    def __init__(self, rows: int, lanes: int) -> None:
        self.field = field = Field(rows, lanes)
        spots = [self.spot(at) for at in range((rows + MAX_CARS) * ROW)]
        self.bits = [field.spot(*spot) for spot in spots]
        self._known: list[list[tuple[Spots, dict[Spots, tuple[At, ...]]]]] = [
            [(self._within(spot, steps), {}) for steps in range(1, MAX_CARS + 1)] for spot in spots
        ]

    def at(self, distance: int, lane: int) -> At:
        return (self.field.rows - distance) * ROW + lane

    def spot(self, at: At) -> Spot:
        return Spot(self.field.rows - at // ROW, at % ROW)

    def choices(self, at: At, acted: int, taken: Spots) -> tuple[At, ...]:
        """Where a car can end its go after `acted` others, furthest first. Boxed in, that is a restart."""
        near, known = self._known[at][acted]
        ends = known.get(taken & near)
        if ends is None:
            distance, lane = self.spot(at)
            reach = Reach(self.field, taken, distance, lane, acted + 1)
            ends = tuple(sorted(self.at(distance + row, to) for row, to in each(reach.ends)))
            known[taken & near] = ends
        return ends or tuple(self.at(*spot) for spot in restart_spots(self.field, taken, self.spot(at), 0))

    def open_to(self, position: Position) -> tuple[At, ...]:
        return self.choices(position.cars[position.acted], position.acted, position.taken)

    def after(self, position: Position, to: At) -> Position:
        cars, you, acted, taken = position
        taken ^= self.bits[cars[acted]] ^ self.bits[to]
        cars = (*cars[:acted], to, *cars[acted + 1 :])
        if acted + 1 < len(cars):
            return Position(cars, you, acted + 1, taken)
        ranked = tuple(sorted(cars))
        return Position(ranked, ranked.index(cars[you]), 0, taken)

    def _within(self, spot: Spot, steps: int) -> Spots:
        """The only spots that bear on a move."""
        lanes = range(self.field.lanes)
        near = ((row, lane) for lane in lanes for row in range(steps - abs(lane - spot.lane) + 1))
        return sum({self.field.spot(spot.distance + row, lane) for row, lane in near})


@cache
def ring_of(rows: int, lanes: int) -> Ring:
    return Ring(rows, lanes)
