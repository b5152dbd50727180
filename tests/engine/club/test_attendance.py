from engine.club.clock import HOUR
from engine.club.commands import SitOut
from engine.room.commands import Chat, Finish, Join, Leave, Start
from tests.engine.club.meeting import Meeting


def next_week(players=3, **options):
    room = Meeting(players, **options)
    room.evening()
    room.new_game("s2")
    return room


def test_whoever_has_not_been_seen_sits_out_and_comes_in_on_arriving():
    room = next_week()
    assert room.club["missing"] == ["s3"]
    room.do("s1", Start())
    assert room.room.racers == ("s1", "s2")
    room.arrive("s3")
    assert room.room.seat("s3").waiting
    room.finish_race()
    room.do("s1", Start())
    assert room.room.racers == ("s1", "s2", "s3")


def test_the_host_deals_in_the_absent_and_nobody_else_can():
    room = next_week()
    assert room.refusal("s2", SitOut(False, "s3")).code == "not_host"
    room.do("s1", SitOut(False, "s3"))
    room.do("s1", Start())
    assert "s3" in room.room.racers


def test_an_ordinary_room_deals_in_every_seat():
    room = next_week(club=None)
    assert room.refusal("s2", SitOut()).code == "not_a_club"
    room.do("s1", Start())
    assert (len(room.room.racers), room.club) == (3, None)


def test_sitting_out_waits_for_the_race_and_lasts_the_evening():
    room = Meeting()
    room.do("s1", Start())
    room.do("s1", SitOut())
    assert room.room.seat("s1")
    room.finish_race()
    room.do("s1", Chat("Go on without me"))
    room.race()
    assert (room.room.table.seats, room.club["missing"]) == (("s2", "s3"), [])
    room.do("s1", Finish())
    assert len(room.results()["table"]) == 3
    room.new_game()
    assert [seat.id for seat in room.room.seats] == ["s1"]


def test_looking_in_lapses_after_six_hours_unless_still_connected():
    room = next_week()
    room.now += 5 * HOUR
    room.arrive("s3")
    room.now += 2 * HOUR
    room.lapse("s1")
    assert room.club["missing"] == ["s2"]


def test_a_full_club_takes_members_up_to_a_hundred():
    room = Meeting(12)
    for number in range(88):
        room.do("", Join(f"Guest {number}"))
    assert (len(room.room.seats), len(room.club["bench"]), room.view["queue"]) == (12, 88, [])
    assert room.refusal("", Join("Late")).key == "refused-club-full"
    room.do("s2", SitOut())
    assert room.room.seat("s13")
    room.do("s50", Leave())
    room.do("", Join("Late"))


def test_a_club_takes_turns_on_a_race_night():
    room = Meeting(4, max_players=2, rotate=True)
    everyone = frozenset({"s1", "s2", "s3", "s4"})
    for _ in range(2):
        room.do("s1", Start(), connected=everyone)
        room.finish_race(everyone)
    room.new_game("s2", "s3")
    assert len(room.results()["table"]) == 4
    assert (room.club["missing"], len(room.room.seats), len(room.room.queue)) == (["s4"], 2, 1)
