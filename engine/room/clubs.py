"""Running a club: its name, seasons, corrections, officers and private links."""

from collections.abc import Mapping
from typing import Any

from engine.club import charge, commands, events
from engine.core.draft import Draft
from engine.core.game import Rule
from engine.core.messages import Command
from engine.core.refused import Refused
from engine.core.text import tidy
from engine.room import attendance, evening, seating
from engine.room.commands import Finish
from engine.room.events import HandoverSettled, HostChanged
from engine.room.hosting import find_guest, unknown_seat
from engine.room.renaming import has_had_a_seat


def _name_club(draft: Draft[Any], command: commands.NameClub) -> None:
    room = draft.room
    if not (name := tidy(command.name)):
        raise Refused("bad_name", "Type a name for the club.", "club_unnamed")
    if room.club:
        charge.check_in_charge(room, draft.seat)
    draft.tell(events.ClubNamed(name))
    if room.club is None:
        draft.tell(events.OwnerChanged(room.absent_host or room.host))
        if room.phase != "finished":
            attendance.see(draft, (seat.id for seat in room.members))


def _end_season(draft: Draft[Any], _: commands.EndSeason) -> None:
    room, club = draft.room, charge.club_of(draft.room)
    charge.check_in_charge(room, draft.seat)
    if room.racing:
        raise Refused("race_under_way", "That has to wait until this race is over.")
    if not any(entry.winners for entry in room.races[club.races_before :]):
        raise Refused("no_change", "This season has had no race yet.", "season_empty")
    if room.phase == "playing":
        evening.finish(draft, Finish())
    draft.tell(events.SeasonEnded(club.season))


def _merge_members(draft: Draft[Any], command: commands.MergeMembers) -> None:
    room, club = draft.room, charge.club_of(draft.room)
    charge.check_in_charge(room, draft.seat)
    seat, into = command.seat, find_guest(room, command.into).id
    if not has_had_a_seat(room, seat) or seat in club.merged:
        raise unknown_seat()
    if seat == into:
        raise Refused("bad_seat", "Pick two different members to merge.", "merge_self")
    if seat in room.racers:
        raise Refused("race_under_way", "That has to wait until this race is over.")
    for each in (seat, into):
        charge.check_may_touch(room, draft.seat, each)
    draft.tell(events.MembersMerged(seat, into))
    if not room.admits(seat):
        return
    find_guest(room, seat)
    if seat == club.owner:
        charge.check_owner(room, draft.seat)
        draft.tell(events.OwnerChanged(into))
    elif seat in club.stewards and into != club.owner:
        draft.tell(events.StewardSet(into, on=True))
    if seat == room.host:
        draft.tell(HostChanged(into, "left"))
    if seat in club.here:
        attendance.see(draft, [into])
    seating.remove(draft, seat, kicked=False)


def _strike_evening(draft: Draft[Any], command: commands.StrikeEvening) -> None:
    room = draft.room
    charge.club_of(room)
    charge.check_in_charge(room, draft.seat)
    ended = room.races[-1].evening - (room.phase == "playing") if room.races else 0
    if not 1 <= command.evening <= ended:
        raise Refused("unknown_evening", "No such evening has been played here.")
    draft.tell(events.EveningStruck(command.evening, command.on))


def _name_steward(draft: Draft[Any], command: commands.NameSteward) -> None:
    charge.check_owner(draft.room, draft.seat)
    if (seat := find_guest(draft.room, command.seat).id) == draft.seat:
        raise _owner_already()
    draft.tell(events.StewardSet(seat, command.on))


def _owner_already() -> Refused:
    return Refused("no_change", "You own this club already.", "owner_already")


def _make_owner(draft: Draft[Any], command: commands.MakeOwner) -> None:
    charge.check_owner(draft.room, draft.seat)
    if (seat := find_guest(draft.room, command.seat).id) == draft.seat:
        raise _owner_already()
    draft.tell(events.OwnerChanged(seat))
    draft.tell(events.StewardSet(draft.seat, on=True))


def _inherit(draft: Draft[Any], command: commands.Inherit) -> None:
    former = charge.club_of(draft.room).owner
    draft.tell(events.OwnerChanged(command.seat))
    if former:
        draft.tell(events.StewardSet(former, on=True))
    draft.tell(HostChanged(command.seat, "handed"))


def _take_charge(draft: Draft[Any], _: commands.TakeCharge) -> None:
    room, club = draft.room, charge.club_of(draft.room)
    charge.check_in_charge(room, draft.seat)
    if draft.seat == club.owner:
        draft.tell(HostChanged(draft.seat, "handed"))
    elif room.host in draft.connected and room.host in charge.in_charge(room):
        raise Refused("not_host", "The host is here. Ask them to hand over.", "host_is_here")
    else:
        draft.tell(HostChanged(draft.seat, "away"))


def _make_link(draft: Draft[Any], command: commands.MakeLink) -> None:
    charge.club_of(draft.room)
    draft.tell(events.LinkMade(draft.seat, command.digest))


def _revoke_link(draft: Draft[Any], command: commands.RevokeLink) -> None:
    room, club, seat = draft.room, charge.club_of(draft.room), command.seat or draft.seat
    if seat != draft.seat:
        charge.check_in_charge(room, draft.seat)
        charge.check_may_touch(room, draft.seat, seat)
    elif command.devices:
        # One of them may be the earlier device, which has the last word.
        charge.check_not_held_back(room, seat)
    if seat not in club.links:
        raise Refused("no_change", "There is no private link to revoke.", "no_link")
    draft.tell(events.LinkRevoked(seat, command.devices))


RULES: Mapping[type[Command], Rule[Any]] = {
    commands.NameClub: _name_club,
    commands.SitOut: attendance.sit_out,
    commands.EndSeason: _end_season,
    commands.MergeMembers: _merge_members,
    commands.StrikeEvening: _strike_evening,
    commands.NameSteward: _name_steward,
    commands.MakeOwner: _make_owner,
    commands.TakeCharge: _take_charge,
    commands.RevokeLink: _revoke_link,
    commands.MakeLink: _make_link,
    commands.Arrive: attendance.arrive,
    commands.SendHome: attendance.send_home,
    commands.Inherit: _inherit,
    commands.Adjourn: lambda draft, command: evening.finish(draft, Finish()),
    commands.ConfirmHandover: lambda draft, command: draft.tell(
        HandoverSettled(command.seat, command.since, undone=False)
    ),
}
