"""Taking a seat, dressing it, moving it to another device and giving it up."""

from typing import Any, get_args

from engine.club.charge import check_may_touch, is_held_back
from engine.club.events import Benched, LinkUsed
from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import COLOURS, MAX_MEMBERS, Level, Room
from engine.games import GAMES
from engine.room import commands, events
from engine.room.handover import open_to
from engine.room.hosting import find_guest, find_seat, spare_absent_host, succeed_host, unknown_seat
from engine.room.names import bot_name, distinct_name
from engine.room.renaming import forget_name, has_had_a_seat

MAX_QUEUE = 50


def has_free_seat(room: Room[Any]) -> bool:
    # A seat that a bot is driving home stays taken until the race ends.
    driven_home = sum(seat.left for seat in room.seats)
    return bool(len(room.players) + driven_home < room.options["max_players"])


def has_queue(room: Room[Any]) -> bool:
    return bool(room.options["queue"] or room.options["rotate"])


def has_place_in_queue(room: Room[Any]) -> bool:
    """A queue that rotates never empties, and may be full of people who are away. So each drive adds one."""
    drives = sum(room.drives.values()) if room.options["rotate"] else 0
    return has_queue(room) and len(room.queue) < MAX_QUEUE + drives


def free_colour(room: Room[Any], wanted: int | None) -> int:
    worn = [seat.colour for seat in room.seats]
    return min(COLOURS, key=lambda colour: (worn.count(colour), colour != wanted))


def _check_colour(colour: int | None) -> None:
    if colour is not None and colour not in COLOURS:
        raise Refused("bad_command", f"A colour is a number from 1 to {len(COLOURS)}.")


def _must_queue(room: Room[Any], may_queue: bool = True) -> bool:
    """In a club, whoever finds no place in a queue passes through it to the bench."""
    if room.club and may_queue:
        if len(room.members) >= MAX_MEMBERS:
            message = f"This club has its {MAX_MEMBERS} members. There is still room to watch."
            raise Refused("room_full", message, "club_full", members=MAX_MEMBERS)
        return not has_free_seat(room)
    if has_free_seat(room):
        return False
    if not (may_queue and has_place_in_queue(room)):
        seats = room.options["max_players"]
        raise Refused("room_full", f"All {seats} seats are taken. There is still room to watch.", seats=seats)
    return True


def _admit(draft: Draft[Any], newcomer: commands.Join, level: Level | None) -> SeatId:
    room = draft.room
    _check_colour(newcomer.colour)
    name = distinct_name(newcomer.name, (seat.name for seat in room.everyone))
    queued = _must_queue(room, may_queue=not level)
    seat = f"s{room.seats_made + 1}"
    colour = free_colour(room, newcomer.colour)
    draft.tell(events.Joined(seat, name, colour, newcomer.piece or "car", level, queued))
    _bench_if_no_queue(draft, room, seat)
    return seat


def _bench_if_no_queue(draft: Draft[Any], before: Room[Any], seat: SeatId) -> None:
    if before.club and not draft.room.seat(seat) and not has_place_in_queue(before):
        draft.tell(Benched(seat))


def _check_unlocked(room: Room[Any]) -> None:
    if room.locked:
        raise Refused("room_locked", "The host has locked this room. You can still watch.")


def _host_if_first(draft: Draft[Any]) -> None:
    if draft.room.host is None and draft.room.seat(draft.seat):
        draft.tell(events.HostChanged(draft.seat, "first"))


def join(draft: Draft[Any], command: commands.Join) -> None:
    _check_unlocked(draft.room)
    draft.seat = _admit(draft, command, level=None)
    _host_if_first(draft)


def can_return(room: Room[Any], seat_id: SeatId) -> bool:
    """Whether this seat was given up freely, and this evening's standings still have it."""
    if room.club and seat_id in room.club.merged:
        return False
    return seat_id not in room.kicked and any(seat.id == seat_id and seat.left for seat in room.everyone)


def rejoin(draft: Draft[Any], command: commands.Rejoin) -> None:
    room = draft.room
    if not can_return(room, draft.seat):
        raise Refused("unknown_seat", "That seat is gone. Join again for a new one.", "seat_gone")
    # If it was a newer device that left, no lock keeps the earlier one from undoing that.
    if not open_to(room, draft.seat, command.given_at):
        _check_unlocked(room)
    if driven_home := room.seat(draft.seat):
        draft.tell(events.Rejoined(draft.seat, driven_home.colour, queued=False))
    else:
        worn = next(seat.colour for seat in room.gone if seat.id == draft.seat)
        draft.tell(events.Rejoined(draft.seat, free_colour(room, worn), _must_queue(room)))
        _bench_if_no_queue(draft, room, draft.seat)
    _host_if_first(draft)


