"""The finish, points, teams and the evening."""

from engine.loop_race.commands import Move
from engine.room.commands import Finish, Start
from tests.engine.loop_race.drawn import Drawn, play_on
from tests.engine.party import Party

HOME_STRAIGHT = """
    . . . A .
    . . B . .
    . C . . .
    D . . . .
"""


def finish_in_order(**options):
    race = Drawn(HOME_STRAIGHT, first=20, **options)
    for path in ("F", "FF", "FFF"):
        race.move(path)
    return race


def points(table):
    return [(team["team"], team["points"]) for team in table["standings"]]


def test_four_cars_score_4_3_2_1_and_the_last_needs_no_move():
    race = finish_in_order()
    assert [(car["place"], car["points"]) for car in race.table["cars"]] == [(1, 4), (2, 3), (3, 2), (4, 1)]
    assert (race.table["stage"], race.table["to_act"], race.view["racing"]) == ("result", None, False)


def test_a_team_scores_the_sum_of_its_cars():
    race = finish_in_order(teams={"s1": "Cool", "s3": "cool", "s2": "Warm", "s4": "Warm"})
    assert points(race.table) == [("Cool", 6), ("Warm", 4)]
    assert race.room.races[-1].winners == ("s1", "s3")


def test_of_teams_level_on_points_the_one_with_the_best_car_wins():
    race = Drawn("B .\nA .\nC .\nD .", first=23, teams={"s1": "Mid", "s3": "Mid", "s2": "Ends", "s4": "Ends"})
    assert points(play_on(race)) == [("Ends", 5), ("Mid", 5)]


def test_a_team_named_after_a_player_does_not_take_that_player_in():
    assert points(finish_in_order(teams={"s3": "Ann", "s4": "Ann"}).table) == [
        ("Ann", 4),
        ("Bo", 3),
        ("Ann", 3),
    ]


def test_a_car_needs_no_more_steps_than_reach_the_line_and_the_others_keep_theirs():
    race = Drawn("A .\nB .\n. .", first=23, also={"C": (9, 0), "D": (5, 0)})
    race.move("F")
    assert race.refusal("s2", Move(race.room.turn, "FF")).message.startswith("The car is home after step 1")
    race.move("F")
    assert (race.car("B").place, race.car("B").distance) == (2, None)
    assert (race.table["car"], race.table["steps"]) == ("c3", 3)


def test_the_spot_on_the_line_must_be_empty():
    assert Drawn("A B\n. .", first=47, also={"B": (24, 0)}, laps=2).ends == {(47, 1)}


def test_a_race_that_runs_too_long_is_stopped_and_placed_by_rank():
    race = Drawn("A . . .\n. B . .\n. . . .", also={"C": (1, 2)}, up="C", rows=12)
    race.set(round=5 * 12 - 1)
    race.move("FFF")
    for path in ("F", "FF", "FFF"):
        assert race.table["stage"] == "racing"
        record = race.move(path)
    finished = [(event.car, event.how) for event in record if event.type == "car_finished"]
    assert finished == [("c1", "time"), ("c2", "time"), ("c3", "time")]


def test_racing_again_keeps_a_running_total():
    party = Party("loop-race", 4)
    scored = dict.fromkeys(["s1", "s2", "s3", "s4"], 0)
    for _ in range(3):
        party.do("s1", Start())
        for car in play_on(party)["cars"]:
            scored[car["seat"]] += car["points"]
    evening = party.table["evening"]
    assert party.table["totals"] == scored
    assert [total["points"] for total in evening["totals"]] == sorted(scored.values(), reverse=True)
    assert [past["race"] for past in evening["history"]] == [1, 2, 3]


def test_awards_go_to_those_who_earned_them():
    race = Drawn(". D # .\n. . B .\n. . C .", also={"A": (20, 0)}, up="D")
    race.place(0, 0)
    race.do("s1", Finish())
    awards = {award["title"]: award["seats"] for award in race.table["evening"]["awards"]}
    assert awards == {"Rolling Roadblock": ["s2", "s3"], "Scenic Route": ["s4"], "Sunday Driver": ["s1"]}
    assert (race.table["standings"], race.view["evenings"]) == ([], [])
