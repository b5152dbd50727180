"""Whatever members do, in whatever order, a club stays in one piece."""

from contextlib import suppress
from random import Random

import pytest

from app.rooms import milestones
from app.rooms.codec import encode
from engine.club import commands as club
from engine.club.clock import DAY, HOUR
from engine.core.refused import Refused
from engine.games import GAMES
from engine.quarter_mile.commands import Roll
from engine.room import commands
from tests.engine.club.meeting import QUICK, Meeting
from tests.support.quick import seeds


def wishes(room, draw, one, other):
    on, game = draw.random() < 0.5, draw.choice(list(QUICK))
    return [
        *(club.SitOut(on), club.SitOut(on, one), club.Arrive(), club.Arrive(), club.EndSeason()),
        *(club.MergeMembers(one, other), club.StrikeEvening(draw.randint(1, 5), on), club.TakeCharge()),
        *(club.NameSteward(one, on), club.MakeOwner(one), club.MakeLink(one), club.RevokeLink(one, on)),
        *(commands.Join("Guest"), commands.Join("Guest"), commands.UsePass(one), commands.Rejoin(1)),
        *(commands.Leave(), commands.Kick(one, on), commands.AddBot("easy"), commands.Rename("Zed", one)),
        *(commands.MakeHost(one), commands.HandBack(one), commands.SettleHandover(1, on)),
        *(commands.Configure({"rotate": on}), commands.Configure({"queue": on, "host_plays": not on})),
        *(commands.Finish(), commands.NewGame(game, QUICK[game]), commands.UndoRoll()),
        *[commands.Start(), commands.UndoRoll(room.turn)] * 3,
    ]


def take_turns(meeting, draw):
    for _ in range(draw.randint(0, 25)):
        room = meeting.room
        if room.racing and room.host:
            typed = not GAMES[room.game].can_force(room.table)
            dice = (draw.randint(1, 6), draw.randint(1, 6))
            meeting.do(room.host, Roll(room.turn, dice=dice) if typed else commands.PlayFor(room.turn))


def step(meeting, draw):
    room = meeting.room
    members = [seat.id for seat in room.members]
    connected = frozenset(seat for seat in members if draw.random() < 0.7)
    one, other = (draw.choice([*members, f"s{draw.randint(1, room.seats_made)}"]) for _ in range(2))
    wish = draw.choice(wishes(room, draw, one, other))
    sender = room.host if draw.random() < 0.5 else draw.choice(members or [None])
    if isinstance(wish, commands.Join | commands.UsePass):
        sender = ""
    elif isinstance(wish, commands.Rejoin):
        sender = one
    if sender is not None:
        meeting.do(sender, wish, connected=connected)
    if draw.random() < 0.05:
        meeting.now += draw.choice([7 * HOUR, 50 * DAY])
        if meeting.room.phase == "playing":
            meeting.do("", club.Adjourn(), by="lapse")
        meeting.lapse(*connected)
        meeting.do("", commands.ReplaceHost(), by="host_away", connected=connected)
    take_turns(meeting, draw)


def check(meeting):
    room = meeting.room
    ids, members = [seat.id for seat in room.everyone], {seat.id for seat in room.members}
    assert len(ids) == len(set(ids))
    assert {*room.club.here, *room.club.stewards, *room.club.links} <= members
    assert {room.host, room.club.owner} <= (members or {None})
    assert all(room.seat(seat) for seat in room.racers)
    assert encode(meeting.view)
    for evening in meeting.results()["evenings"]:
        assert not {row["member"] for row in evening["standings"]} & room.club.merged.keys()
    if room.table is None and not room.before_typed_turn:
        assert milestones.read_ledger(meeting.ledger.encoded()) == meeting.ledger


@pytest.mark.parametrize("seed", seeds(12, quick=0))
def test_random_meetings(seed):
    draw = Random(seed)
    meeting = Meeting(4, max_players=4, races=2, dice="real" if seed % 2 else "server")
    meeting.do("s1", commands.Start())
    for _ in range(250):
        with suppress(Refused):
            step(meeting, draw)
        check(meeting)
    assert meeting.ledger.annals.nights
