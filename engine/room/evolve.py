"""From an event to the room after it. Nothing here refuses, and nothing draws."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from engine.club import evolve as club
from engine.club.charge import is_held_back, officers
from engine.club.events import ClubEvent
from engine.core.frozen import replace
from engine.core.messages import Event, SeatId, TableEvent
from engine.core.state import Evening, RaceEntry, Room, Seat
from engine.games import GAMES
from engine.room import betting, checkpoints, events, evolve_queue, takeback
from engine.room import evolve_devices as devices
from engine.room.options import defaults
from engine.room.renaming import with_names

EVENINGS_KEPT = 20


def apply(room: Room[Any], record: Sequence[Event]) -> Room[Any]:
    """The room after one whole record. A log starts from `Room()`."""
    after = room
    for event in record:
        after = evolve(after, event)
    return close_record(room, after, record)


def close_record(before: Room[Any], after: Room[Any], record: Sequence[Event]) -> Room[Any]:
    undo = None
    for event in record:
        if type(event) is events.TurnTaken and event.typed:
            undo = replace(before, before_typed_turn=None)
    kept = checkpoints.after_record(before, after, record)
    return replace(after, seq=before.seq + 1, before_typed_turn=undo, checkpoints=kept)


def evolve(room: Room[Any], event: Event) -> Room[Any]:
    if isinstance(event, TableEvent):
        return replace(room, table=GAMES[room.game].evolve(room.table, event))
    match event:
        case events.TurnTaken():
            return _turn_taken(room, event)
        case events.RoomOpened():
            return replace(room, code=event.code)
        case events.GameChosen():
            return _game_chosen(room, event)
        case events.Configured():
            return replace(room, options=room.options | event.options)
        case events.Committed():
            return replace(room, commitment=event.commitment)
        case events.RaceStarted():
            return _race_started(room, event)
        case events.RaceEnded():
            return _race_ended(betting.race_ended(room, called_off=not event.winners), event)
        case events.EveningEnded():
            return _evening_ended(club.evening_over(room), event)
        case events.RollUndone(turn=None):
            assert room.before_typed_turn is not None
            return replace(room.before_typed_turn, turn=room.turn)
        case events.RollUndone():
            return checkpoints.rewound(room)
        case events.Locked():
            return replace(room, locked=event.locked)
        case events.Paused():
            return replace(room, paused=event.paused)
        case events.Chatted():
            return room
        case events.BetsOpened() | events.BetsClosed() | events.FanRemoved() | events.FanRenamed():
            return betting.evolve(room, event)
        case (
            events.TakebackAsked()
            | events.TakebackAgreed()
            | events.TakebackDropped()
            | events.MoveTakenBack()
        ):
            return takeback.evolve(room, event)
        case ClubEvent():
            return club.evolve(room, event)
    return _evolve_seats(room, event)


def _evolve_seats(room: Room[Any], event: Event) -> Room[Any]:
    match event:
        case events.Joined():
            return _joined(room, event)
        case events.Seated():
            return evolve_queue.seated(room, event.seat, event.colour)
        case events.GotUp():
            return evolve_queue.got_up(room, event.seat)
        case events.Left():
            room = club.leaving(room, event.seat)
            return _left(_kicked(room, event.seat) if event.kicked else room, event.seat)
        case events.Rejoined():
            return _rejoined(room, event)
        case events.Renamed():
            return with_names(room, {**room.new_names, event.seat: event.name})
        case events.Dressed():
            return _with_seat(room, event.seat, colour=event.colour, piece=event.piece)
        case events.StandInSet():
            return _with_seat(room, event.seat, stand_in=event.on)
        case events.LevelSet():
            return _with_seat(room, event.seat, level=event.level)
        case events.AutoRollSet():
            return _with_seat(room, event.seat, auto_roll=event.on)
        case events.HostChanged():
            return _host_changed(room, event)
        case events.PassIssued():
            passes = {**room.passes, event.seat: event.digest}
            return replace(room, passes=passes, pass_makers={**room.pass_makers, event.seat: event.by})
        case events.PassUsed():
            return _without_pass(devices.pass_used(room, event.seat), event.seat)
        case events.HandedBack():
            return devices.handed_back(room, event.seat, event.by, hosts=_holds_rights_back(room, event))
        case events.HandoverSettled():
            if event.undone:
                room = club.handover_undone(_without_pass(room, event.seat), event.seat, event.since)
            return devices.settled(room, event)
        case events.SignedOut():
            return devices.revoked(room, event.seat, event.given_at, event.given_at)
    raise TypeError(f"No room has the event {event.type}")


def _holds_rights_back(room: Room[Any], event: events.HandedBack) -> bool:
    """The word of a club's owner is enough for a steward's rights."""
    if room.club and event.seat in officers(room):
        return event.by != room.club.owner or is_held_back(room, event.by)
    return event.seat == room.absent_host


def _with_seat(room: Room[Any], seat_id: SeatId, **changes: Any) -> Room[Any]:
    return replace(room, seats=tuple(replace(s, **changes) if s.id == seat_id else s for s in room.seats))


def _without_pass(room: Room[Any], seat_id: SeatId) -> Room[Any]:
    return replace(
        room,
        passes={seat: digest for seat, digest in room.passes.items() if seat != seat_id},
        pass_makers={seat: maker for seat, maker in room.pass_makers.items() if seat != seat_id},
    )


def _kicked(room: Room[Any], seat_id: SeatId) -> Room[Any]:
    room = reduce(_without_pass, [seat for seat, by in room.pass_makers.items() if by == seat_id], room)
    return betting.struck_out(replace(room, kicked=room.kicked | {seat_id}), seat_id)


def _turn_taken(room: Room[Any], event: events.TurnTaken) -> Room[Any]:
    # A newcomer can stand in and start a race with people who went home long ago. One who moves is here.
    if room.absent_host and event.seat and event.by == "player" and not event.typed:
        room = devices.raced(room, [event.seat])
    if event.seat and (event.by == "clock") != (event.seat in room.timed_out):
        room = replace(room, timed_out=tuple(sorted({*room.timed_out} ^ {event.seat})))
    return replace(room, turn=event.turn + 1)


def _joined(room: Room[Any], event: events.Joined) -> Room[Any]:
    seat = Seat(event.seat, event.name, event.colour, event.piece, bool(event.level), event.level)
    return _with_newcomer(replace(room, seats_made=room.seats_made + 1), seat, event.queued)


def _rejoined(room: Room[Any], event: events.Rejoined) -> Room[Any]:
    if room.seat(event.seat):
        return _with_seat(room, event.seat, left=False)
    seat = next(seat for seat in room.gone if seat.id == event.seat)
    room = replace(room, gone=tuple(other for other in room.gone if other is not seat))
    return _with_newcomer(room, Seat(seat.id, seat.name, event.colour, seat.piece), event.queued)


def _with_newcomer(room: Room[Any], seat: Seat, queued: bool) -> Room[Any]:
    if queued:
        return replace(room, queue=(*room.queue, seat))
    return replace(room, seats=(*room.seats, replace(seat, waiting=room.racing)))


def _left(room: Room[Any], seat_id: SeatId) -> Room[Any]:
    # Whoever leaves the queue goes out by way of the seats, since they may have raced earlier.
    seats = (*room.seats, *(seat for seat in room.queue if seat.id == seat_id))
    room = replace(room, seats=seats, queue=tuple(seat for seat in room.queue if seat.id != seat_id))
    room = _with_seat(_without_pass(room, seat_id), seat_id, left=True, stand_in=False)
    if room.absent_host == seat_id:
        room = replace(room, absent_host=None, substitutes=())
    # Nobody would be left to unlock it.
    locked = room.locked and bool(room.members)
    return _clear_seats(replace(room, locked=locked))


def _clear_seats(room: Room[Any]) -> Room[Any]:
    """Frees the seats of those who have left, unless a bot is still driving them."""
    going = [seat for seat in room.seats if seat.left and seat.id not in room.racers]
    if not going:
        return room
    raced = GAMES[room.game].scores(room.table) if room.table is not None else {}
    return replace(
        room,
        seats=tuple(seat for seat in room.seats if seat not in going),
        gone=(*room.gone, *(seat for seat in going if seat.id in raced)),
    )


def _host_changed(room: Room[Any], event: events.HostChanged) -> Room[Any]:
    absent = {"away": room.absent_host or room.host, "left": room.absent_host}.get(event.reason)
    if absent is None or (absent == event.seat and not room.role_is_held_back):
        return replace(room, host=event.seat, absent_host=None, substitutes=())
    substitutes = tuple(seat for seat in dict.fromkeys((*room.substitutes, event.seat)) if seat)
    return replace(room, host=event.seat, absent_host=absent, substitutes=substitutes)


def _game_chosen(room: Room[Any], event: events.GameChosen) -> Room[Any]:
    return replace(
        room,
        game=event.game,
        # An option that is newer than the record takes its default.
        options=defaults(GAMES[event.game]) | event.options,
        set_ups={**room.set_ups, room.game: room.options} if room.game else {},
        phase="lobby",
        table=None,
        seats=tuple(replace(seat, waiting=False, auto_roll=False) for seat in room.seats),
        gone=(),
        drives={},
        seat_changes=(),
        paused=False,
        handovers=devices.handovers_kept(room),
        races_counted=0,
        races_run=0,
        books=(),
    )


def _race_started(room: Room[Any], event: events.RaceStarted) -> Room[Any]:
    started = replace(
        room,
        phase="playing",
        racers=event.seats,
        salt=event.salt,
        drives={**room.drives, **{seat: room.drives.get(seat, 0) + 1 for seat in event.seats}},
        seat_changes=(),
        timed_out=(),
        failed_takebacks=(),
        paused=False,
        seats=tuple(replace(seat, waiting=False) for seat in room.seats),
        races=(*room.races, _next_entry(room, event.race)),
    )
    return started if room.absent_host else devices.raced(started, event.seats)


def _next_entry(room: Room[Any], race: int) -> RaceEntry:
    evening, number = (room.races[-1].evening, room.races[-1].number) if room.races else (0, 0)
    if room.phase == "lobby":
        evening, number = evening + 1, 0
    runners = tuple(GAMES[room.game].contenders(room) or ())
    return RaceEntry(race, room.game, room.seq + 1, evening=evening, number=number + 1, runners=runners)


def _race_ended(room: Room[Any], event: events.RaceEnded) -> Room[Any]:
    entry = replace(room.races[-1], last_seq=room.seq + 1, winners=event.winners)
    races, counted = (*room.races[:-1], entry), room.races_counted + event.counts
    run = room.races_run + bool(event.winners)
    return _clear_seats(
        replace(room, racers=(), paused=False, races=races, races_counted=counted, races_run=run)
    )


def _evening_ended(room: Room[Any], event: events.EveningEnded) -> Room[Any]:
    evenings = room.evenings
    if event.winners:
        evening = Evening(room.game, tuple(map(room.name_of, event.winners)), event.score, event.winners)
        # One to spare, in case the roll that ended this one is undone.
        evenings = (*evenings[-EVENINGS_KEPT:], evening)
    return replace(room, phase="finished", paused=False, evenings=evenings)
