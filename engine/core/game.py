"""What the room needs to know of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeAlias

from engine.core.chance import Chance
from engine.core.draft import Draft
from engine.core.messages import Command, Event, Plain, SeatId, TableEvent, TurnCommand
from engine.core.options import Option
from engine.core.runners import Runners
from engine.core.shapes import Settled, Shapes
from engine.core.state import Room, Table

Rule: TypeAlias = Callable[[Draft[Table], Any], None]
"""Carries out one kind of command, or raises `Refused`."""

Review: TypeAlias = Callable[[Sequence[tuple[int, TableEvent]], Callable[[float], None]], Mapping[str, Any]]
"""Goes over a finished race's events, each with its record's `seq`. It tells its progress, from 0 to 1."""


@dataclass(frozen=True)
class Due:
    """Something that happens after a wait, with no person. The server keeps the time.

    The wait runs for as long as an equal value stays due, and fires once. So `cue` names the occasion
    (a turn, an offer), and carrying the thing out must make it no longer due.
    """

    kind: str
    seat: SeatId | None
    seconds: float
    cue: str
    shown: bool = False
    """Players see a countdown."""
    heavy: bool = False
    """Choosing takes real thought, so it happens off the server's event loop."""
    resumes: bool = False
    """If it stops being due and comes back, as over a pause, it goes on from where it was."""


@dataclass(frozen=True)
class Mind:
    """What a bot thinks with. It never sees the dice's stream."""

    random: Random
    has_time: Callable[[], bool] = lambda: False


@dataclass(frozen=True)
class Result:
    """How a race ended."""

    winners: tuple[str, ...]
    """Ids from `Game.contenders`; none if it was called off."""
    counts: bool
    """Toward the evening's number of races."""


class Feat(NamedTuple):
    """Something that a player did in a race, for a club's records. The more, the better."""

    kind: str
    seat: SeatId
    value: int
    so_far: bool = False
    """`value` is the evening's total, of which the earlier races' part is to be taken off."""


@dataclass(frozen=True)
class Undoing(Generic[Table]):
    """What a game adds to putting an earlier table back, if things happen at it between turns."""

    also: Callable[[Table], Sequence[Settled]] = lambda table: ()
    """What has been settled since the last turn, and would be reversed with it."""
    merge: Callable[[Table, Table], Table] = lambda earlier, now: earlier
    """The earlier table, with what is to outlive the undo. Like `evolve`, its meaning is stored."""
    tidy: Callable[[Draft[Table]], None] = lambda draft: None
    """Runs afterwards."""


@dataclass(frozen=True)
class Game(Generic[Table]):
    name: str
    title: str

    # Setting up
    options: Mapping[str, Option]
    presets: Mapping[str, Plain]
    """The game's part of `friends`, `family` and `pub`. It may also set the room's options."""
    check_options: Callable[[Room[Table]], None]
    """Refuses options that are each valid but do not fit together."""
    preview: Callable[[Room[Table]], Mapping[str, Any]]
    """What the lobby shows of the next race. Asked only while none is under way."""
    catalogue: Callable[[], Mapping[str, Any]]
    """Facts for the pages that no room changes, such as the ready-made boards."""

    # Playing
    table_type: type[Table]
    events: Sequence[type[TableEvent]]
    rules: Mapping[type[Command], Rule[Table]]
    """Run only during a race, after the room has checked the sender and the turn number."""
    start: Callable[[Draft[Table], SeatId | None], None]
    """Starts a race for `room.racers`, given the starting player if the host chose one."""
    leave: Callable[[Draft[Table], SeatId], None]
    """Tidies up after a racer who has just left."""
    call_off: Callable[[Draft[Table]], None]
    """Ends the race under way with no winner."""
    evolve: Callable[[Table | None, TableEvent], Table]
    view: Callable[[Room[Table], Table], Mapping[str, Any]]
    to_act: Callable[[Table], SeatId | None]
    result: Callable[[Table], Result | None]
    """None while the race goes on."""
    scores: Callable[[Table], Mapping[SeatId, int]]
    """The evening so far, for everyone who has raced in it."""
    audit: Callable[[Sequence[tuple[int, Event]], Chance], Iterable[str]]
    """Given one race's events, each with the room's turn then: a sentence for each draw that is wrong."""

    # Playing with no person
    forced_turn: Callable[[Room[Table]], TurnCommand | None]
    """What the clock or the host plays for `to_act`; None while the server cannot take the turn."""
    can_force: Callable[[Table], bool]
    """Whether `forced_turn` has an answer. Asked after every record, so it is cheap."""
    thinks_hard: bool
    """Whether the hard bot searches."""
    rolls_dice: bool
    """Whether a turn holds no choice, so that "Roll for me" makes sense."""
    due: Callable[[Room[Table], Table], Iterable[Due]]
    """The game's own waits. The room adds `clock`, `auto_roll` and `bot` for the turn itself."""
    choose: Callable[[Room[Table], Due, Mind], Command | None]
    """What `due.seat` does when a `bot` wait or one of the game's own runs out."""

    # Watching
    contenders: Callable[[Room[Table]], Mapping[str, str] | None]
    """Ids and labels of what spectators may pick to win; None once the race is too far on."""

    read_file: Callable[[bytes], Plain] | None = None
    """Turns a file that a host saved into options, if the game has such files."""
    leaders: Callable[[Table], tuple[tuple[SeatId, ...], int]] | None = None
    """Who is winning the evening, and with what score, if that is not simply the best of `scores`."""
    advise: Callable[[Room[Table], Table, SeatId, Command | None], Mapping[str, Any] | None] | None = field(
        default=None, kw_only=True
    )
    """Sums that help a seat during a race, perhaps on a command that it has in mind. Run in a thread."""
    undoing: Undoing[Table] = field(default_factory=Undoing)
    retold: Callable[[TableEvent, Room[Table]], TableEvent] = field(default=lambda event, room: event)
    """An event under `room.new_names`, if it names players. The room is that after its record."""
    shapes: Shapes = field(default_factory=Shapes)
    takes_back: bool = field(default=False, kw_only=True)
    """Whether a player may ask for a move back, which is fair only if no move reveals anything."""
    runners: Runners[Table] = field(default_factory=Runners, kw_only=True)
    """Without them, betting never opens."""
    review: Review | None = field(default=None, kw_only=True)
    """The coach. It takes seconds, so it is run in a process of its own."""
    merits: Callable[[Table], Mapping[SeatId, tuple[int, ...]]] | None = field(default=None, kw_only=True)
    """Each player's score for the evening and then its tie-breaks, if that is not simply `scores`."""
    feats: Callable[[Table], Iterable[Feat]] = field(default=lambda table: (), kw_only=True)
    """Of the race that has just ended."""
