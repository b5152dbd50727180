"""Leaving, and coming back the same evening."""

import pytest

from engine.room import apply
from engine.room.commands import Finish, Join, Kick, Leave, Lock, NewGame, Rejoin, Start
from engine.room.events import HostChanged, Left
from tests.engine.party import Party

BACK = Rejoin(given_at=2)


def raced(**options):
    party = Party("quarter-mile", 3, board="sprint", trade_time=0, clock=5, **options)
    party.do("s1", Start())
    party.play_out()
    return party


def test_the_purse_waits_for_someone_who_left_between_races():
    party = raced()
    purses = party.table["purses"]
    party.do("s2", Leave())
    party.do("s2", BACK)
    assert (party.view["gone"], party.room.admits("s2")) == ([], True)
    party.do("s1", Start())
    assert party.table["purses"] == purses
    assert party.table["hands"]["s2"]


def test_someone_who_left_mid_race_takes_the_wheel_back():
    party = raced()
    party.do("s1", Start())
    party.do("s2", Leave())
    party.do("s2", BACK)
    assert party.room.seat("s2").driver is None


def test_someone_who_comes_back_mid_race_waits_for_the_next():
    party = raced()
    party.do("s2", Leave())
    party.do("s1", Start())
    party.do("s2", BACK)
    assert party.room.seat("s2").waiting


def test_a_full_room_queues_them_and_the_standings_still_name_them():
    party = raced(max_players=3, queue=True)
    party.do("s2", Leave())
    party.do("", Join("Di"))
    party.do("s2", BACK)
    assert [seat.id for seat in party.room.queue] == ["s2"]
    party.do("s2", Leave())
    assert [seat["name"] for seat in party.view["gone"]] == ["Bo"]
    party.do("s1", Finish())


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([("s1", Kick("s2"))], "unknown_seat"),
        ([("s2", Leave()), ("s1", NewGame("quarter-mile"))], "unknown_seat"),
        ([("s2", Leave()), ("s1", Lock())], "room_locked"),
        ([("s2", Leave()), ("", Join("Di"))], "room_full"),
    ],
)
def test_when_there_is_no_way_back(steps, code):
    party = raced(max_players=3)
    for seat, command in steps:
        party.do(seat, command)
    assert party.refusal("s2", BACK).code == code


def test_the_last_to_leave_a_locked_room_unlocks_it():
    party = raced()
    party.do("s1", Lock())
    party.do("s1", Leave())
    party.do("s3", Leave())
    assert party.room.locked
    stored_with_no_unlocking = apply(party.room, [Left("s2", False), HostChanged(None, "left")])
    assert "locked" in [event.type for event in party.do("s2", Leave())]
    assert not party.room.locked
    assert not stored_with_no_unlocking.locked
    party.do("s2", BACK)
    assert party.room.host == "s2"
