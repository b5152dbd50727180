"""The types of a room's view. docs/interface.md describes each field."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from engine.club.view import ClubView
from engine.core.messages import Plain, SeatId
from engine.core.shapes import Fields, Settled
from engine.core.state import Phase, Seat


class Contender(TypedDict):
    id: str
    label: str


class Runner(TypedDict):
    id: str
    chance: float | None


class Betting(TypedDict):
    race: int
    open: bool
    runners: list[Runner]
    winner: str | None


class PastEvening(TypedDict):
    game: str
    winners: Sequence[str]
    score: int


class UndoOutlook(TypedDict):
    also: Sequence[Settled]


class TakebackRequest(TypedDict):
    seat: SeatId
    moves: int
    waiting_for: list[SeatId]


class TakebackOutlook(TypedDict):
    open_to: list[SeatId]
    request: TakebackRequest | None


class View(TypedDict):
    """The game's `Shapes` say what `options`, `preview` and `table` hold."""

    code: str
    game: str
    phase: Phase
    host: SeatId | None
    absent_host: SeatId | None
    options: Plain
    seats: list[Fields[Seat]]
    queue: list[Fields[Seat]]
    gone: list[Fields[Seat]]
    handed_back: list[SeatId]
    locked: bool
    paused: bool
    racing: bool
    race: int
    races_counted: int
    races_run: int
    commitment: str
    can_undo: bool
    undo: UndoOutlook | None
    takeback: TakebackOutlook | None
    can_play_for: bool
    contenders: list[Contender] | None
    betting: Betting | None
    evenings: list[PastEvening]
    club: ClubView | None
    preview: Mapping[str, Any] | None
    table: Mapping[str, Any] | None
