"""Who is in charge of a club. Anyone with the link may come to stand in as host, so that is not enough."""

from collections.abc import Container
from typing import Any

from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Club, Room


def club_of(room: Room[Any]) -> Club:
    if room.club is None:
        raise Refused("not_a_club", "That is for clubs. The host can name this room to make it one.")
    return room.club


def officers(room: Room[Any]) -> list[SeatId]:
    """The owner, then the stewards."""
    return [seat for seat in (room.club.owner, *room.club.stewards) if seat] if room.club else []


def is_held_back(room: Room[Any], seat: SeatId) -> bool:
    """Its rights wait while it is on a new device, and the earlier one may still object."""
    return any(each.hosts and each.seat == seat for each in room.handovers)


def in_charge(room: Room[Any]) -> list[SeatId]:
    host = [room.host] if room.host and room.absent_host is None else []
    return [seat for seat in dict.fromkeys((*officers(room), *host)) if not is_held_back(room, seat)]


def check_in_charge(room: Room[Any], sender: SeatId) -> None:
    if sender not in in_charge(room):
        raise Refused(
            "not_host", "That is for whoever runs the club, and not for a stand-in.", "only_standing_in"
        )


def check_owner(room: Room[Any], sender: SeatId) -> None:
    if sender != club_of(room).owner:
        raise Refused("not_owner", "Only the club's owner can do that.")
    check_not_held_back(room, sender)


def check_not_held_back(room: Room[Any], sender: SeatId) -> None:
    if is_held_back(room, sender):
        raise Refused(
            "not_owner",
            "This seat is on a new device. Confirm that on the earlier one, or wait a week.",
            "owner_held_back",
        )


def check_may_touch(room: Room[Any], sender: SeatId, seat: SeatId) -> None:
    """For every rule by which the host could take a member's seat away, or give it to someone."""
    if room.club is None or seat == sender:
        return
    if seat in officers(room):
        check_owner(room, sender)
    elif not any(each.id == seat and (each.bot or seat not in room.rivals) for each in room.everyone):
        check_in_charge(room, sender)


def heir(room: Room[Any], among: Container[SeatId] | None = None) -> SeatId | None:
    """The owner, a steward, or else the member of longest standing."""
    by_standing = sorted((seat.id for seat in room.members), key=lambda seat: int(seat[1:]))
    able = (seat for seat in (*officers(room), *by_standing) if room.admits(seat))
    return next((seat for seat in able if among is None or seat in among), None)
