"""Changing a name, and showing the past under the names of today."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.club.charge import check_may_touch
from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.messages import Event, SeatId, TableEvent
from engine.core.refused import Refused
from engine.core.state import Room, Seat
from engine.games import GAMES
from engine.room import commands, events
from engine.room.hosting import spare_absent_host, unknown_seat
from engine.room.names import distinct_name


def has_had_a_seat(room: Room[Any], seat_id: SeatId) -> bool:
    """Someone who went long ago is still named in replays, chat and past evenings."""
    return any(seat_id == f"s{number}" for number in range(1, room.seats_made + 1))


def _numbered(seat_id: SeatId) -> str:
    """The seat's number reads the same in every language."""
    return f"#{seat_id.removeprefix('s')}"


def forget_name(draft: Draft[Any], seat_id: SeatId) -> None:
    draft.tell(events.Renamed(seat_id, _numbered(seat_id), draft.seat))


def is_forgotten(room: Room[Any], seat_id: SeatId) -> bool:
    """Kicked, name and all: an unwelcome guest, and not a friend who made way."""
    return seat_id in room.kicked and room.new_names.get(seat_id) == _numbered(seat_id)


def rename(draft: Draft[Any], command: commands.Rename) -> None:
    room, seat_id = draft.room, command.seat or draft.seat
    if seat_id != draft.seat or command.fan is not None:
        if draft.seat != room.host:
            raise Refused("not_host", "Only the host can change someone else's name.", "rename_not_host")
        if command.fan is not None:
            raise Refused("unknown_fan", "No fan here has that id.")
        spare_absent_host(room, seat_id)
        check_may_touch(room, draft.seat, seat_id)
    others = {seat.id: seat.name for seat in room.everyone}
    before = others.pop(seat_id, None)
    if not has_had_a_seat(room, seat_id):
        raise unknown_seat()
    if (name := distinct_name(command.name, others.values())) == before:
        raise Refused(
            "no_change",
            f"That leaves the name as {name}. Try one that nobody else here has.",
            "same_name",
            name=name,
        )
    draft.tell(events.Renamed(seat_id, name, draft.seat))


def with_names(room: Room[Any], names: Mapping[SeatId, str]) -> Room[Any]:
    """The room with `names` in place of those that its seats joined under."""

    def renamed(seats: Iterable[Seat]) -> tuple[Seat, ...]:
        return tuple(replace(seat, name=names.get(seat.id, seat.name)) for seat in seats)

    seats, queue, gone = renamed(room.seats), renamed(room.queue), renamed(room.gone)
    club = room.club and replace(room.club, bench=renamed(room.bench))
    return replace(room, new_names=names, seats=seats, queue=queue, gone=gone, club=club)


def retold(event: Event, room: Room[Any]) -> Event:
    """An event under the names of `room`, which is the room after its record."""
    if isinstance(event, events.Joined | events.Renamed):
        return replace(event, name=room.new_names.get(event.seat, event.name))
    if isinstance(event, events.FanRenamed):
        return replace(event, name=room.fan_names[event.fan][1])
    return GAMES[room.game].retold(event, room) if isinstance(event, TableEvent) else event
