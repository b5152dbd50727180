"""Brings the stands up to date with their room.

It compares the two as they are and reads no events. So it can run at any time, on any server and any
number of times, and the stands may lag whole races behind.
"""

from collections.abc import Mapping
from typing import Any

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.core.state import Book, Room
from engine.stands import fans, tote
from engine.stands.state import MOST_EVER, Fan, FanId, Stands, Tote, Wallet


def followed(room: Room[Any]) -> tuple[object, ...]:
    """All that the stands read of a room. An ordinary move changes none of it."""
    people = (room.seats, room.queue, room.new_names, room.kicked, room.removed_fans, room.fan_names)
    club = (room.bench, _merged(room))
    return (room.books, room.race, room.racing, _evening(room), fans.has_door(room), *club, *people)


def follow(stands: Stands, room: Room[Any], taken_by: Mapping[SeatId, FanId]) -> None:
    """`taken_by` has each seat that was given to a fan's token."""
    if stands.tote.evening != _evening(room):
        _new_evening(stands, _evening(room))
    _follow_seats(stands, room, taken_by)
    _follow_removals(stands, room)
    _follow_names(stands, room)
    if not fans.has_door(room):
        fans.answer_door(stands, [fan.id for fan in stands.fans.values() if fan.state == "at_door"], True)
    _follow_books(stands, room)
    _follow_merges(stands, room)


def _merged(room: Room[Any]) -> Mapping[SeatId, SeatId]:
    return room.club.merged if room.club else {}


def _evening(room: Room[Any]) -> int:
    return (room.races[-1].evening if room.races else 0) + (room.phase == "lobby")


def _new_evening(stands: Stands, evening: int) -> None:
    for fan in list(stands.fans.values()):
        stands.pay(fan, Wallet())
    stands.tote = Tote(stands.tote.seq, evening, tickets=stands.tote.tickets)


def _follow_seats(stands: Stands, room: Room[Any], taken_by: Mapping[SeatId, FanId]) -> None:
    """A fan who takes a seat keeps their purse, and anyone else who does gets one."""
    names = {seat.id: seat.name for seat in (*room.seats, *room.queue, *room.bench) if not seat.bot}
    for seat in {**taken_by, **names}:
        if seat not in stands.by_seat and (seat in taken_by or len(stands.fans) < MOST_EVER):
            fan = stands.fans.get(taken_by.get(seat, "")) or Fan(fans.new_id(stands), "", came_to_drive=True)
            name = names.get(seat, fan.name)
            fan = replace(fan, seats=(*fan.seats, seat), seat_name=name, ticket=None)
            state = "in" if fan.state == "at_door" else fan.state
            stands.amend(fan, name=fans.name_for(stands, room, name, fan), state=state)


def _named(stands: Stands, fan_or_seat: str) -> Fan | None:
    return stands.fans.get(stands.by_seat.get(fan_or_seat, fan_or_seat))


def _follow_removals(stands: Stands, room: Room[Any]) -> None:
    for who in (*room.removed_fans, *room.kicked):
        if (fan := _named(stands, who)) and fan.state != "removed":
            stands.amend(fan, state="removed", ticket=None)


def _follow_names(stands: Stands, room: Room[Any]) -> None:
    for who, (seq, name) in room.fan_names.items():
        if seq > stands.tote.seq and (fan := _named(stands, who)):
            stands.amend(fan, name=fans.name_for(stands, room, name, fan))
    for who, name in room.new_names.items():
        if (fan := _named(stands, who)) and fan.seats[-1:] == (who,) and fan.seat_name != name:
            stands.amend(fan, name=fans.name_for(stands, room, name, fan), seat_name=name)


def _follow_merges(stands: Stands, room: Room[Any]) -> None:
    """Two members of a club who prove to be one person become one fan, unless the host has removed either."""
    for seat, into in _merged(room).items():
        double, kept = _named(stands, seat), _named(stands, into)
        if (
            double
            and kept
            and double.seats[-1] == seat
            and double is not kept
            and double.state == kept.state == "in"
        ):
            stands.amend(double, state="removed", wallet=Wallet(), tokens=(), seats=(), ticket=None)
            wallet = tote.pooled(kept.wallet, double.wallet)
            stands.amend(
                kept, wallet=wallet, tokens=kept.tokens + double.tokens, seats=double.seats + kept.seats
            )


def _follow_books(stands: Stands, room: Room[Any]) -> None:
    if pool := stands.tote.pool:
        if book := next((book for book in reversed(room.books) if book.seq == pool.book), None):
            _follow_book(stands, book)
        else:
            if pool.settled:
                tote.unsettle(stands, pool)
            tote.void(stands)
    new = [book for book in room.books if book.seq > max(stands.tote.seq, pool.book if pool else 0)]
    # Nobody has bet on any of them, so those between the first and the last change nothing.
    for book in new[:1] + new[1:][-1:]:
        tote.open_pool(stands, book)
        _follow_book(stands, book)


def _follow_book(stands: Stands, book: Book) -> None:
    pool = stands.tote.pool
    assert pool is not None
    if pool.settled:
        if book.ended and book.winner == pool.winner:
            return
        pool = tote.unsettle(stands, pool)
    for who in book.struck:
        if fan := _named(stands, who):
            tote.strike_out(stands, fan)
    pool = replace(pool, open=book.open)
    stands.tote = replace(stands.tote, pool=pool)
    if book.ended:
        tote.settle(stands, pool, book.winner)
