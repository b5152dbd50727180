"""What a review shows. docs/coach.md describes each field."""

from typing import Literal, TypeAlias, TypedDict

from engine.core.messages import SeatId
from engine.loop_race.shapes import BlockView, SpotView
from engine.loop_race.table import CarId

Cause: TypeAlias = Literal[
    "finishes",
    "boxed_next",
    "boxes_rival",
    "boxes_mate",
    "boxed_later",
    "more_steps",
    "blocks_rival",
    "open_road",
    "frees_mate",
    "mate_steps",
    "further",
    "rival_later",
    "moves_sooner",
    "rival_steps",
    "wins_more",
]


class CauseParams(TypedDict, total=False):
    car: CarId
    rows: int


class Explanation(TypedDict):
    key: Cause
    params: CauseParams


class Scene(TypedDict):
    """The field before a move."""

    cars: dict[CarId, SpotView]
    blocks: list[BlockView]
    path: str | None
    better_path: str | None


class Chances(TypedDict):
    sides: list[float]
    """Of winning, for each of the review's `sides`."""
    cars: list[float]
    """Of coming first, for each of its `cars`."""


class ReviewedMove(TypedDict):
    seq: int
    round: int
    car: CarId
    to: SpotView
    chance_before: float
    chance_after: float
    better: SpotView | None
    why: Explanation | None
    chances: Chances | None
    scene: Scene | None


class Review(TypedDict):
    moves: list[ReviewedMove]
    turning_point: int
    sides: list[list[SeatId]]
    winner: int
    cars: list[CarId]
    start: Chances
    play_outs: int
