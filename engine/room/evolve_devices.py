"""What events do to the question of which devices hold a seat, and who knows its player."""

from collections.abc import Iterable
from typing import Any

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.state import Handover, Room
from engine.room import events


def handed_back(room: Room[Any], seat: SeatId, by: SeatId, hosts: bool = False) -> Room[Any]:
    return replace(room, handovers=(*room.handovers, Handover(seat, room.seq + 1, by, hosts)))


def pass_used(room: Room[Any], seat: SeatId) -> Room[Any]:
    """A pass that the seat did not make itself is a handover too."""
    maker = room.pass_makers.get(seat, seat)
    return room if maker == seat else handed_back(room, seat, maker)


def settled(room: Room[Any], event: events.HandoverSettled) -> Room[Any]:
    others = tuple(each for each in room.handovers if each.seat != event.seat or each.seq < event.since)
    room = replace(room, handovers=others)
    if room.absent_host == room.host and not room.role_is_held_back:
        room = replace(room, absent_host=None, substitutes=())
    return revoked(room, event.seat, event.since, room.seq) if event.undone else room


def revoked(room: Room[Any], seat: SeatId, first: int, last: int) -> Room[Any]:
    return replace(room, revoked={**room.revoked, seat: (*room.revoked.get(seat, ()), (first, last))})


def handovers_kept(room: Room[Any]) -> tuple[Handover, ...]:
    """For a new evening: those since the last race, and the host's, or a substitute could end the claim."""
    last_race = (room.races[-1].last_seq or 0) if room.races else 0
    return tuple(each for each in room.handovers if each.hosts or each.seq > last_race)


def raced(room: Room[Any], seats: Iterable[SeatId]) -> Room[Any]:
    """Those in the race under way have now raced against these."""
    here = {seat.id for seat in room.everyone}
    rivals = {seat: known for seat, known in room.rivals.items() if seat in here}
    for seat in seats:
        rivals[seat] = rivals.get(seat, frozenset()).union(room.racers) & here
    return replace(room, rivals=rivals)
