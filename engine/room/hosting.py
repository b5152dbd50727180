"""Who runs the room, and what keeps it moving when someone is away."""

from typing import Any

from engine.club import charge
from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room, Seat
from engine.core.text import tidy
from engine.games import GAMES
from engine.room import commands, events
from engine.room.programme import is_interval


def unknown_seat() -> Refused:
    return Refused("unknown_seat", "Nobody has that seat. They may have left already.")


def find_seat(room: Room[Any], seat_id: SeatId) -> Seat:
    seat = room.seat(seat_id)
    if seat is None or seat.left:
        raise unknown_seat()
    return seat


def find_person(room: Room[Any], seat_id: SeatId) -> Seat:
    seat = find_seat(room, seat_id)
    if seat.bot:
        raise Refused("bad_seat", f"{seat.name} is a bot, and that is for people.", name=seat.name)
    return seat


def find_guest(room: Room[Any], seat_id: SeatId) -> Seat:
    """A person with a seat or, in a club or where they take turns to drive, between two turns."""
    queued = next((seat for seat in (*room.queue, *room.bench) if seat.id == seat_id), None)
    return queued if queued and (room.options["rotate"] or room.club) else find_person(room, seat_id)


def can_be_stood_in_for(room: Room[Any]) -> bool:
    """A host who sits out or runs a race night may pocket the phone, without a stranger taking over."""
    if room.club and room.host not in room.club.here:
        return True
    return bool(room.options["host_plays"] and not room.options["rotate"])


def deputies(room: Room[Any], connected: frozenset[SeatId]) -> list[SeatId]:
    """The connected people who could take over as host, in seat order. A club's officers come first."""
    if room.club:
        ranked = dict.fromkeys((*charge.officers(room), *(seat.id for seat in room.members)))
        return [seat for seat in ranked if seat in connected and seat != room.host]
    return [
        seat.id for seat in room.seats if seat.id in connected and seat.is_person and seat.id != room.host
    ]


def succeed_host(draft: Draft[Any]) -> None:
    """The host has left for good."""
    room = draft.room
    people = deputies(room, draft.connected) or [seat.id for seat in room.seats if seat.is_person]
    if room.options["rotate"]:
        people += [seat.id for seat in room.queue]
    if not room.options["host_plays"]:
        # The successor came to race, and did not ask to sit out.
        draft.tell(events.Configured({"host_plays": True, "preset": None}))
    heir = charge.heir(room) if room.club else next(iter(people), None)
    draft.tell(events.HostChanged(heir, "left"))


def replace_host(draft: Draft[Any], _: commands.ReplaceHost) -> None:
    people = deputies(draft.room, draft.connected)
    if not people:
        raise Refused("no_change", "Nobody else is here to be host.", "no_other_host")
    draft.tell(events.HostChanged(people[0], "away"))


def make_host(draft: Draft[Any], command: commands.MakeHost) -> None:
    heir = find_guest(draft.room, command.seat).id
    # A substitute can hand on only what they have: the role until the host is back.
    for_good = draft.room.absent_host in (None, heir) and not draft.room.role_is_held_back
    draft.tell(events.HostChanged(heir, "handed" if for_good else "away"))


def spare_absent_host(room: Room[Any], seat_id: SeatId) -> None:
    """For every rule by which the host could take a seat away, or give it to someone."""
    if seat_id == room.absent_host:
        name = room.name_of(seat_id)
        raise Refused(
            "not_host",
            f"{name} is the host, and only away. Nobody else can touch that seat.",
            "host_only_away",
            name=name,
        )


def _is_owed_the_role(room: Room[Any], seat_id: SeatId) -> bool:
    return seat_id == room.absent_host and not room.role_is_held_back


def is_missed(room: Room[Any], seat_id: SeatId) -> bool:
    """Whether this person has something to take back on return."""
    seat = room.seat(seat_id)
    return (seat is not None and seat.stand_in) or _is_owed_the_role(room, seat_id)


def welcome_back(draft: Draft[Any]) -> None:
    if (seat := draft.room.seat(draft.seat)) and seat.stand_in:
        draft.tell(events.StandInSet(draft.seat, on=False))
    if _is_owed_the_role(draft.room, draft.seat):
        draft.tell(events.HostChanged(draft.seat, "returned"))


def back(draft: Draft[Any], _: commands.Back) -> None:
    """Any command welcomes its sender back, so this one has only to check that there was a reason."""
    if not draft.events:
        raise Refused("no_change", "You never left: the seat is yours.", "never_left")


def stand_in(draft: Draft[Any], command: commands.StandIn) -> None:
    draft.tell(events.StandInSet(find_person(draft.room, command.seat).id, on=True))


def auto_roll(draft: Draft[Any], command: commands.AutoRoll) -> None:
    game = GAMES[draft.room.game]
    if command.on and not game.rolls_dice:
        raise Refused("unknown_command", f"{game.title} has no dice to roll for you.")
    draft.tell(events.AutoRollSet(draft.seat, command.on))


def lock(draft: Draft[Any], command: commands.Lock) -> None:
    draft.tell(events.Locked(command.locked))


def pause(draft: Draft[Any], command: commands.Pause) -> None:
    if not (draft.room.racing or draft.room.paused or is_interval(draft.room)):
        raise Refused("no_race", "There is no race to pause.", "nothing_to_pause")
    draft.tell(events.Paused(command.paused))


def chat(draft: Draft[Any], command: commands.Chat) -> None:
    if not draft.room.options["chat"]:
        raise Refused("chat_off", "The host has turned chat off.")
    if not (text := tidy(command.text)):
        raise Refused("bad_text", "Type something to say first.")
    draft.tell(events.Chatted(draft.seat, text))
