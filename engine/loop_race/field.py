"""The ring of spots, and the road blocks on it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Direction: TypeAlias = Literal["counterclockwise", "clockwise"]
Kind: TypeAlias = Literal["still", "forward", "sweep"]
Spots: TypeAlias = int
"""A set of spots: a byte for each row, and in it a bit for each lane. One shift moves them all a step."""

ROW = 8
WHOLE_ROW: Spots = 2**ROW - 1
OUTWARD = 1

ROWS = range(12, 61)
LANES = range(2, 7)
LAPS = range(1, 11)
MAX_CARS = 12


class Spot(NamedTuple):
    distance: int
    lane: int


@dataclass(frozen=True)
class Block:
    row: int
    lane: int
    kind: Kind = "still"
    heading: int = OUTWARD
    """The way that a sweep is going, in lanes."""


@dataclass(frozen=True)
class Field:
    rows: int
    lanes: int
    laps: int = 1
    direction: Direction = "counterclockwise"
    blocks: tuple[Block, ...] = ()
    """As they stand before the start."""

    @property
    def finish(self) -> int:
        """The distance at which a car is home."""
        return self.rows * self.laps

    @property
    def round_limit(self) -> int:
        return 5 * self.finish

    def spot(self, distance: int, lane: int) -> Spots:
        return 1 << (distance % self.rows * ROW + lane)

    def covered(self, blocks: Iterable[Block]) -> Spots:
        return sum(1 << (block.row * ROW + block.lane) for block in blocks)

    def empty_lanes(self, taken: Spots, distance: int) -> list[int]:
        return [lane for lane in range(self.lanes) if not taken & self.spot(distance, lane)]

    def grid(self, cars: int) -> range:
        """The distances that cars start from: the line, and enough rows behind it."""
        rows_behind = -(-cars // self.lanes)
        return range(0, -rows_behind - 1, -1)


def each(spots: Spots) -> Iterator[tuple[int, int]]:
    """The row and lane of every spot in a set, furthest first."""
    while spots:
        last = spots.bit_length() - 1
        spots ^= 1 << last
        yield divmod(last, ROW)