def add_bot(draft: Draft[Any], command: commands.AddBot) -> None:
    name = bot_name(seat.name for seat in (*draft.room.seats, *draft.room.gone))
    _admit(draft, commands.Join(name), command.level)


def raise_bots(draft: Draft[Any], command: commands.RaiseBots) -> None:
    if draft.room.racing:
        raise Refused("race_under_way", "That has to wait until this race is over.")
    levels = get_args(Level)
    weaker = [seat for seat in draft.room.seats if seat.level in levels[: levels.index(command.level)]]
    if not weaker:
        raise Refused("no_change", "No bot here is below that level.", "no_weaker_bot")
    for seat in weaker:
        draft.tell(events.LevelSet(seat.id, command.level))


def seat_the_queue(draft: Draft[Any]) -> None:
    """Between races, those who have queued longest take the free seats."""
    while draft.room.queue and not draft.room.racing and has_free_seat(draft.room):
        head = draft.room.queue[0]
        draft.tell(events.Seated(head.id, free_colour(draft.room, head.colour)))
        if draft.room.host is None:
            draft.tell(events.HostChanged(head.id, "first"))


def check_seats_fit(room: Room[Any]) -> None:
    players = len(room.players)
    if players > room.options["max_players"]:
        raise Refused(
            "bad_option",
            f"That leaves too few seats for the {players} players here.",
            "too_few_seats",
            players=players,
        )


def remove(draft: Draft[Any], seat: SeatId, kicked: bool) -> None:
    was_locked = draft.room.locked
    draft.tell(events.Left(seat, kicked))
    if was_locked and not draft.room.locked:
        draft.tell(events.Locked(False))
    if seat in draft.room.racers:
        GAMES[draft.room.game].leave(draft, seat)
    if seat == draft.room.host:
        succeed_host(draft)


def leave(draft: Draft[Any], _: commands.Leave) -> None:
    room = draft.room
    if is_held_back(room, draft.seat) and (room.club or draft.seat == room.absent_host):
        # The host's claim is not a newer device's to give up, so only the newer devices go.
        since = next(each.seq for each in room.handovers if each.seat == draft.seat and each.hosts)
        draft.tell(events.HandoverSettled(draft.seat, since, undone=True))
    else:
        remove(draft, draft.seat, kicked=False)


def _is_public(room: Room[Any]) -> bool:
    """Whether it has any of a race night's options, and so strangers in front of a big screen."""
    return bool(room.options["rotate"] or room.options["bet_time"] or room.options["door"] == "ask")


def kick(draft: Draft[Any], command: commands.Kick) -> None:
    room = draft.room
    forget = _is_public(room) if command.forget is None else command.forget
    is_here = room.admits(command.seat)
    if not (is_here or (command.forget and has_had_a_seat(room, command.seat))):
        raise unknown_seat()
    if command.seat == draft.seat:
        raise Refused("bad_seat", "You cannot kick yourself out. Leave the room instead.", "kick_self")
    spare_absent_host(draft.room, command.seat)
    check_may_touch(room, draft.seat, command.seat)
    is_bot = any(seat.id == command.seat and seat.bot for seat in room.everyone)
    if forget and not is_bot:
        forget_name(draft, command.seat)
    if is_here:
        remove(draft, command.seat, kicked=True)
    else:
        draft.tell(events.Left(command.seat, kicked=True))


def dress(draft: Draft[Any], command: commands.Dress) -> None:
    _check_colour(command.colour)
    seat = find_seat(draft.room, draft.seat)
    for other in draft.room.seats:
        if other.colour == command.colour != seat.colour:
            raise Refused("colour_taken", f"{other.name} has that colour. Pick another.", name=other.name)
    draft.tell(events.Dressed(seat.id, command.colour or seat.colour, command.piece or seat.piece))


def issue_pass(draft: Draft[Any], command: commands.IssuePass) -> None:
    if draft.seat not in (command.seat, draft.room.host):
        raise Refused("not_host", "Only the host can make a link to someone else's seat.", "link_not_host")
    if draft.seat != command.seat:
        spare_absent_host(draft.room, command.seat)
        check_may_touch(draft.room, draft.seat, command.seat)
    draft.tell(events.PassIssued(find_guest(draft.room, command.seat).id, draft.seat, command.digest))


def use_pass(draft: Draft[Any], command: commands.UsePass) -> None:
    for seat, digest in draft.room.passes.items():
        if digest == command.digest:
            draft.seat = seat
            draft.tell(events.PassUsed(seat))
            return
    for seat, link in draft.room.club.links.items() if draft.room.club else ():
        if link.digest == command.digest:
            draft.seat = seat
            draft.tell(LinkUsed(seat))
            return
    raise Refused("bad_pass", "That link has been used or replaced. Ask for a new one.")
