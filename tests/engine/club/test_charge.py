import pytest

from engine.club import commands as club
from engine.club.clock import DAY
from engine.room.commands import (
    HandBack,
    IssuePass,
    Join,
    Kick,
    Leave,
    Rename,
    ReplaceHost,
    SettleHandover,
    UsePass,
)
from tests.engine.club.meeting import Meeting


@pytest.fixture
def room():
    room = Meeting(4)
    room.evening()
    return room


def stand_in(room, *connected):
    room.do("", ReplaceHost(), by="host_away", connected=frozenset(connected))


@pytest.mark.parametrize(
    "command",
    [
        *(club.EndSeason(), club.NameClub("Mine"), club.StrikeEvening(1), club.MergeMembers("s3", "s5")),
        *(Kick("s3"), Rename("Fool", "s3"), IssuePass("s3", "digest"), club.RevokeLink("s3")),
    ],
)
def test_a_stranger_who_stands_in_runs_the_evening_and_no_more(room, command):
    room.do("", Join("Stranger"))
    stand_in(room, "s5")
    assert room.refusal("s5", command).key == "refused-only-standing-in"
    room.evening("s2")


def test_a_steward_takes_charge_on_arriving_until_the_owner_is_back(room):
    assert room.refusal("s2", club.NameSteward("s3")).code == "not_owner"
    room.do("s1", club.NameSteward("s3"))
    room.evening("s3")
    room.arrive("s2", "s3")
    assert room.room.host == "s3"
    room.do("s3", club.StrikeEvening(1))
    assert room.refusal("s3", club.MergeMembers("s1", "s3")).code == "not_owner"
    room.arrive("s1")
    assert room.room.host == "s1"


def test_somebody_is_always_in_charge(room):
    room.do("s1", club.NameSteward("s3"))
    room.new_game()
    for leaver, heir in (("s1", "s3"), ("s3", "s2"), ("s2", "s4"), ("s4", None)):
        room.do(leaver, Leave())
        assert (room.club["owner"], room.room.host) == (heir, heir)
    room.do("", Join("Ed"))
    assert room.club["in_charge"] == ["s5"]


def test_a_club_that_plays_on_without_its_owner_gets_another_but_not_for_a_long_break(room):
    room.now += 200 * DAY
    stand_in(room, "s3")
    for owner in ("s1", "s1", "s3"):
        room.evening("s4")
        room.lapse()
        assert room.club["owner"] == owner
        room.now += 50 * DAY
    assert (room.room.host, room.club["stewards"]) == ("s3", ["s1"])


def owner_on_a_new_phone(room):
    room.do("s3", HandBack("s1"), connected=frozenset({"s2"}))
    assert room.refusal("s1", club.NameSteward("s3")).key == "refused-owner-held-back"


def test_the_owners_rights_reach_a_new_phone_after_a_week(room):
    owner_on_a_new_phone(room)
    room.now += 7 * DAY
    room.lapse()
    room.do("s1", club.NameSteward("s3"))
    assert room.room.host == "s1"


def test_taking_a_seat_back_ends_the_link_that_the_new_phone_made(room):
    owner_on_a_new_phone(room)
    room.do("s1", club.MakeLink("digest"))
    room.do("s1", SettleHandover(given_at=1, undo=True))
    assert room.refusal("", UsePass("digest")).code == "bad_pass"


def test_a_later_new_phone_waits_its_own_week(room):
    owner_on_a_new_phone(room)
    room.now += 6 * DAY
    owner_on_a_new_phone(room)
    room.now += DAY
    room.lapse()
    assert "s1" not in room.club["in_charge"]
    room.now += 6 * DAY
    room.lapse()
    assert "s1" in room.club["in_charge"]


def test_a_new_phone_in_the_owners_seat_cannot_vouch_a_stewards_rights_through(room):
    room.do("s1", club.NameSteward("s4"))
    owner_on_a_new_phone(room)
    room.do("s1", HandBack("s4"))
    assert "s4" not in room.club["in_charge"]


def test_a_new_phone_cannot_sign_out_the_owners_device_that_could_object(room):
    room.do("s1", club.MakeLink("digest"))
    room.do("", UsePass("digest"))
    by_link = room.room.seq
    owner_on_a_new_phone(room)
    assert room.refusal("s1", club.RevokeLink(devices=True)).key == "refused-owner-held-back"
    room.do("s1", SettleHandover(by_link, undo=True))
    room.do("s1", club.RevokeLink(devices=True))
    assert room.room.has_revoked("s1", by_link)


def test_the_owner_merges_their_own_two_seats(room):
    room.do("s1", club.MergeMembers("s1", "s2"))
    assert (room.club["owner"], room.room.host, len(room.results()["table"])) == ("s2", "s2", 3)
    assert room.refusal("s2", club.MergeMembers("s1", "s3")).code == "unknown_seat"
