"""“That's me”: an away seat goes to a new device on someone's word, and its earlier device has the last word.

A token is known here only by `given_at`, the record that gave it out.
"""

from typing import Any

from engine.club.charge import in_charge
from engine.core.draft import Draft
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Handover, Room
from engine.room import commands, events
from engine.room.hosting import can_be_stood_in_for, deputies, find_guest, is_missed, welcome_back


def check_away(room: Room[Any], seat_id: SeatId, connected: frozenset[SeatId]) -> None:
    seat = find_guest(room, seat_id)
    if seat.id in connected:
        raise Refused(
            "seat_in_use", f"{seat.name} is here now. Use “Move to another device” there.", name=seat.name
        )


def vouchers(room: Room[Any], seat_id: SeatId, connected: frozenset[SeatId]) -> list[SeatId]:
    """Who may say that a newcomer is this seat's player: the host, or else the seat's past rivals."""
    if room.host in connected and room.absent_host is None:
        return [room.host]
    if room.club and room.host in connected and room.host in in_charge(room) and room.host != seat_id:
        return [room.host]
    company = room.members if room.club else room.seats
    rivals = [seat.id for seat in company if seat.is_person and seat.id in room.rivals.get(seat_id, ())]
    if seat_id == (room.absent_host or room.host):
        if not can_be_stood_in_for(room):
            # Nobody stands in for this host, so the role could not stay behind.
            return []
        # Whoever has had the role, or is about to, must not get the seat as well.
        heirs = room.substitutes or deputies(room, connected)[:1]
        rivals = [rival for rival in rivals if rival not in heirs]
    return [rival for rival in rivals if rival in connected and rival != seat_id]


def check_voucher(room: Room[Any], sender: SeatId, seat_id: SeatId, connected: frozenset[SeatId]) -> None:
    if sender not in vouchers(room, seat_id, connected | {sender}):
        raise Refused(
            "not_voucher",
            f"Someone else has to say whether that is {room.name_of(seat_id)}.",
            name=room.name_of(seat_id),
        )


def hand_back(draft: Draft[Any], command: commands.HandBack) -> None:
    room, connected = draft.room, draft.connected | {draft.seat}
    check_away(room, command.seat, connected)
    check_voucher(room, draft.seat, command.seat, connected)
    if command.seat == room.host:
        draft.tell(events.HostChanged(deputies(room, connected)[0], "away"))
    draft.tell(events.HandedBack(command.seat, draft.seat))
    draft.seat = command.seat


def open_to(room: Room[Any], seat_id: SeatId, given_at: int) -> Handover | None:
    """The handover that a token may undo: the first since it was given out."""
    return next((each for each in room.handovers if each.seat == seat_id and each.seq > given_at), None)


def settle(draft: Draft[Any], command: commands.SettleHandover) -> None:
    if (handover := open_to(draft.room, draft.seat, command.given_at)) is None:
        raise Refused(
            "nothing_to_undo", "This seat has not been handed to a newer device this evening.", "no_handover"
        )
    draft.tell(events.HandoverSettled(draft.seat, handover.seq, command.undo))
    if is_missed(draft.room, draft.seat):
        welcome_back(draft)


def sign_out(draft: Draft[Any], command: commands.SignOut) -> None:
    draft.tell(events.SignedOut(draft.seat, command.given_at))
