"""What events do to the queue, and how an undone finish puts everyone back."""

from typing import Any

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.state import Room, Seat, SeatChange
from engine.games import GAMES


def _without(seats: tuple[Seat, ...], seat_id: SeatId) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat.id != seat_id)


def seated(room: Room[Any], seat_id: SeatId, colour: int) -> Room[Any]:
    place, seat = next((place, seat) for place, seat in enumerate(room.queue) if seat.id == seat_id)
    if room.options["rotate"]:
        room = replace(room, seat_changes=(*room.seat_changes, SeatChange(seat_id, seat.colour, place)))
    return replace(
        room, seats=(*room.seats, replace(seat, colour=colour)), queue=_without(room.queue, seat_id)
    )


def got_up(room: Room[Any], seat_id: SeatId) -> Room[Any]:
    seat = next(seat for seat in room.seats if seat.id == seat_id)
    room = replace(
        room,
        seats=_without(room.seats, seat_id),
        seat_changes=(*room.seat_changes, SeatChange(seat_id, seat.colour, None)),
    )
    if not seat.bot:
        return replace(room, queue=(*room.queue, Seat(seat.id, seat.name, seat.colour, seat.piece)))
    has_raced = room.table is not None and seat_id in GAMES[room.game].scores(room.table)
    return replace(room, gone=(*room.gone, replace(seat, left=True))) if has_raced else room


def changes_reversed(room: Room[Any]) -> Room[Any]:
    """Everyone who is still here goes back to where they were when the race ended."""
    seats, queue, gone = room.seats, room.queue, room.gone
    for change in reversed(room.seat_changes):
        came_from = (*queue, *(seat for seat in gone if seat.bot)) if change.place is None else seats
        if (seat := next((seat for seat in came_from if seat.id == change.seat), None)) is None:
            continue
        seats, queue, gone = (_without(each, seat.id) for each in (seats, queue, gone))
        if change.place is None:
            seats = (*seats, replace(seat, colour=change.colour, left=False))
        else:
            waiting = Seat(seat.id, seat.name, change.colour, seat.piece)
            queue = (*queue[: change.place], waiting, *queue[change.place :])
    return replace(room, seats=seats, queue=queue, gone=gone, seat_changes=())
