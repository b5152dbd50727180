"""The daily puzzle. It needs no room and no name, and the server stores nothing."""

from datetime import UTC, datetime
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Depends, Path, Response
from pydantic import Field

from app.web.context import rated
from app.web.contract import Schema, record, ref
from app.web.puzzles.calendar import LESSONS, find_puzzle
from app.web.rendering import json_response
from app.web.schemas import Body
from engine.puzzles import tries
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.search import WEEK
from engine.room import view

router = APIRouter(tags=["puzzles"])

_RATED = [rated("puzzle")]
_TABLE = ref("LoopRaceTableView")
_GOES = {
    "type": "array",
    "items": record({"events": {"type": "array", "items": ref("LoopRaceEvent")}, "table": _TABLE}),
}


class PuzzleSpot(Body):
    distance: int
    lane: int


class PuzzleMoves(Body):
    spots: list[PuzzleSpot] = Field(max_length=max(WEEK), description="Where each move so far has ended.")

    @property
    def line(self) -> list[tries.Spot]:
        return [tries.Spot(spot.distance, spot.lane) for spot in self.spots]


async def _puzzle(date: Annotated[str, Path(examples=["2026-12-25", *LESSONS])]) -> Puzzle:
    return find_puzzle(date, datetime.now(UTC).date())


ThisPuzzle = Annotated[Puzzle, Depends(_puzzle)]


def _answering(**fields: Schema) -> dict[int | str, Schema]:
    return {200: {"content": {"application/json": {"schema": record(fields)}}}}


def _plain(goes: list[tries.Go]) -> list[dict[str, Any]]:
    return [
        {"events": [{"type": event.type, **vars(event)} for event in go.events], "table": go.table}
        for go in goes
    ]


@router.get(
    "/api/puzzles/{date}",
    dependencies=_RATED,
    responses=_answering(
        date={"type": "string"}, moves={"type": "integer"}, table=_TABLE, view=ref("LoopRaceView")
    ),
)
async def get_puzzle(date: str, puzzle: ThisPuzzle) -> Response:
    """The puzzle of any day up to tomorrow, or a lesson. `view` is a whole room round `table`."""
    shown = view(tries.opening(puzzle))
    return json_response({"date": date, "moves": puzzle.moves, "table": shown["table"], "view": shown})


@router.post(
    "/api/puzzles/{date}/tries",
    dependencies=_RATED,
    responses=_answering(
        verdict={"enum": list(get_args(tries.Verdict))},
        table=_TABLE,
        goes=_GOES,
        refutation=_GOES,
        flaw={"enum": [*get_args(tries.Flaw), None]},
    ),
)
async def try_puzzle(puzzle: ThisPuzzle, body: PuzzleMoves) -> Response:
    """The verdict on the last of these moves, and the position after the rivals' replies."""
    made = tries.attempt(puzzle, body.line)
    return json_response(vars(made) | {"goes": _plain(made.goes), "refutation": _plain(made.refutation)})


@router.post("/api/puzzles/{date}/hints", dependencies=_RATED, response_model=PuzzleSpot)
async def hint(puzzle: ThisPuzzle, body: PuzzleMoves) -> Response:
    """A right move, after these."""
    return json_response(tries.hint(puzzle, body.line)._asdict())
