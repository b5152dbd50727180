"""Who may hand an away seat to a new device, and what comes with it."""

import pytest

from app.rooms.ledger import Ledger, from_snapshot
from engine.core.refused import Refused
from engine.quarter_mile.commands import Roll
from engine.room.commands import (
    Chat,
    Finish,
    HandBack,
    IssuePass,
    Join,
    Kick,
    Leave,
    Lock,
    MakeHost,
    NewGame,
    Rejoin,
    ReplaceHost,
    SettleHandover,
    Start,
    UsePass,
)
from engine.room.handover import vouchers
from tests.engine.party import Party

FIRST_DEVICE = 1


def here(*seats):
    return frozenset(seats)


def race(party):
    party.do(party.room.host, Start())
    party.play_out()


def hand_back(party, by, seat, *others):
    """Returns the record that gave the new device its token."""
    party.do(by, HandBack(seat), connected=here(by, *others))
    return party.room.seq


@pytest.fixture
def party():
    """Ann, Bo and Cy have raced. Di came afterwards."""
    party = Party("quarter-mile", 3, board="sprint", trade_time=0, clock=5)
    race(party)
    party.do("", Join("Di"))
    return party


def test_the_host_answers_or_else_those_who_have_raced_against_the_seat(party):
    assert vouchers(party.room, "s2", here("s1", "s3", "s4")) == ["s1"]
    assert vouchers(party.room, "s2", here("s3", "s4")) == ["s3"]
    assert vouchers(party.room, "s4", here("s2", "s3")) == []
    assert party.refusal("s4", HandBack("s2")).code == "not_voucher"
    with pytest.raises(Refused, match="Bo is here now"):
        hand_back(party, "s1", "s2", "s2")


def test_a_newcomer_gains_nothing_by_standing_in_and_racing_the_absent(party):
    party.do("", ReplaceHost(), connected=here("s4"))
    race(party)
    assert vouchers(party.room, "s2", here("s4")) == []
    party.do("s4", Start(starter="s2"))
    party.do("s2", Roll(party.room.turn))
    assert vouchers(party.room, "s2", here("s4")) == ["s4"]


def test_nobody_who_stands_in_or_is_about_to_answers_for_the_hosts_seat(party):
    everyone = here("s2", "s3", "s4")
    assert vouchers(party.room, "s1", everyone) == ["s3"]
    party.do("", ReplaceHost(), connected=everyone)
    party.do("s2", MakeHost("s4"))
    assert vouchers(party.room, "s1", everyone) == ["s3"]
    assert party.refusal("s2", HandBack("s1")).code == "not_voucher"


def test_the_hosts_seat_comes_without_the_role(party):
    hand_back(party, "s3", "s1", "s2")
    party.do("s1", Chat("It's me"))
    assert (party.room.host, party.room.absent_host) == ("s2", "s1")
    assert party.refusal("s1", Lock()).code == "not_host"
    party.do("s1", IssuePass("s1", "my tablet"))


@pytest.mark.parametrize("undo", [True, False])
def test_the_role_goes_back_on_the_earlier_devices_word_whatever_was_done_since(party, undo):
    hand_back(party, "s3", "s1", "s2")
    party.do("s2", MakeHost("s1"))
    party.do("s1", MakeHost("s3"))
    for _ in range(2):
        race(party)
        party.do("s3", NewGame("quarter-mile"))
    assert party.refusal("s3", Kick("s1")).code == "not_host"
    party.do("s1", SettleHandover(FIRST_DEVICE, undo))
    assert (party.room.host, party.room.absent_host) == ("s1", None)


def test_a_new_device_cannot_give_up_the_hosts_seat(party):
    new_device = hand_back(party, "s3", "s1", "s2")
    party.do("s1", Leave())
    assert party.room.has_revoked("s1", new_device)
    party.do("s1", Chat("Back"))
    assert party.room.host == "s1"


def test_undoing_revokes_every_later_token_and_pass_and_no_earlier_one(party):
    new_device = hand_back(party, "s1", "s2")
    party.do("s2", IssuePass("s2", "used"))
    party.do("", UsePass("used"))
    by_pass = party.room.seq
    party.do("s2", IssuePass("s2", "kept for later"))
    assert party.refusal("s2", SettleHandover(new_device, undo=True)).code == "nothing_to_undo"
    party.do("s2", SettleHandover(FIRST_DEVICE, undo=True))
    revoked = [party.room.has_revoked("s2", given_at) for given_at in (FIRST_DEVICE, new_device, by_pass)]
    assert revoked == [False, True, True]
    assert party.refusal("", UsePass("kept for later")).code == "bad_pass"
    assert not party.room.has_revoked("s2", hand_back(party, "s1", "s2"))


def test_the_earlier_device_can_undo_even_if_the_new_one_left_a_locked_room(party):
    new_device = hand_back(party, "s1", "s2")
    party.do("s1", Lock())
    party.do("s2", Leave())
    assert party.refusal("s2", Rejoin(new_device)).code == "room_locked"
    party.do("s2", Rejoin(FIRST_DEVICE))
    party.do("s2", SettleHandover(FIRST_DEVICE, undo=True))
    assert party.room.has_revoked("s2", new_device)


def test_a_handover_is_final_once_the_evening_that_it_raced_in_gives_way(party):
    party.do("s1", Finish())
    hand_back(party, "s1", "s2")
    party.do("s1", NewGame("quarter-mile"))
    race(party)
    party.do("s1", Finish())
    assert party.view["handed_back"] == ["s2"]
    party.do("s1", NewGame("quarter-mile"))
    assert party.refusal("s2", SettleHandover(FIRST_DEVICE, undo=True)).code == "nothing_to_undo"


def test_a_link_that_someone_else_made_can_be_undone_like_a_yes(party):
    party.do("s2", IssuePass("s2", "own"))
    party.do("", UsePass("own"))
    assert party.view["handed_back"] == []
    party.do("", ReplaceHost(), connected=here("s4"))
    party.do("s4", IssuePass("s2", "for my second tab"))
    party.do("", UsePass("for my second tab"))
    second_tab = party.room.seq
    party.do("s2", SettleHandover(FIRST_DEVICE, undo=True))
    assert party.room.has_revoked("s2", second_tab)


def test_a_snapshot_keeps_all_of_it(party):
    hand_back(party, "s1", "s2")
    party.do("s2", SettleHandover(FIRST_DEVICE, undo=True))
    party.do("s1", Kick("s4"))
    hand_back(party, "s3", "s1", "s2")
    assert from_snapshot(Ledger(party.room).snapshot()).room == party.room
