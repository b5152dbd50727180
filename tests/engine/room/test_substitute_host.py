"""A guest who stands in for an absent host keeps play moving, and gets nothing more."""

import pytest

from engine.room.commands import (
    Back,
    IssuePass,
    Kick,
    Leave,
    MakeHost,
    PlayFor,
    ReplaceHost,
    StandIn,
    Start,
    UsePass,
)
from tests.engine.party import Party


@pytest.fixture
def party():
    """Bo stands in for Ann."""
    party = Party("quarter-mile", 4, trade_time=0)
    party.do("", ReplaceHost(), connected=frozenset({"s2"}))
    assert (party.view["host"], party.view["absent_host"]) == ("s2", "s1")
    return party


def test_a_substitute_keeps_play_moving(party):
    party.do("s2", Kick("s4"))
    party.do("s2", Start(starter="s1"))
    party.do("s2", PlayFor(0))
    party.do("s2", StandIn("s1"))
    assert party.wait("bot").seat == "s1"


@pytest.mark.parametrize("command", [Kick("s1"), IssuePass("s1", "a way in")])
def test_a_substitute_cannot_touch_the_hosts_seat(party, command):
    refused = party.refusal("s2", command)
    assert (refused.code, refused.message[:15]) == ("not_host", "Ann is the host")


@pytest.mark.parametrize("heir", ["s2", "s3"])
def test_a_substitute_hands_on_only_the_standing_in(party, heir):
    party.do("s2", MakeHost(heir))
    assert party.room.host == heir
    assert party.refusal(heir, Kick("s1")).code == "not_host"
    party.do("s1", Back())
    assert (party.view["host"], party.view["absent_host"]) == ("s1", None)


def test_the_absent_host_can_still_move_their_own_seat(party):
    party.do("s1", IssuePass("s1", "my phone"))
    assert party.do("", UsePass("my phone"))[0].seat == "s1"


def test_a_kick_voids_every_pass_that_the_seat_made_and_no_other(party):
    party.do("s2", IssuePass("s3", "kept for later"))
    party.do("s4", IssuePass("s4", "honest"))
    party.do("s1", Kick("s2"))
    assert party.refusal("", UsePass("kept for later")).code == "bad_pass"
    assert party.do("", UsePass("honest"))[0].seat == "s4"


def test_a_pass_outlives_a_maker_who_only_left(party):
    party.do("s2", IssuePass("s3", "for Cy"))
    party.do("s2", Leave())
    assert party.do("", UsePass("for Cy"))[0].seat == "s3"
