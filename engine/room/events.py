"""The events of any room."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from engine.core.messages import Event, Plain, SeatId
from engine.core.state import Level, Piece


@dataclass(frozen=True)
class RoomOpened(Event):
    code: str


@dataclass(frozen=True)
class GameChosen(Event):
    game: str
    options: Plain


@dataclass(frozen=True)
class Configured(Event):
    options: Plain
    """Only those that changed."""


@dataclass(frozen=True)
class Joined(Event):
    seat: SeatId
    name: str
    colour: int
    piece: Piece
    level: Level | None
    queued: bool


@dataclass(frozen=True)
class Seated(Event):
    """Someone from the queue took a free seat."""

    seat: SeatId
    colour: int


@dataclass(frozen=True)
class GotUp(Event):
    """A driver made way for the queue: a person goes to the back of it, and a bot goes home."""

    seat: SeatId


@dataclass(frozen=True)
class Left(Event):
    seat: SeatId
    kicked: bool


@dataclass(frozen=True)
class Rejoined(Event):
    """Someone who left this evening is back under the same id, and so with the same purse or points."""

    seat: SeatId
    colour: int
    queued: bool


@dataclass(frozen=True)
class Renamed(Event):
    seat: SeatId
    name: str
    by: SeatId


@dataclass(frozen=True)
class Dressed(Event):
    seat: SeatId
    colour: int
    piece: Piece


@dataclass(frozen=True)
class HostChanged(Event):
    seat: SeatId | None
    reason: Literal["first", "handed", "left", "away", "returned"]


@dataclass(frozen=True)
class Locked(Event):
    locked: bool


@dataclass(frozen=True)
class Paused(Event):
    paused: bool


@dataclass(frozen=True)
class StandInSet(Event):
    seat: SeatId
    on: bool


@dataclass(frozen=True)
class AutoRollSet(Event):
    seat: SeatId
    on: bool


@dataclass(frozen=True)
class PassIssued(Event):
    seat: SeatId
    by: SeatId
    digest: str


@dataclass(frozen=True)
class PassUsed(Event):
    seat: SeatId


@dataclass(frozen=True)
class HandedBack(Event):
    seat: SeatId
    by: SeatId


@dataclass(frozen=True)
class HandoverSettled(Event):
    seat: SeatId
    since: int
    """The handover's record."""
    undone: bool


@dataclass(frozen=True)
class SignedOut(Event):
    seat: SeatId
    given_at: int
    """The record that gave out the token."""


@dataclass(frozen=True)
class Chatted(Event):
    seat: SeatId
    text: str


@dataclass(frozen=True)
class Committed(Event):
    race: int
    commitment: str


@dataclass(frozen=True)
class RaceStarted(Event):
    race: int
    seats: tuple[SeatId, ...]
    salt: str


@dataclass(frozen=True)
class TurnTaken(Event):
    turn: int
    seat: SeatId | None
    by: str
    """`player`, `host`, or the kind of wait that ran out."""
    typed: bool


@dataclass(frozen=True)
class RollUndone(Event):
    seq: int
    turn: int | None = None
    """If given, the undo used this turn up, and reversed all that happened at the table since `seq`."""


@dataclass(frozen=True)
class RaceEnded(Event):
    race: int
    winners: tuple[str, ...]
    counts: bool
    secret: str


@dataclass(frozen=True)
class EveningEnded(Event):
    winners: tuple[SeatId, ...]
    score: int


@dataclass(frozen=True)
class BetsOpened(Event):
    race: int
    runners: tuple[str, ...]
    chances: Mapping[str, float] | None


@dataclass(frozen=True)
class BetsClosed(Event):
    race: int


@dataclass(frozen=True)
class FanRemoved(Event):
    fan: str


@dataclass(frozen=True)
class FanRenamed(Event):
    fan: str
    name: str


@dataclass(frozen=True)
class LevelSet(Event):
    seat: SeatId
    level: Level


@dataclass(frozen=True)
class TakebackAsked(Event):
    seat: SeatId
    seq: int
    """The record of that seat's last move."""


@dataclass(frozen=True)
class TakebackAgreed(Event):
    seat: SeatId


@dataclass(frozen=True)
class TakebackDropped(Event):
    seat: SeatId
    """Who asked."""
    reason: Literal["refused", "withdrawn", "lapsed", "played_on"]
    by: SeatId | None = None


@dataclass(frozen=True)
class MoveTakenBack(Event):
    """The table is as it was before the record `seq`. This uses up a turn."""

    seat: SeatId
    seq: int
    moves: int
    """How many that undid, the asker's included."""


EVENTS: tuple[type[Event], ...] = (
    *(RoomOpened, GameChosen, Configured, Chatted, Locked, Paused, HostChanged),
    *(Joined, Seated, GotUp, Left, Dressed, StandInSet, AutoRollSet, PassIssued, PassUsed),
    *(Rejoined, Renamed, HandedBack, HandoverSettled, SignedOut),
    *(Committed, RaceStarted, TurnTaken, RollUndone, RaceEnded, EveningEnded),
    *(BetsOpened, BetsClosed, FanRemoved, FanRenamed),
    *(LevelSet, TakebackAsked, TakebackAgreed, TakebackDropped, MoveTakenBack),
)
