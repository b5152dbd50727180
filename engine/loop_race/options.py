"""What the host may choose."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict, get_args

from engine.core.messages import Plain, SeatId
from engine.core.options import Option, Reader, bad_option, one_of, options_of, or_null, switch, whole
from engine.core.refused import Refused
from engine.core.state import MAX_PLAYERS
from engine.core.text import tidy
from engine.loop_race.field import LANES, LAPS, MAX_CARS, ROWS, Direction, Kind

MAX_TEAM_NAME = 24
_MAX_UNTIDY_NAME = 256


class Cell(TypedDict):
    row: int
    lane: int


class SetBlock(Cell):
    kind: Kind


def _within(allowed: range) -> Reader:
    return whole(allowed[0], allowed[-1])


def _blocks(name: str, value: Any) -> list[SetBlock]:
    """Whether they fit the field is for `setup`, since that depends on the other options."""
    if not isinstance(value, list) or len(value) > ROWS[-1] * LANES[-1]:
        raise bad_option(name, "a list of blocks, no more than the field has spots")
    for block in value:
        if not isinstance(block, dict) or block.keys() - {"kind"} != {"row", "lane"}:
            raise bad_option(name, "a list of blocks, each with a row, a lane and a kind")
    return [
        {
            "row": _within(range(ROWS[-1]))(f"{name}.row", block["row"]),
            "lane": _within(range(LANES[-1]))(f"{name}.lane", block["lane"]),
            "kind": one_of(*get_args(Kind))(f"{name}.kind", block.get("kind", "still")),
        }
        for block in value
    ]


def _teams(name: str, value: Any) -> dict[str, str]:
    if not isinstance(value, dict) or len(value) > MAX_PLAYERS:
        raise bad_option(name, f"an object that gives up to {MAX_PLAYERS} seats a team name each")
    teams = {}
    for seat, team in value.items():
        if not (isinstance(seat, str) and seat.isascii() and seat.isalnum() and len(seat) <= 16):
            raise bad_option(name, "an object whose keys are seat ids")
        teams[seat] = tidy(team) if isinstance(team, str) and len(team) <= _MAX_UNTIDY_NAME else ""
        if not 1 <= len(teams[seat]) <= MAX_TEAM_NAME:
            message = f"The option “{name}” must be team names of 1 to {MAX_TEAM_NAME} characters."
            raise Refused("bad_option", message, "team_name", most=MAX_TEAM_NAME)
    return teams


class Options(TypedDict):
    rows: Annotated[int, Option(24, _within(ROWS))]
    lanes: Annotated[int | None, Option(None, or_null(_within(LANES)))]
    laps: Annotated[int, Option(1, _within(LAPS))]
    direction: Annotated[Direction, Option("counterclockwise", one_of(*get_args(Direction)))]
    cars_per_player: Annotated[int | None, Option(None, or_null(whole(1, MAX_CARS // 2)))]
    blocks: Annotated[list[SetBlock] | None, Option(None, or_null(_blocks))]
    teams: Annotated[dict[SeatId, str], Option({}, _teams)]
    last_first: Annotated[bool, Option(False, switch)]


OPTIONS: Mapping[str, Option] = options_of(Options)

PRESETS: Mapping[str, Plain] = {
    "friends": {"clock": 60},
    # The blocks go back to the default, since the host's own may lie beyond the short field.
    "family": {"clock": None, "cars_per_player": 1, "rows": 16, "blocks": None},
    "pub": {"clock": 30},
}
