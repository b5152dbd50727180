"""Taking turns to drive: who gets up after a race, and who sits down."""

from typing import Any

from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.state import Room, Seat
from engine.room import events
from engine.room.seating import free_colour, has_free_seat


def _next_up(room: Room[Any], here: frozenset[SeatId]) -> list[Seat]:
    """Those queueing whose phones are here, best claim first. The queue is in order of waiting."""
    benched = None if room.options["host_plays"] else room.host
    able = (seat for seat in room.queue if seat.id in here and seat.id != benched)
    return sorted(able, key=lambda seat: room.drives.get(seat.id, 0))


def _first_to_go(room: Room[Any], here: frozenset[SeatId]) -> list[Seat]:
    """Bots, then those who are away, then by races driven. The seats are in order of sitting down."""
    return sorted(room.players, key=lambda s: (not s.bot, s.id in here, -room.drives.get(s.id, 0)))


def _sit(draft: Draft[Any], seat: Seat) -> None:
    draft.tell(events.Seated(seat.id, free_colour(draft.room, seat.colour)))
    if draft.room.host is None:
        draft.tell(events.HostChanged(seat.id, "first"))


def change_seats(draft: Draft[Any], after_race: bool = False) -> None:
    """Between races the queue takes free seats and bots' seats, and after a race other people's too."""
    # A newcomer has no socket yet. The seat that ended a race may have been the clock's to play.
    here = draft.connected if after_race else draft.connected | {draft.seat}
    waiting = _next_up(draft.room, here)
    while waiting and has_free_seat(draft.room):
        _sit(draft, waiting.pop(0))
    drives = draft.room.drives
    for newcomer, driver in zip(waiting, _first_to_go(draft.room, here), strict=False):
        has_had_a_turn = drives.get(driver.id, 0) >= max(drives.get(newcomer.id, 0), 1)
        if not (driver.bot or (after_race and (has_had_a_turn or driver.id not in here))):
            return
        draft.tell(events.GotUp(driver.id))
        _sit(draft, newcomer)
