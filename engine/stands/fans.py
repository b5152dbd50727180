"""Signing up, the door, and the line for a seat."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room.names import Likeness, free_name, likenesses
from engine.stands.state import MOST_EVER, Fan, FanId, Stands

MAX_FANS = 2000


def has_door(room: Room[Any]) -> bool:
    return room.options.get("door") == "ask"


def seat_of(fan: Fan, room: Room[Any]) -> SeatId | None:
    """Their seat or place in the queue, while they have one."""
    return next((seat for seat in reversed(fan.seats) if room.admits(seat)), None)


def name_for(stands: Stands, room: Room[Any], wanted: str, own: Fan | None = None) -> str:
    """One that no other fan has, and no seat but the fan's own."""
    own_id, own_seats = (own.id, own.seats) if own else (None, ())
    seats = {look for seat in room.everyone if seat.id not in own_seats for look in likenesses(seat.name)}

    def is_taken(look: Likeness) -> bool:
        return look in seats or stands.by_likeness.get(look, own_id) != own_id

    return free_name(wanted, is_taken)


def new_id(stands: Stands) -> FanId:
    return next(f"f{number}" for number in count(len(stands.fans) + 1) if f"f{number}" not in stands.fans)


def sign_up(stands: Stands, room: Room[Any], name: str, token_digest: str) -> Fan:
    if stands.places_taken >= MAX_FANS or len(stands.fans) >= MOST_EVER:
        raise Refused("stands_full", f"This room has its {MAX_FANS:,} fans.", "fans_full", fans=MAX_FANS)
    fan = Fan(
        new_id(stands), name_for(stands, room, name), tokens=(token_digest,), evening=stands.tote.evening
    )
    return stands.put(replace(fan, state="at_door") if has_door(room) else fan)


def unseen(stands: Stands, ids: Iterable[FanId]) -> list[Fan]:
    """Those who have yet to be seen this evening."""
    return [fan for fan in map(stands.fans.get, ids) if fan and fan.evening != stands.tote.evening]


def see(stands: Stands, ids: Iterable[FanId]) -> None:
    for fan in unseen(stands, ids):
        stands.amend(fan, evening=stands.tote.evening)


def removed() -> Refused:
    return Refused("removed", "The host has removed you from this room.")


def check_not_removed(fan: Fan) -> None:
    if fan.state == "removed":
        raise removed()


def check_inside(fan: Fan) -> None:
    check_not_removed(fan)
    if fan.state == "at_door":
        raise Refused("at_door", "The host has yet to let you in.")


def answer_door(stands: Stands, ids: Iterable[FanId], agree: bool) -> None:
    """Those who are no longer at the door are passed over, so that an answer can be repeated."""
    for fan in filter(None, map(stands.fans.get, ids)):
        if fan.state == "at_door":
            stands.amend(fan, state="in" if agree else "removed")


def join_line(stands: Stands, fan: Fan, token_digest: str) -> None:
    """Asking again keeps their place."""
    if not fan.ticket:
        stands.tote = replace(stands.tote, tickets=stands.tote.tickets + 1)
    number = fan.ticket[0] if fan.ticket else stands.tote.tickets
    tokens = tuple(dict.fromkeys((*fan.tokens, token_digest)))
    stands.amend(fan, ticket=(number, token_digest), tokens=tokens)


def leave_line(stands: Stands, fan: Fan) -> None:
    stands.amend(fan, ticket=None)


def line(stands: Stands) -> list[FanId]:
    return sorted(stands.in_line, key=stands.in_line.__getitem__)
