"""Each lane's chance to win.

Fines do not change the order in which cars move, so give each lane a Poisson clock whose rate is its
number of ways to be rolled. With n steps left it finishes at a Gamma(n, rate) time, and its chance is
the integral of its hazard times the chance that no car has finished yet. One unit of time is 36 rolls.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul
from typing import TypeAlias

from engine.quarter_mile.board import LANES, MARKERS, WAYS, Lengths

StepsLeft: TypeAlias = tuple[int, ...]
"""For lanes 2 to 12; 0 for one that is not racing."""
Row: TypeAlias = tuple[float, ...]

ROLLS_PER_UNIT = 36
_NODES = 24
_NEGLIGIBLE = 1e-6


@dataclass(frozen=True)
class Outlook:
    chances: Mapping[int, float]
    rolls: float
    """How many more the race takes, on average."""


@dataclass(frozen=True)
class Finish:
    """The races that one lane wins. Each count is an expectation in which any other race counts as 0."""

    chance: float
    rolls: float
    brians_steps: float


def _gauss_legendre(count: int) -> tuple[Row, Row]:
    """Points and weights for integrating over 0 to 1, by Newton's method on the Legendre polynomial."""
    points, weights = [], []
    for index in range(count):
        x = math.cos(math.pi * (index + 0.75) / (count + 0.5))
        for _ in range(5):
            lower, value = 1.0, x
            for degree in range(2, count + 1):
                lower, value = value, ((2 * degree - 1) * x * value - (degree - 1) * lower) / degree
            slope = count * (x * value - lower) / (x * x - 1)
            x -= value / slope
        points.append((1 - x) / 2)
        weights.append(1 / ((1 - x * x) * slope * slope))
    return tuple(points), tuple(weights)


_POINTS, _WEIGHTS = _gauss_legendre(_NODES)


def _chances_of_each_step(rate: int, steps: int, time: float) -> list[float]:
    """That the car has made 0, 1, … `steps` - 1 moves by then."""
    chances = [math.exp(-rate * time)]
    for made in range(1, steps):
        chances.append(chances[-1] * rate * time / made)
    return chances


@cache
def _horizon(rate: int, steps: int) -> float:
    """A time by which this car has all but surely finished, from a short ladder so that rows are shared."""
    time = 2.0
    while sum(_chances_of_each_step(rate, steps, time)) > _NEGLIGIBLE:
        time *= 1.25
    return time


@cache
def _rows(rate: int, steps: int, horizon: float) -> tuple[Row, Row]:
    """At each node: the chance of not having finished, and the hazard times the node's weight."""
    nodes = [_chances_of_each_step(rate, steps, point * horizon) for point in _POINTS]
    hazards = (rate * chances[-1] / sum(chances) * horizon for chances in nodes)
    return tuple(map(sum, nodes)), tuple(map(mul, hazards, _WEIGHTS))


def from_position(steps_left: StepsLeft) -> Outlook:
    racing = [(lane, WAYS[lane], steps) for lane, steps in zip(LANES, steps_left, strict=True) if steps]
    horizon = min([_horizon(rate, steps) for _, rate, steps in racing])
    survivals, hazards = zip(*[_rows(rate, steps, horizon) for _, rate, steps in racing], strict=True)
    undecided = list(map(math.prod, zip(*survivals, strict=True)))
    chances = dict.fromkeys(LANES, 0.0)
    for (lane, _, _), hazard in zip(racing, hazards, strict=True):
        chances[lane] = sum(map(mul, hazard, undecided))
    return Outlook(chances, ROLLS_PER_UNIT * horizon * sum(map(mul, _WEIGHTS, undecided)))


def finishes(steps_left: StepsLeft, brian: int | None) -> dict[int, Finish]:
    """For each lane that is racing, but for Brian's."""
    racing = {lane: steps for lane, steps in zip(LANES, steps_left, strict=True) if steps}
    horizon = min(_horizon(WAYS[lane], steps) for lane, steps in racing.items())
    rows = {lane: _rows(WAYS[lane], steps, horizon) for lane, steps in racing.items()}
    undecided = list(map(math.prod, zip(*(survival for survival, _ in rows.values()), strict=True)))
    rolls = [ROLLS_PER_UNIT * horizon * point for point in _POINTS]
    brians_steps = _steps_made(WAYS[brian], racing[brian], horizon) if brian else ()

    def finish(hazards: Row) -> Finish:
        wins = list(map(mul, hazards, undecided))
        return Finish(sum(wins), sum(map(mul, wins, rolls)), sum(map(mul, wins, brians_steps)))

    return {lane: finish(hazards) for lane, (_, hazards) in rows.items() if lane != brian}


@cache
def _steps_made(rate: int, steps: int, horizon: float) -> Row:
    """At each node, on average, by a car that has not finished."""
    nodes = (_chances_of_each_step(rate, steps, point * horizon) for point in _POINTS)
    return tuple(sum(map(mul, range(steps), chances)) / sum(chances) for chances in nodes)


@lru_cache(maxsize=256)
def speeder_draws(caught: frozenset[int]) -> Mapping[frozenset[int], float]:
    """Each set of four speeders that can follow from those caught so far, with its chance."""
    draws = {caught: 1.0}
    for _ in range(MARKERS - len(caught)):
        longer: defaultdict[frozenset[int], float] = defaultdict(float)
        for speeders, chance in draws.items():
            free = [lane for lane in LANES if lane not in speeders]
            ways = sum(WAYS[lane] for lane in free)
            for lane in free:
                longer[speeders | {lane}] += chance * WAYS[lane] / ways
        draws = longer
    return draws


@lru_cache(maxsize=256)
def before_green_light(lengths: Lengths, caught: frozenset[int] = frozenset()) -> Outlook:
    """Over every draw of the speeders still to come, without Brian."""
    chances, rolls = dict.fromkeys(LANES, 0.0), 0.0
    for speeders, weight in speeder_draws(caught).items():
        steps = (0 if lane in speeders else length for lane, length in zip(LANES, lengths, strict=True))
        outlook = from_position(tuple(steps))
        rolls += weight * outlook.rolls
        for lane, chance in outlook.chances.items():
            chances[lane] += weight * chance
    return Outlook(chances, rolls)
