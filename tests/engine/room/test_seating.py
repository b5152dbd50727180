from engine.room.commands import (
    AddBot,
    Chat,
    Configure,
    Dress,
    Finish,
    IssuePass,
    Join,
    Kick,
    Leave,
    Lock,
    Start,
    UsePass,
)
from tests.engine.party import Party


def seat_ids(party, where="seats"):
    return [seat["id"] for seat in party.view[where]]


def test_the_thirteenth_is_refused():
    party = Party("quarter-mile", 12)
    assert party.refusal("", Join("Max")).code == "room_full"
    assert party.refusal("s1", AddBot()).code == "room_full"
    assert len({seat.colour for seat in party.room.seats}) == 12


def test_a_locked_room_takes_nobody_new():
    party = Party("loop-race")
    party.do("s1", Lock())
    assert party.refusal("", Join("Max")).code == "room_locked"
    party.do("s1", Lock(False))
    party.do("", Join("Max"))
    assert seat_ids(party) == ["s1", "s2", "s3"]


def test_someone_who_arrives_mid_race_is_dealt_in_at_the_next():
    party = Party("quarter-mile", trade_time=0, clock=5)
    party.do("s1", Start())
    party.do("", Join("Late"))
    assert party.view["seats"][2]["waiting"]
    assert "s3" not in party.table["hands"]
    party.play_out()
    party.do("s1", Start())
    assert not party.view["seats"][2]["waiting"]
    assert party.table["hands"]["s3"]


def test_a_bot_drives_a_leaver_home_and_the_standings_keep_them():
    party = Party("loop-race", 3, rows=12, clock=5)
    party.do("s1", Start())
    party.do("s2", Leave())
    assert not party.room.admits("s2")
    assert seat_ids(party) == ["s1", "s2", "s3"]
    party.play_out()
    assert {event.by for event in party.events("turn_taken") if event.seat == "s2"} == {"bot"}
    assert (seat_ids(party), seat_ids(party, "gone")) == (["s1", "s3"], ["s2"])
    assert ["s2"] in [team["seats"] for team in party.plain_table["standings"]]


def test_a_seat_id_is_never_reused():
    party = Party("quarter-mile")
    party.do("s1", Kick("s2"))
    party.do("", Join("Bo"))
    assert seat_ids(party) == ["s1", "s3"]
    assert party.refusal("s1", Kick("s2")).code == "unknown_seat"
    assert party.refusal("s1", Kick("s1")).code == "bad_seat"


def test_the_queue_takes_seats_that_come_free_between_races():
    party = Party("quarter-mile", 5, preset="pub", max_players=2, trade_time=0)
    assert (seat_ids(party), seat_ids(party, "queue")) == (["s1", "s2", "s3"], ["s4", "s5"])
    assert party.refusal("s4", Chat("hurry up")).code == "not_seated"
    party.do("s1", Start())
    assert party.room.racers == ("s2", "s3")
    party.do("s2", Leave())
    party.do("s5", Leave())
    assert seat_ids(party, "queue") == ["s4"]
    party.do("s1", Finish())
    assert (seat_ids(party), seat_ids(party, "queue")) == (["s1", "s3", "s4"], [])


def test_the_seats_cannot_shrink_under_the_players():
    assert Party("quarter-mile", 3).refusal("s1", Configure({"max_players": 2})).code == "bad_option"


def test_a_colour_has_one_wearer():
    party = Party("loop-race")
    party.do("", Join("Cy", colour=1, piece="eraser"))
    party.do("", Join("Di", colour=9))
    assert [seat.colour for seat in party.room.seats] == [1, 2, 3, 9]
    assert party.refusal("s2", Dress(colour=9)).code == "colour_taken"
    party.do("s3", Dress(colour=7))
    assert (party.room.seat("s3").colour, party.room.seat("s3").piece) == (7, "eraser")


def test_a_pass_works_once_and_only_its_owner_or_the_host_makes_one():
    party = Party("quarter-mile", 3)
    assert party.refusal("s3", IssuePass("s2", "a")).code == "not_host"
    party.do("s2", IssuePass("s2", "old"))
    party.do("s1", IssuePass("s2", "new"))
    assert party.refusal("", UsePass("old")).code == "bad_pass"
    assert party.do("", UsePass("new"))[0].seat == "s2"
    assert party.refusal("", UsePass("new")).code == "bad_pass"


def test_a_pass_dies_with_its_seat():
    party = Party("quarter-mile")
    party.do("s2", IssuePass("s2", "way back"))
    party.do("s1", Kick("s2"))
    assert party.refusal("", UsePass("way back")).code == "bad_pass"
