"""Taking turns back, in any game: the race returns to a checkpoint, and the room round it stays as it is."""

from collections.abc import Sequence
from typing import Any

from engine.club.events import MembersMerged, SeasonEnded
from engine.club.evolve import race_reopened
from engine.core.frozen import replace
from engine.core.messages import Event, SeatId
from engine.core.state import Checkpoint, Room
from engine.games import GAMES
from engine.room import betting, events
from engine.room.evolve_queue import changes_reversed

MOST_KEPT = 1000
"""Twice the rolls of the longest likely race."""

_FINAL = (events.RaceStarted, events.GameChosen, events.EveningEnded, SeasonEnded)


def after_record(before: Room[Any], after: Room[Any], record: Sequence[Event]) -> tuple[Checkpoint[Any], ...]:
    """A typed turn adds one. A new race, or the host's ending the evening, makes all before it final."""
    kept = after.checkpoints
    for event in record:
        if type(event) is events.TurnTaken:
            return (*kept, _of(before))[-MOST_KEPT:] if event.typed else _last_moves(before, after, event)
        # Undoing a finish would seat the merged member again. No racer can be merged during a race.
        if type(event) in _FINAL or (type(event) is MembersMerged and not after.racing):
            kept = ()
    return kept


def _last_moves(before: Room[Any], after: Room[Any], taken: events.TurnTaken) -> tuple[Checkpoint[Any], ...]:
    """One for each person's last move, while a race that allows takebacks lasts."""
    if not (GAMES[after.game].takes_back and after.racing and (seat := after.seat(taken.seat))):
        return ()
    others = tuple(each for each in after.checkpoints if each.seat != seat.id)
    return others if seat.driver else (*others, _of(before, seat.id))


def _of(room: Room[Any], mover: SeatId | None = None) -> Checkpoint[Any]:
    order, counted, run = tuple(seat.id for seat in room.seats), room.races_counted, room.races_run
    return Checkpoint(
        room.seq + 1, room.table, room.options, order, room.racers, counted, run, mover, room.turn
    )


def rewound_to(room: Room[Any], seq: int) -> Room[Any]:
    """The room with the move of record `seq` taken back, and all moves since."""
    *older, last = (each for each in room.checkpoints if each.seq <= seq)
    spent = room.turn + 1 - last.turn
    return rewound(
        replace(room, checkpoints=(*(replace(each, turn=each.turn + spent) for each in older), last))
    )


def rewound(room: Room[Any]) -> Room[Any]:
    """The room with its last turn taken back. `turn` goes up, so nothing aimed at the old table lands."""
    *older, last = room.checkpoints
    room = betting.rewound(room, last.seq)
    return replace(
        room if room.racing else race_reopened(_reopened(changes_reversed(room), last), last.racers),
        table=GAMES[room.game].undoing.merge(last.table, room.table),
        checkpoints=tuple(older),
        turn=room.turn + 1,
        turns_undone=room.turns_undone + 1,
    )


def _reopened(room: Room[Any], last: Checkpoint[Any]) -> Room[Any]:
    """The race had ended. Racers who have left are driven home after all, and newcomers wait."""
    driven_home = [seat for seat in (*room.gone, *room.queue, *room.bench) if seat.id in last.racers]
    present = {seat.id: seat for seat in (*room.seats, *driven_home)}
    seats = [present.pop(seat) for seat in last.seat_order if seat in present]
    return replace(
        room,
        phase="playing",
        racers=last.racers,
        seats=(*seats, *(replace(seat, waiting=True) for seat in present.values())),
        queue=tuple(seat for seat in room.queue if seat not in driven_home),
        gone=tuple(seat for seat in room.gone if seat not in driven_home),
        races=(*room.races[:-1], replace(room.races[-1], last_seq=None, winners=())),
        races_counted=last.races_counted,
        races_run=last.races_run,
        evenings=room.evenings[:-1] if room.phase == "finished" else room.evenings,
    )
