"""What played evenings leave in the results."""

import pytest

from engine.club.commands import EndSeason, SitOut, StrikeEvening
from engine.quarter_mile.commands import Roll
from engine.room.commands import AddBot, Finish, Kick, Leave, Rename, Start, UndoRoll
from tests.engine.club.meeting import Meeting


def standings(meeting, evening=-1):
    return meeting.results()["evenings"][evening]["standings"]


def test_an_ordinary_room_has_the_games_standings_without_bots_dated_by_the_last_race():
    room = Meeting(club=None)
    room.do("s1", AddBot())
    room.race()
    room.now, nets = 5000, room.room.table.bank.nets
    assert room.results()["evenings"] == []
    room.do("s1", Start())
    room.do("s1", Finish())
    assert {row["member"]: row["score"] for row in standings(room)} == {
        s: nets[s] for s in ("s1", "s2", "s3")
    }
    assert (room.results()["club"], room.results()["evenings"][0]["ended_at"]) == (None, 1000)


def test_a_new_game_counts_the_evening_unless_no_race_was_finished():
    room = Meeting(club=None)
    room.do("s1", Start())
    room.do("s1", Finish())
    room.new_game()
    room.race()
    room.new_game(game="loop-race")
    room.evening()
    assert [(e["evening"], e["game"]) for e in room.results()["evenings"]] == [
        (2, "quarter-mile"),
        (3, "loop-race"),
    ]
    assert [row["place"] for row in standings(room)] == [1, 2, 3]


def test_team_mates_share_a_score_and_a_place():
    room = Meeting(4, "loop-race", teams={"s1": "Red", "s2": "Red", "s3": "Blue", "s4": "Blue"})
    room.evening()
    first, second, third, fourth = ((row["place"], row["score"], row["points"]) for row in standings(room))
    assert (first, third) == (second, fourth)
    assert (first[::2], third[::2]) == ((1, 3), (3, 1))


def test_names_are_todays_even_of_those_long_gone():
    room = Meeting()
    room.evening()
    room.do("s2", Leave())
    room.new_game()
    room.do("s1", Rename("Bob", seat="s2"))
    room.do("s1", Kick("s3", forget=True))
    assert {row["name"] for row in room.results()["table"]} == {"Ann", "Bob", "#3"}


def roll_to_the_end(room, dice):
    while room.room.racing:
        room.do("s1", Roll(room.room.turn, dice=next(dice)))


def typed_evening():
    room = Meeting(dice="real", races=1)
    room.do("s1", Start())
    roll_to_the_end(room, iter([(1, 1), (1, 2), (6, 6), (5, 6), *[(3, 4)] * 9]))
    return room


def test_an_undo_takes_the_evening_back_with_everyone_still_here():
    room = typed_evening()
    (pot,) = room.results()["records"]
    assert pot["value"] == sum(paid.amount for paid in room.events("paid"))
    room.do("s2", SitOut())
    room.do("s1", UndoRoll(room.room.turn))
    assert (room.results()["evenings"], room.results()["records"]) == ([], [])
    assert sorted(room.room.club.here) == ["s1", "s2", "s3"]
    roll_to_the_end(room, iter([(4, 4)] * 9))
    assert len(room.results()["evenings"]) == 1


def test_a_seasons_end_takes_the_open_evening_with_it_and_is_final():
    room = Meeting()
    assert room.refusal("s1", EndSeason()).code == "no_change"
    room.race()
    room.do("s1", EndSeason())
    assert (len(room.results(1)["evenings"]), room.results()["evenings"]) == (1, [])
    assert room.refusal("s1", EndSeason()).code == "no_change"
    room = typed_evening()
    room.do("s1", EndSeason())
    assert room.refusal("s1", UndoRoll(room.room.turn)).code == "nothing_to_undo"


def test_an_evening_is_struck_out_and_put_back():
    room = Meeting()
    room.race()
    assert room.refusal("s1", StrikeEvening(1)).code == "unknown_evening"
    room.do("s1", Finish())
    whole = room.results()
    room.do("s1", StrikeEvening(1))
    assert (room.results()["table"], room.results()["struck"]) == ([], whole["evenings"])
    room.do("s1", StrikeEvening(1, on=False))
    assert room.results() == whole


@pytest.mark.slow
def test_cars_boxed_in_are_counted_by_the_race():
    room = Meeting(8, "loop-race", lanes=3, laps=2)
    gains, before = [], {}
    for _ in range(3):
        room.race()
        totals = {seat: tally.traps for seat, tally in room.room.table.tallies.items()}
        gains.append(max(total - before.get(seat, 0) for seat, total in totals.items()))
        before = totals
    room.do("s1", Finish())
    (record,) = room.results()["records"]
    assert max(before.values()) > max(gains) > 0
    assert (record["record"], record["value"]) == ("most_boxed_in", max(gains))
    assert record["race"] == gains.index(max(gains)) + 1
