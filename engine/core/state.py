"""A room, as its log leaves it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeAlias, TypeVar

from engine.core.messages import Plain, SeatId

Table = TypeVar("Table")

Phase: TypeAlias = Literal["lobby", "playing", "finished"]
Level: TypeAlias = Literal["easy", "normal", "hard"]
Piece: TypeAlias = Literal["car", "coin", "eraser", "toy"]

MAX_PLAYERS = 12
MAX_MEMBERS = 100
COLOURS = range(1, 13)


@dataclass(frozen=True)
class Seat:
    """One player. The view shows these fields as they are."""

    id: SeatId
    name: str
    colour: int
    piece: Piece = "car"
    bot: bool = False
    level: Level | None = None
    waiting: bool = False
    """Joined during a race, and plays from the next."""
    left: bool = False
    """Left during a race; a bot drives to the end of it."""
    stand_in: bool = False
    """A bot drives until the player is back."""
    auto_roll: bool = False

    @property
    def driver(self) -> Level | None:
        """The level of the bot at the wheel, if one is."""
        return self.level or ("normal" if self.left or self.stand_in else None)

    @property
    def is_person(self) -> bool:
        return not (self.bot or self.left)


@dataclass(frozen=True)
class RaceEntry:
    """Where one race lies in the log, and who won it."""

    race: int
    game: str
    first_seq: int
    last_seq: int | None = None
    winners: tuple[str, ...] = ()
    evening: int = 1
    number: int = 1
    """Within its evening, as the board shows it."""
    runners: tuple[str, ...] = ()
    """The contenders that started."""


@dataclass(frozen=True)
class Book:
    """The betting on one race, as far as the log knows it. The stakes are the stands'."""

    race: int
    seq: int
    """The record that opened it. After an undo, the same race gets another book."""
    runners: tuple[str, ...]
    chances: Mapping[str, float] | None
    open: bool = True
    struck: tuple[str, ...] = ()
    """The fans and seats that were removed while it was open."""
    ended: bool = False
    winner: str | None = None
    """None at the end means that the race was called off."""


@dataclass(frozen=True)
class Evening:
    game: str
    winners: tuple[str, ...]
    """Names, since the seats may be long gone."""
    score: int
    seats: tuple[SeatId, ...] = ()
    """The winners', in case they are renamed."""


@dataclass(frozen=True)
class Handover:
    """A seat went to a new device on someone's word, and its earlier device has not had its say."""

    seat: SeatId
    seq: int
    by: SeatId
    hosts: bool
    """It is the host's seat."""


@dataclass(frozen=True)
class SeatChange:
    """Someone got up or sat down, in a room where people take turns to drive."""

    seat: SeatId
    colour: int
    """Before the change."""
    place: int | None
    """Where they were in the queue; None if they got up."""


@dataclass(frozen=True)
class Checkpoint(Generic[Table]):
    """The race as it stood just before one turn."""

    seq: int
    """The turn's record."""
    table: Table
    options: Plain
    seat_order: tuple[SeatId, ...]
    racers: tuple[SeatId, ...]
    races_counted: int
    races_run: int
    seat: SeatId | None = None
    """Who may ask for this move back. None for a typed turn, which is the host's to undo."""
    turn: int = 0
    """The room's `turn`, less the turns that would go."""


@dataclass(frozen=True)
class Takeback:
    """A player's request for their last move back."""

    seat: SeatId
    seq: int
    """The move's record."""
    turn: int
    asked_at: int
    agreed: tuple[SeatId, ...] = ()


@dataclass(frozen=True)
class Link:
    """A member's private link: a pass that is not used up."""

    digest: str
    seq: int
    uses: tuple[int, ...] = ()
    """The records in which it gave out a token."""


