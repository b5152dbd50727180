"""From the options and the players to the next race, and what is wrong with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from dataclasses import field as attribute
from typing import TypedDict

from engine.core.frozen import replace
from engine.core.messages import Plain, SeatId
from engine.core.refused import Param, Refused
from engine.core.state import Room, Seat
from engine.loop_race.blocks import shut_row
from engine.loop_race.default_field import default_width
from engine.loop_race.field import MAX_CARS, Block, Field
from engine.loop_race.options import SetBlock
from engine.loop_race.table import Table, Team

CROWD = 4
"""More cars than this need a fourth lane, or the race is mostly luck."""


@dataclass(frozen=True)
class Notice:
    code: str
    message: str
    row: int | None = None
    key: str = ""
    """With `params`, the same sentence in `static/languages/`."""
    params: dict[str, Param] = attribute(default_factory=dict)

    def refusal(self, code: str = "") -> Refused:
        return Refused(code or self.code, self.message, self.key.removeprefix("refused-"), **self.params)


class Remedy(TypedDict, total=False):
    cars_per_player: int
    rows: int
    blocks: list[SetBlock]


@dataclass(frozen=True)
class Setup:
    field: Field
    cars_per_player: int
    cars: int
    teams: tuple[Team, ...]

    @property
    def grid_rows(self) -> list[int]:
        return [distance % self.field.rows for distance in self.field.grid(self.cars)]


def plan(options: Plain, players: Sequence[Seat]) -> Setup:
    # A host who is still alone sees the race as it will be once a rival comes.
    drivers = max(len(players), 2)
    cars_each = options["cars_per_player"] or (2 if drivers <= 3 else 1)
    cars = drivers * cars_each
    return Setup(field_for(options, cars), cars_each, cars, _teams(options["teams"], players))


def field_for(options: Plain, cars: int) -> Field:
    lanes, blocked = default_width(cars, options["lanes"], own_blocks=options["blocks"] is not None)
    field = Field(options["rows"], lanes, options["laps"], options["direction"])
    if options["blocks"] is None:
        # On a short, narrow field the grid reaches back past half-way.
        row = min(field.rows // 2, max(field.rows - len(field.grid(cars)), 1))
        blocks = [Block(row, lane) for lane in blocked]
    else:
        blocks = [Block(**block) for block in options["blocks"]]
    return replace(field, blocks=tuple(blocks))


def _teams(names: dict[SeatId, str], players: Sequence[Seat]) -> tuple[Team, ...]:
    teams: dict[tuple[str, str], Team] = {}
    for player in players:
        name = names.get(player.id)
        key = ("team", name.casefold()) if name else ("seat", player.id)
        team = teams.get(key, Team(name or player.name, ()))
        teams[key] = Team(team.team, (*team.seats, player.id))
    return tuple(teams.values())


def problem(setup: Setup) -> Notice | None:
    """The first reason why this race cannot start."""
    field, cars = setup.field, setup.cars
    if cars > MAX_CARS:
        message = f"That makes {cars} cars; {MAX_CARS} fit. Give each player fewer."
        return Notice(
            "too_many_cars", message, None, "refused-too-many-cars", {"cars": cars, "most": MAX_CARS}
        )
    if cars >= field.rows:
        message = f"{cars} cars need a field of at least {cars + 1} rows."
        return Notice(
            "too_many_cars", message, None, "refused-too-few-rows", {"cars": cars, "rows": cars + 1}
        )
    if notice := _block_problem(setup):
        return notice
    if (row := shut_row(field)) is not None:
        message = f"The road is shut at row {row}. Leave the cars a way round."
        return Notice("road_shut", message, row, "refused-road-shut", {"row": row})
    return None


def _block_problem(setup: Setup) -> Notice | None:
    field, cars = setup.field, setup.cars
    seen, grid = set(), setup.grid_rows
    for block in field.blocks:
        row, lane = block.row, block.lane
        at: dict[str, Param] = {"row": row, "lane": lane}
        if row >= field.rows or lane >= field.lanes:
            size = f"rows 0 to {field.rows - 1} and lanes 0 to {field.lanes - 1}"
            message = f"The block at row {row}, lane {lane} is off the field, which has {size}."
            at |= {"last_row": field.rows - 1, "last_lane": field.lanes - 1}
            return Notice("bad_block", message, None, "refused-block-off-field", at)
        if (row, lane) in seen:
            message = f"There are two blocks at row {row}, lane {lane}. A spot holds one."
            return Notice("bad_block", message, row, "refused-two-blocks", at)
        if row in grid:
            message = f"The block at row {row}, lane {lane} is on the starting grid for {cars} cars. Move it."
            return Notice("block_on_grid", message, row, "refused-block-on-grid", at | {"cars": cars})
        seen.add((row, lane))
    return None


def misplaced(setup: Setup) -> list[Block]:
    """The blocks that are off the field, or on its grid."""
    field, grid = setup.field, setup.grid_rows
    return [b for b in field.blocks if b.row >= field.rows or b.lane >= field.lanes or b.row in grid]


def remedy(setup: Setup) -> Remedy | None:
    """The options that mend too many cars, or else misplaced blocks."""
    drivers = setup.cars // setup.cars_per_player
    if setup.cars > (room_for := min(MAX_CARS, setup.field.rows - 1)):
        if drivers <= room_for:
            return {"cars_per_player": room_for // drivers}
        return {"cars_per_player": 1, "rows": drivers + 1}
    if wrong := misplaced(setup):
        kept = (block for block in setup.field.blocks if block not in wrong)
        return {"blocks": [{"row": block.row, "lane": block.lane, "kind": block.kind} for block in kept]}
    return None


def warnings(setup: Setup) -> Iterator[Notice]:
    lanes, teams = setup.field.lanes, setup.teams
    if setup.cars > CROWD and lanes <= 3:
        message = f"{setup.cars} cars on {lanes} lanes is mostly luck. Add a lane."
        yield Notice("crowded", message, None, "lr-warning-crowded", {"cars": setup.cars, "lanes": lanes})
    if not setup.field.blocks:
        message = "With no road blocks, little happens. Put one down."
        yield Notice("no_blocks", message, key="lr-warning-no-blocks")
    if len({len(team.seats) for team in teams}) > 1:
        message = "The teams are of unequal size, and more cars score more points."
        yield Notice("unequal_teams", message, key="lr-warning-unequal-teams")
    if len(teams) == 1 and len(teams[0].seats) > 1:
        yield Notice(
            "one_team", "Everyone is on one team, which is likely to win.", key="lr-warning-one-team"
        )


def checked(room: Room[Table]) -> Setup:
    setup = plan(room.options, room.players)
    if notice := problem(setup):
        raise notice.refusal()
    return setup


def check_options(room: Room[Table]) -> None:
    checked(room)
