"""Ranking, stepping and being boxed in."""

import pytest

from engine.loop_race.commands import Move, Place
from tests.engine.loop_race.drawn import Drawn

FIRST_EXAMPLE = """
    . . A . #
    . . B . .
    D C . . .
"""
SECOND_EXAMPLE = """
    . D # .
    . . B .
    . . C .
"""


def test_cars_rank_by_distance_and_then_by_nearness_to_the_pit():
    race = Drawn(FIRST_EXAMPLE)
    assert race.order == "ABCD"
    assert race.table["moves"] == [{"distance": 8, "lane": 0, "path": "F"}]


def test_the_order_holds_for_the_whole_turn():
    race = Drawn(FIRST_EXAMPLE)
    race.move("F")
    race.move("FF")
    assert (race.order, race.table["steps"]) == ("ABCD", 3)
    race.move("FFF")
    race.move("FFFI")
    assert (race.order, race.table["round"], race.table["steps"]) == ("BCAD", 2, 1)


def test_a_boxed_in_car_is_told_why_and_restarts_on_the_line():
    race = Drawn(SECOND_EXAMPLE, also={"A": (20, 0)}, up="D")
    assert race.table["moves"] == []
    assert race.table["boxed"] == {
        "path": "OO",
        "walls": [
            {"distance": 7, "lane": 2, "car": "c3"},
            {"distance": 7, "lane": 1, "car": "c2"},
            {"distance": 7, "lane": 0, "car": None},
        ],
    }
    assert race.spots == [(0, 0), (0, 1), (0, 2)]
    assert race.refusal("s4", Move(race.room.turn, "OO")).code == "must_place"
    restarted = race.place(0, 2)[0]
    assert (restarted.lost, set(restarted.boxed_by)) == (6, {"c2", "c3"})
    assert race.car("D").at == (0, 2)


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("FF", "That path is 2 steps; 3rd place must move 3."),
        ("FFFF", "That path is 4 steps; 3rd place must move 3."),
        ("", "That path is 0 steps; 3rd place must move 3."),
        ("OFF", "Step 1 leaves the road."),
        ("FIF", "Step 2 runs into car 2."),
        ("IOF", "Step 2 goes back to a spot where the car has just been."),
        ("FBF", "A path is made of F (forward), I (in) and O (out)."),
    ],
)
def test_a_wrong_path_is_told_what_is_wrong(path, message):
    race = Drawn(FIRST_EXAMPLE, up="C")
    refused = race.refusal("s3", Move(race.room.turn, path))
    assert (refused.code, refused.message) == ("bad_path", message)


def test_a_car_that_can_move_must_and_only_its_owner_moves_it():
    race = Drawn(FIRST_EXAMPLE)
    assert race.refusal("s1", Place(race.room.turn, 0, 0)).code == "must_move"
    assert race.refusal("s2", Move(race.room.turn, "F")).code == "not_your_turn"


def boxed_in_at(first, also, **options):
    return Drawn("# .\nA #\n# .", first=first, also=also, up="A", **options)


def test_a_restart_keeps_completed_laps():
    assert boxed_in_at(30, {"B": (3, 0)}, laps=2).spots == [(24, 0), (24, 1), (24, 2)]


def test_a_car_on_the_line_finds_its_own_spot_empty():
    assert boxed_in_at(0, {"B": (9, 0)}).spots == [(0, 1)]


def test_a_full_line_sends_the_car_to_the_nearest_row_behind_with_room():
    # Cars on different laps share the same spots.
    race = boxed_in_at(9, {"B": (0, 0), "C": (24, 1), "D": (0, 2), "E": (23, 1)}, laps=2)
    assert race.spots == [(-1, 0), (-1, 2)]
    assert race.refusal("s1", Place(race.room.turn, 23, 0)).code == "bad_spot"


@pytest.mark.parametrize(("distance", "laps_done"), [(-1, 0), (23, 1)])
def test_a_restart_never_gains_ground(distance, laps_done):
    race = boxed_in_at(distance, {"B": (9, 0)}, laps=2, laps_done={"A": laps_done})
    assert race.spots == [(distance, 1)]


def test_a_lap_is_completed_only_the_first_time():
    first = Drawn("A .\n. .", first=23, also={"B": (3, 0)}, laps=3)
    assert "lap_completed" in [event.type for event in first.move("F")]
    again = Drawn("A .\n. .", first=23, also={"B": (3, 0)}, laps=3, laps_done={"A": 1})
    assert "lap_completed" not in [event.type for event in again.move("F")]
    assert first.car("A").laps_done == again.car("A").laps_done == 1


@pytest.mark.parametrize(
    ("path", "passed", "held_back"), [("FFF", ("c1", "c2"), 0), ("FFI", ("c1", "c2"), 1)]
)
def test_a_move_tells_whom_it_passed_and_how_far_short_it_stopped(path, passed, held_back):
    moved = Drawn(FIRST_EXAMPLE, up="C").move(path)[0]
    assert (moved.passed, moved.held_back) == (passed, held_back)
