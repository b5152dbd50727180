"""One puzzle, and the line of text that holds it."""

import json
from dataclasses import dataclass
from typing import TypeAlias

from engine.puzzles.position import At, Position, Ring, ring_of

ROWS = 16

Book: TypeAlias = list["str | tuple[str, Book]"]
"""What follows each of the solver's choices, furthest first.

After a wrong one: the goes that refute it. After a right one: the rivals' replies, and the next book.
A go is one base-36 digit, the index of a choice. Noughts at the end of a run of goes are left out.
"""


@dataclass(frozen=True)
class Puzzle:
    moves: int
    lanes: int
    blocks: tuple[At, ...]
    cars: tuple[At, ...]
    """In this round's order."""
    you: int
    """The solver's car. Those before it have had their go."""
    book: Book

    @property
    def ring(self) -> Ring:
        return ring_of(ROWS, self.lanes)

    @property
    def position(self) -> Position:
        taken = sum(self.ring.bits[at] for at in (*self.blocks, *self.cars))
        return Position(self.cars, self.you, self.you, taken)


def write_puzzle(puzzle: Puzzle) -> str:
    return json.dumps(list(vars(puzzle).values()), separators=(",", ":"))


def read_puzzle(line: str) -> Puzzle:
    moves, lanes, blocks, cars, you, book = json.loads(line)
    return Puzzle(moves, lanes, tuple(blocks), tuple(cars), you, book)
