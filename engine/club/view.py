"""A club's part of the view."""

from typing import Any, TypedDict

from engine.club.charge import in_charge
from engine.core.messages import SeatId
from engine.core.shapes import Fields, fields
from engine.core.state import Club, Room, Seat


class ClubView(TypedDict):
    name: str
    season: int
    owner: SeatId | None
    stewards: list[SeatId]
    bench: list[Fields[Seat]]
    missing: list[SeatId]
    sitting_out: list[SeatId]
    linked: list[SeatId]
    in_charge: list[SeatId]


def club_view(room: Room[Any], club: Club) -> ClubView:
    accounted_for = {*club.here, *club.sitting_out}
    return {
        "name": club.name,
        "season": club.season,
        "owner": club.owner,
        "stewards": list(club.stewards),
        "bench": [fields(seat) for seat in club.bench],
        "missing": [seat.id for seat in club.bench if seat.id not in accounted_for],
        "sitting_out": list(club.sitting_out),
        "linked": list(club.links),
        "in_charge": in_charge(room),
    }
