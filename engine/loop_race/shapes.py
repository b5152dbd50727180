"""The types of what Loop Race shows. docs/loop-race.md describes each field."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypeAlias, TypedDict

from engine.core import shapes
from engine.core.messages import SeatId
from engine.core.shapes import Fields, Shapes
from engine.loop_race.field import Direction
from engine.loop_race.options import Cell, Options, SetBlock
from engine.loop_race.setup import Notice, Remedy
from engine.loop_race.table import Car, CarId, Stage


class FieldView(TypedDict):
    rows: int
    lanes: int
    laps: int
    direction: Direction


class BlockView(SetBlock):
    next: NotRequired[Cell]


class SpotView(TypedDict):
    distance: int
    lane: int


class MoveView(SpotView):
    path: str


class Wall(SpotView):
    car: CarId | None


class Boxed(TypedDict):
    path: str
    walls: list[Wall]


class TeamView(TypedDict):
    team: str
    seats: list[SeatId]


class TeamScore(TeamView):
    points: int


class EveningStanding(TypedDict):
    team: str | None
    seats: list[SeatId]
    points: int
    wins: int
    races: list[int | None]


class Total(TypedDict):
    seat: SeatId
    points: int
    wins: int
    passes: int
    restarts: int
    traps: int
    rounds_led: int
    hold_backs: int


class PastRaceView(TypedDict):
    race: int
    standings: list[TeamScore]


class Award(TypedDict):
    award: str
    title: str
    seats: list[SeatId]
    count: int
    reason: str


class Evening(TypedDict):
    totals: list[Total]
    standings: list[EveningStanding]
    history: list[PastRaceView]
    awards: list[Award]


class TableView(shapes.TableView):
    stage: Stage
    round: int
    field: FieldView
    cars: list[Fields[Car]]
    blocks: list[BlockView]
    order: list[CarId]
    car: CarId | None
    steps: int | None
    moves: list[MoveView]
    spots: list[SpotView]
    boxed: Boxed | None
    teams: list[TeamView]
    standings: list[TeamScore]
    totals: Mapping[SeatId, int]
    evening: Evening | None


class Preview(TypedDict):
    field: FieldView
    blocks: list[BlockView]
    grid: list[int]
    cars: int
    cars_per_player: int
    teams: list[TeamView]
    warnings: list[Fields[Notice]]
    problem: Fields[Notice] | None
    misplaced: list[Cell]
    remedy: Remedy | None
    file: str
    changed: bool
    edited: bool


class Layout(TypedDict):
    rows: int
    lanes: int | None
    laps: int
    blocks: list[SetBlock] | None


FieldId: TypeAlias = Literal[
    "club-circuit", "chicane", "needles-eye", "road-works", "barrel-run", "go-karts", "grand-prix"
]


class ReadyField(TypedDict):
    id: FieldId
    name: str
    about: str
    options: Layout


class Printable(TypedDict):
    lanes: int
    direction: Direction
    colour: bool


class Limits(TypedDict):
    rows: list[int]
    lanes: list[int]
    laps: list[int]
    cars: int


class Catalogue(TypedDict):
    fields: list[ReadyField]
    printable: list[Printable]
    limits: Limits


SHAPES = Shapes(Options, TableView, Preview, Catalogue)
