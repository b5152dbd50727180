"""What events do to a club."""

from collections.abc import Iterable
from typing import Any

from engine.club import events
from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.state import Club, Link, Room, Seat


def evolve(room: Room[Any], event: events.ClubEvent) -> Room[Any]:
    if isinstance(event, events.ClubNamed):
        return replace(room, club=replace(room.club, name=event.name) if room.club else Club(event.name))
    assert room.club is not None
    club = room.club
    match event:
        case events.Benched():
            seat = next(seat for seat in (*room.seats, *room.queue) if seat.id == event.seat)
            club = replace(club, bench=(Seat(seat.id, seat.name, seat.colour, seat.piece), *club.bench))
            return replace(room, club=club, seats=_but(room.seats, seat.id), queue=_but(room.queue, seat.id))
        case events.DealtIn():
            seat = replace(next(seat for seat in club.bench if seat.id == event.seat), colour=event.colour)
            room = replace(room, club=replace(club, bench=_but(club.bench, seat.id)))
            if event.queued:
                return replace(room, queue=(*room.queue, seat))
            return replace(room, seats=(*room.seats, replace(seat, waiting=room.racing)))
        case events.LinkRevoked(devices=True):
            uses = ((seq, seq) for seq in club.links[event.seat].uses)
            revoked = {**room.revoked, event.seat: (*room.revoked.get(event.seat, ()), *uses)}
            room = replace(room, revoked=revoked)
    return replace(room, club=_club_after(room, club, event))


def _club_after(room: Room[Any], club: Club, event: events.ClubEvent) -> Club:
    match event:
        case events.Arrived():
            return replace(club, here=tuple(dict.fromkeys((*club.here, *event.seats))))
        case events.WentHome():
            here, sitting_out = (_without(ids, event.seats) for ids in (club.here, club.sitting_out))
            return replace(club, here=here, sitting_out=sitting_out)
        case events.SittingOutSet():
            return replace(club, sitting_out=_switched(club.sitting_out, event.seat, event.on))
        case events.SeasonEnded():
            return replace(club, season=event.season + 1, races_before=len(room.races))
        case events.MembersMerged():
            merged = {seat: event.into if into == event.seat else into for seat, into in club.merged.items()}
            return replace(club, merged=merged | {event.seat: event.into})
        case events.EveningStruck():
            others = club.struck - {event.evening}
            return replace(club, struck=others | {event.evening} if event.on else others)
        case events.OwnerChanged():
            return replace(club, owner=event.seat, stewards=_without(club.stewards, [event.seat]))
        case events.StewardSet():
            return replace(club, stewards=_switched(club.stewards, event.seat, event.on))
        case events.LinkMade():
            # The devices of an earlier link stay on the list, or replacing it would hide them.
            uses = club.links[event.seat].uses if event.seat in club.links else ()
            return replace(club, links={**club.links, event.seat: Link(event.digest, room.seq + 1, uses)})
        case events.LinkUsed():
            link = club.links[event.seat]
            return replace(
                club, links={**club.links, event.seat: replace(link, uses=(*link.uses, room.seq + 1))}
            )
        case events.LinkRevoked():
            return _unlinked(club, event.seat)
    raise TypeError(f"No club has the event {event.type}")


def leaving(room: Room[Any], seat_id: SeatId) -> Room[Any]:
    """Whoever leaves the bench goes out by way of the seats, since they may have raced earlier."""
    if (club := room.club) is None:
        return room
    here, sitting_out, stewards = (
        _without(ids, [seat_id]) for ids in (club.here, club.sitting_out, club.stewards)
    )
    rest = replace(
        club, bench=_but(club.bench, seat_id), here=here, sitting_out=sitting_out, stewards=stewards
    )
    seats = (*room.seats, *(seat for seat in club.bench if seat.id == seat_id))
    return replace(room, seats=seats, club=_unlinked(rest, seat_id))


def evening_over(room: Room[Any]) -> Room[Any]:
    return replace(room, club=replace(room.club, here=(), sitting_out=())) if room.club else room


def race_reopened(room: Room[Any], racers: tuple[SeatId, ...]) -> Room[Any]:
    """An undo has put these back in their seats, and perhaps the evening's end with them."""
    if (club := room.club) is None:
        return room
    seated = (seat.id for seat in (*room.seats, *room.queue) if seat.is_person)
    bench = tuple(seat for seat in club.bench if seat.id not in racers)
    return replace(room, club=replace(club, bench=bench, here=tuple(dict.fromkeys((*club.here, *seated)))))


def handover_undone(room: Room[Any], seat_id: SeatId, since: int) -> Room[Any]:
    """A link that the newer device made would let it straight back in."""
    if room.club and (link := room.club.links.get(seat_id)) and link.seq > since:
        return replace(room, club=_unlinked(room.club, seat_id))
    return room


def _unlinked(club: Club, seat_id: SeatId) -> Club:
    return replace(club, links={seat: link for seat, link in club.links.items() if seat != seat_id})


def _but(seats: tuple[Seat, ...], seat_id: SeatId) -> tuple[Seat, ...]:
    return tuple(seat for seat in seats if seat.id != seat_id)


def _without(ids: tuple[SeatId, ...], going: Iterable[SeatId | None]) -> tuple[SeatId, ...]:
    gone = set(going)
    return tuple(seat for seat in ids if seat not in gone)


def _switched(ids: tuple[SeatId, ...], seat: SeatId, on: bool) -> tuple[SeatId, ...]:
    return (*_without(ids, [seat]), *([seat] if on else []))
