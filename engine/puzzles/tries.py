"""A puzzle played on a real race, in a room that is stored nowhere. The rivals move as the book says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, repeat
from typing import Literal, TypeAlias

from engine.core.frozen import replace
from engine.core.messages import Event, TableEvent
from engine.core.refused import Refused
from engine.core.state import Room
from engine.loop_race import GAME
from engine.loop_race.commands import Move, Place
from engine.loop_race.field import Block
from engine.loop_race.field import Spot as Spot
from engine.loop_race.shapes import TableView
from engine.loop_race.table import Table
from engine.loop_race.view import view
from engine.puzzles.book import refutation_ends
from engine.puzzles.position import At
from engine.puzzles.puzzle import ROWS, Puzzle
from engine.room import decide, open_room
from engine.room.commands import AddBot, Join, Start

Verdict: TypeAlias = Literal["right", "solved", "wrong"]
Flaw: TypeAlias = Literal["beaten", "boxed_in", "out_of_moves"]

_KEY = b"a puzzle draws nothing"
_ROUND = 5
"""Any but the first, which has the starting lights."""


@dataclass(frozen=True)
class Go:
    """One car's go, and the table after it."""

    events: list[Event]
    table: TableView


@dataclass(frozen=True)
class Try:
    verdict: Verdict
    table: TableView
    """After the rivals' replies."""
    goes: list[Go]
    """The solver's last move, and those replies."""
    refutation: list[Go]
    """After a wrong move: how the race goes on from `table`."""
    flaw: Flaw | None
    """How that ends."""


@cache
def _room_for(cars: int) -> Room[Table]:
    options = {"rows": ROWS, "cars_per_player": 1, "blocks": [], "clock": None}
    opened = open_room("PUZZLE", GAME.name, options, Join("Rookie"), _KEY)
    room = opened.room
    for command in (*repeat(AddBot("hard"), cars - 1), Start()):
        room = decide(room, opened.seat, command, _KEY).room
    return room


def opening(puzzle: Puzzle) -> Room[Table]:
    """The solver has the first seat, and car 1."""
    room, ring = _room_for(len(puzzle.cars)), puzzle.ring
    assert room.table is not None
    yours, *order = room.table.cars.values()
    order.insert(puzzle.you, yours)
    spots = {car.id: ring.spot(at) for car, at in zip(order, puzzle.cars, strict=True)}
    blocks = tuple(Block(*ring.spot(at)) for at in puzzle.blocks)
    table = replace(
        room.table,
        field=replace(ring.field, blocks=blocks),
        cars={car.id: replace(car, **spots[car.id]._asdict()) for car in room.table.cars.values()},
        blocks=blocks,
        order=tuple(spots),
        stage="racing",
        round=_ROUND,
        acted=puzzle.you,
    )
    return replace(room, table=table)


class _Line:
    """Follows the solver's moves through the book."""

    def __init__(self, puzzle: Puzzle, spots: Sequence[Spot]) -> None:
        self.ring, self.position, self.book = puzzle.ring, puzzle.position, puzzle.book
        self.moves = puzzle.moves
        self.verdict: Verdict = "right"
        self.goes: list[At] = []
        self.latest = 0
        """Where in `goes` the solver's last move is."""
        self._rest: Iterator[str] = repeat("0")
        for number, spot in enumerate(spots, 1):
            self._try(number, spot)

    def check_open(self, made: int) -> None:
        if self.verdict != "right":
            raise Refused("bad_try", f"That try was over after move {made}.", "try_over", move=made)

    def _try(self, number: int, spot: Spot) -> None:
        self.check_open(number - 1)
        choices = [self.ring.spot(at) for at in self.ring.open_to(self.position)]
        if spot not in choices:
            raise Refused("bad_try", f"The car cannot end move {number} there.", "try_spot", move=number)
        index = choices.index(spot)
        branch = self.book[index]
        goes, self.book = (branch, []) if isinstance(branch, str) else branch
        self._rest, self.latest = chain(goes, repeat("0")), len(self.goes)
        self._go(index)
        while not self.position.over and self.position.acted != self.position.you:
            self._go(int(next(self._rest), 36))
        self.verdict = "wrong" if isinstance(branch, str) else "right" if self.book else "solved"

    def _go(self, index: int) -> None:
        self.moves -= self.position.acted == self.position.you
        self.goes.append(self.ring.open_to(self.position)[index])
        self.position = self.ring.after(self.position, self.goes[-1])

    def refute(self) -> Flaw:
        while not refutation_ends(self.position, self.moves, ROWS):
            self._go(int(next(self._rest), 36))
        if self.ring.spot(self.position.cars[self.position.you]).distance <= 0:
            return "boxed_in"
        return "beaten" if self.position.over else "out_of_moves"


def attempt(puzzle: Puzzle, spots: Sequence[Spot]) -> Try:
    """`spots` are where the solver has ended each move so far."""
    line = _Line(puzzle, spots)
    replied = len(line.goes)
    flaw = line.refute() if line.verdict == "wrong" else None
    room, shown = opening(puzzle), []
    for number, at in enumerate(line.goes):
        room, events = _drive(room, puzzle.ring.spot(at))
        if number >= line.latest:
            shown.append(Go([event for event in events if isinstance(event, TableEvent)], _table(room)))
    goes, refutation = shown[: replied - line.latest], shown[replied - line.latest :]
    return Try(line.verdict, goes[-1].table if goes else _table(room), goes, refutation, flaw)


def hint(puzzle: Puzzle, spots: Sequence[Spot]) -> Spot:
    """A right move, after these."""
    line = _Line(puzzle, spots)
    line.check_open(len(spots))
    index = next(index for index, branch in enumerate(line.book) if not isinstance(branch, str))
    return line.ring.spot(line.ring.open_to(line.position)[index])


def _table(room: Room[Table]) -> TableView:
    assert room.table is not None
    return view(room, room.table)


def _drive(room: Room[Table], spot: Spot) -> tuple[Room[Table], Sequence[Event]]:
    assert room.table is not None
    assert room.table.car is not None
    car = room.table.car
    path = room.table.reach(car).moves().get(spot)
    outcome = decide(room, car.seat, Move(room.turn, path) if path else Place(room.turn, *spot), _KEY)
    return outcome.room, outcome.events
