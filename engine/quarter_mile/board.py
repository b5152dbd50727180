"""The drag strip: its lanes, and the ready-made boards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

Lengths: TypeAlias = tuple[int, ...]
"""For lanes 2 to 12."""

LANES = range(2, 13)
WAYS = {lane: 6 - abs(lane - 7) for lane in LANES}
"""How many of the 36 rolls of two dice name each lane."""

MARKERS = 4
BRIANS_MARKER = 2
MAX_LENGTH = 30


@dataclass(frozen=True)
class Lane:
    """The view shows these fields as they are."""

    lane: int
    length: int
    position: int = 0
    marker: int | None = None


def _mirrored(*two_to_seven: int) -> Lengths:
    return (*two_to_seven, *reversed(two_to_seven[:-1]))


BOARDS = {
    "sprint": _mirrored(2, 3, 4, 5, 5, 6),
    "street": _mirrored(3, 5, 6, 8, 9, 10),
    "marathon": _mirrored(4, 6, 8, 10, 12, 13),
    "classic": _mirrored(3, 6, 8, 11, 14, 17),
}


def lengths_of(board: str | Sequence[int]) -> Lengths:
    return BOARDS[board] if isinstance(board, str) else tuple(board)
