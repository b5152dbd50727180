"""Who races in a club: those who are here, and have not asked to sit out."""

from collections.abc import Iterable
from typing import Any

from engine.club import charge, commands, events
from engine.core.draft import Draft
from engine.core.messages import Command, SeatId, TurnCommand
from engine.core.refused import Refused
from engine.room.commands import NewGame, Start, StartNext
from engine.room.events import EveningEnded, HostChanged
from engine.room.hosting import find_guest
from engine.room.seating import free_colour, has_free_seat, has_place_in_queue


def see(draft: Draft[Any], seats: Iterable[SeatId]) -> None:
    unseen = set(seats).difference(charge.club_of(draft.room).here)
    if new := tuple(seat.id for seat in draft.room.members if seat.id in unseen):
        draft.tell(events.Arrived(new))


def before_command(draft: Draft[Any], command: Command) -> None:
    if isinstance(command, Start | StartNext):
        see(draft, draft.connected | {draft.seat})
        line_up(draft)


def after_command(draft: Draft[Any], command: Command, by_a_person: bool) -> None:
    if isinstance(command, TurnCommand) and draft.room.racing:
        return
    if isinstance(command, NewGame):
        see(draft, draft.connected | {draft.seat})
    elif by_a_person and not any(isinstance(event, EveningEnded) for event in draft.events):
        see(draft, [draft.seat])
    _fill_vacancies(draft)
    line_up(draft)


def _fill_vacancies(draft: Draft[Any]) -> None:
    owner = charge.club_of(draft.room).owner
    if not (owner and draft.room.admits(owner)) and (heir := charge.heir(draft.room)) != owner:
        draft.tell(events.OwnerChanged(owner := heir))
    if owner and draft.room.host is None:
        draft.tell(HostChanged(owner, "first"))


def line_up(draft: Draft[Any]) -> None:
    room, club = draft.room, charge.club_of(draft.room)
    keen = [seat for seat in club.here if seat not in club.sitting_out]
    # The finale keeps everyone in their places.
    if room.phase != "finished":
        for seat in (*room.seats, *room.queue):
            if seat.is_person and seat.id not in keen and seat.id not in room.racers:
                draft.tell(events.Benched(seat.id))
    benched = {seat.id: seat for seat in club.bench}
    for seat in (benched[each] for each in keen if each in benched):
        if has_free_seat(draft.room) and not draft.room.queue:
            draft.tell(events.DealtIn(seat.id, free_colour(draft.room, seat.colour), queued=False))
        elif has_place_in_queue(draft.room):
            draft.tell(events.DealtIn(seat.id, seat.colour, queued=True))


def sit_out(draft: Draft[Any], command: commands.SitOut) -> None:
    charge.club_of(draft.room)
    if command.seat not in (None, draft.seat) and draft.seat != draft.room.host:
        raise Refused("not_host", "Only the host can do that.")
    seat = find_guest(draft.room, command.seat or draft.seat).id
    draft.tell(events.SittingOutSet(seat, command.on))
    if not command.on:
        see(draft, [seat])


def arrive(draft: Draft[Any], _: commands.Arrive) -> None:
    room = draft.room
    draft.tell(events.Arrived((find_guest(room, draft.seat).id,)))
    unattended = room.host not in (*charge.club_of(room).here, *draft.connected)
    stood_in_for = room.host not in charge.in_charge(room)
    if draft.seat in charge.in_charge(room) and draft.seat != room.host and (unattended or stood_in_for):
        draft.tell(HostChanged(draft.seat, "away"))


def send_home(draft: Draft[Any], command: commands.SendHome) -> None:
    draft.tell(events.WentHome(command.seats))