@dataclass(frozen=True)
class Club:
    name: str
    owner: SeatId | None = None
    stewards: tuple[SeatId, ...] = ()
    bench: tuple[Seat, ...] = ()
    """The members who have neither a seat nor a place in the queue."""
    here: tuple[SeatId, ...] = ()
    """Seen since the last evening ended, in order of arriving."""
    sitting_out: tuple[SeatId, ...] = ()
    links: Mapping[SeatId, Link] = field(default_factory=dict)
    season: int = 1
    races_before: int = 0
    """Those of earlier seasons."""
    merged: Mapping[SeatId, SeatId] = field(default_factory=dict)
    struck: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Room(Generic[Table]):
    code: str = ""
    game: str = ""
    seq: int = 0
    """The latest record."""
    phase: Phase = "lobby"
    options: Plain = field(default_factory=dict)
    """Every option of the room and of its game."""
    table: Table | None = None
    turn: int = 0
    set_ups: Mapping[str, Plain] = field(default_factory=dict, kw_only=True)
    """By game: the options as they were when its last evening gave way."""

    seats: tuple[Seat, ...] = ()
    queue: tuple[Seat, ...] = ()
    gone: tuple[Seat, ...] = ()
    """Left during this evening; the standings still name them."""
    seats_made: int = 0
    drives: Mapping[SeatId, int] = field(default_factory=dict, kw_only=True)
    """How many of this evening's races each seat has started."""
    seat_changes: tuple[SeatChange, ...] = field(default=(), kw_only=True)
    """Since the last race ended, in case its finish is undone."""
    timed_out: tuple[SeatId, ...] = field(default=(), kw_only=True)
    """Those whose last turn in this race was the clock's."""
    new_names: Mapping[SeatId, str] = field(default_factory=dict, kw_only=True)
    """Of every seat that was ever renamed."""
    kicked: frozenset[SeatId] = field(default=frozenset(), kw_only=True)
    host: SeatId | None = None
    absent_host: SeatId | None = None
    """Lost the role only by being away, and gets it back on return."""
    substitutes: tuple[SeatId, ...] = field(default=(), kw_only=True)
    """All who have stood in during that absence."""
    passes: Mapping[SeatId, str] = field(default_factory=dict)
    """The digest of each seat's unused one-time pass."""
    pass_makers: Mapping[SeatId, SeatId] = field(default_factory=dict, kw_only=True)
    """Who made each of those."""
    rivals: Mapping[SeatId, frozenset[SeatId]] = field(default_factory=dict, kw_only=True)
    """Who has been in a race with each seat, and so knows its player."""
    handovers: tuple[Handover, ...] = field(default=(), kw_only=True)
    revoked: Mapping[SeatId, tuple[tuple[int, int], ...]] = field(default_factory=dict, kw_only=True)
    """By seat: the first and last of each run of records whose tokens no longer count."""
    locked: bool = False
    paused: bool = False

    racers: tuple[SeatId, ...] = ()
    """Who is in the race under way; empty when there is none."""
    races: tuple[RaceEntry, ...] = ()
    """Every race of the room, over all its evenings."""
    races_counted: int = 0
    """This evening's, toward the option `races`."""
    races_run: int = field(default=0, kw_only=True)
    """This evening's that had a winner, whether or not they counted."""
    commitment: str = ""
    salt: str = ""
    evenings: tuple[Evening, ...] = ()
    club: Club | None = field(default=None, kw_only=True)

    books: tuple[Book, ...] = field(default=(), kw_only=True)
    """This evening's."""
    removed_fans: frozenset[str] = field(default=frozenset(), kw_only=True)
    fan_names: Mapping[str, tuple[int, str]] = field(default_factory=dict, kw_only=True)
    """The name that the host last gave each fan, after the record that did so."""

    before_typed_turn: "Room[Table] | None" = None
    """The room one record ago, if that record can be undone."""
    checkpoints: tuple[Checkpoint[Table], ...] = field(default=(), kw_only=True)
    """One for each turn that can still be taken back, oldest first."""
    turns_undone: int = field(default=0, kw_only=True)
    """How much of `turn` is from taking turns back."""
    takeback: Takeback | None = field(default=None, kw_only=True)
    failed_takebacks: tuple[SeatId, ...] = field(default=(), kw_only=True)
    """Who made each request of this race that came to nothing."""

    @property
    def racing(self) -> bool:
        return bool(self.racers)

    @property
    def race(self) -> int:
        """The number of the race under way, or else of the next one."""
        return len(self.races) + (not self.racers)

    @property
    def players(self) -> tuple[Seat, ...]:
        """Who would be in a race that started now, in seat order."""
        benched = None if self.options["host_plays"] else self.host
        return tuple(seat for seat in self.seats if not seat.left and seat.id != benched)

    @property
    def bench(self) -> tuple[Seat, ...]:
        return self.club.bench if self.club else ()

    @property
    def members(self) -> tuple[Seat, ...]:
        """The people whose tokens count."""
        return tuple(seat for seat in (*self.seats, *self.queue, *self.bench) if seat.is_person)

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return (*self.seats, *self.queue, *self.gone, *self.bench)

    @property
    def role_is_held_back(self) -> bool:
        """The absent host's seat is on a new device, and the role waits for the earlier one."""
        return any(each.hosts and each.seat == self.absent_host for each in self.handovers)

    def seat(self, seat_id: SeatId | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        return None

    def name_of(self, seat_id: SeatId) -> str:
        return next(seat.name for seat in self.everyone if seat.id == seat_id)

    def admits(self, seat_id: SeatId) -> bool:
        """Whether this seat's tokens count. Nobody else ever gets its id, so leaving needs no revoking."""
        if seat := self.seat(seat_id):
            return not seat.left
        return any(seat.id == seat_id for seat in (*self.queue, *self.bench))

    def has_revoked(self, seat_id: SeatId, given_at: int) -> bool:
        """Of the token that the record `given_at` gave out."""
        return any(first <= given_at <= last for first, last in self.revoked.get(seat_id, ()))
