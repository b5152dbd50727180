"""The coach's forecasts, mistakes, reasons and whole reviews."""

from collections import Counter
from random import Random

import pytest

from engine.loop_race.coach import forecast, review
from engine.loop_race.coach.forecast import Forecaster, winner
from engine.loop_race.coach.mistakes import clearly_more
from engine.loop_race.coach.reasons import Why
from engine.loop_race.evolve import evolve
from engine.loop_race.field import Spot
from engine.loop_race.playout import Playout
from engine.room.commands import Start
from tests.engine.loop_race.coached import finished, raced, story_of
from tests.engine.loop_race.drawn import Drawn
from tests.engine.loop_race.random_play import random_options
from tests.engine.party import Party

TURNS = ("car_placed", "car_moved", "car_restarted")


class Always(Random):
    """Every draw comes out the same, so that two ways of drawing make the same choices."""

    def __init__(self, draw):
        super().__init__()
        self.random = lambda: draw


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(review, "WORK", 150_000)


@pytest.mark.parametrize("draw", [0.0, 0.25, 0.6])
@pytest.mark.parametrize("seed", range(12))
def test_a_play_out_keeps_to_the_rules(seed, draw, monkeypatch):
    monkeypatch.setattr(forecast, "HORIZON", 10**6)
    random = Random(seed)
    players = random.randint(2, 7)
    party = Party("loop-race", players, **random_options(random, players))
    party.do("s1", Start())
    race = Playout(party.room.table)
    while race.round < 2 or race.acted < 1:
        race.go(*random.choice(race.choices()))
    points, restarted, _ = Forecaster().play_out(race, Always(draw), until_left=1)

    boxed = set()
    while not race.over:
        choices, was = race.choices(), race.distances[race.car]
        if draw >= forecast.SLIPS or choices[0][0] == race.field.finish:
            choices = [choice for choice in choices if choice[0] == choices[0][0]]
        choice = choices[int(draw * len(choices))]
        boxed |= {race.car} if choice[0] < was else set()
        race.go(*choice)
    assert (points, restarted) == (race.final_points(), boxed)


def test_of_two_level_teams_the_one_with_the_best_car_wins():
    assert winner([3, 2, 4, 1], [0, 0, 1, 1]) == 1


def position(cars, up):
    """On the default field for four."""
    field = "\n".join([".", "#", "."])
    return Playout(Drawn(field, first=12, also=dict(zip("ABCD", cars, strict=True)), up=up).room.table)


@pytest.mark.parametrize(
    ("cars", "up", "played", "better", "why"),
    [
        ([(23, 0), (22, 1), (21, 0), (20, 1)], "B", (23, 2), (24, 1), Why("finishes")),
        ([(11, 2), (8, 0), (11, 0), (9, 0)], "D", (11, 1), (10, 0), Why("boxed_next")),
        ([(17, 0), (17, 2), (18, 2), (17, 1)], "A", (19, 0), (18, 1), Why("boxes_rival", car=1)),
        ([(20, 0), (21, 1), (20, 1), (19, 1)], "B", (21, 2), (22, 1), Why("more_steps")),
        ([(19, 1), (16, 0), (18, 1), (17, 2)], "D", (18, 0), (20, 2), Why("further", rows=2)),
    ],
)
def test_a_mistake_gets_its_better_spot_and_its_reason(cars, up, played, better, why):
    found = review.judge(Forecaster(), position(cars, up), played, 300, Random(1))
    assert (found.better.spot, found.why) == (better, why)


def test_the_best_spot_is_no_mistake():
    race = position([(11, 2), (8, 0), (11, 0), (9, 0)], "D")
    assert review.judge(Forecaster(), race, (10, 0), 300, Random(1)).better is None


def test_luck_alone_makes_no_mistakes():
    class Lottery(Forecaster):
        def play_out(self, race, random, until_left):
            return random.sample([1, 2, 3, 4], 4), set(), False

    race = position([(8, 0), (7, 0), (6, 0), (1, 1)], "D")
    played, *others = race.choices()
    assert len(others) > 4
    found = [review.judge(Lottery(), race, played, 150, Random(seed)).better for seed in range(200)]
    assert found.count(None) >= 199


def test_a_gap_counts_only_if_it_is_both_wide_and_sure():
    assert clearly_more(600, 500, 1000)
    assert not clearly_more(60, 50, 100)
    assert not clearly_more(54_000, 50_000, 100_000)


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (3, {"cars_per_player": 1}),
        (2, {"blocks": [{"row": 6, "lane": 1, "kind": "sweep"}]}),
        (3, {"cars_per_player": 1, "teams": {"s1": "Us", "s3": "Us"}}),
    ],
)
def test_a_review_is_true_to_its_race(players, options):
    party = finished(players, 3, rows=12, **options)
    story = story_of(party)
    found = review.review(story)
    moves = {move["seq"]: move for move in found["moves"]}
    assert list(moves) == [seq for seq, event in story if event.type in TURNS]
    assert found["sides"][found["winner"]] == party.table["standings"][0]["seats"]
    assert found["moves"][-1]["chances"]["sides"][found["winner"]] == 1
    assert moves[found["turning_point"]]["scene"]
    assert any(move["better"] for move in moves.values())

    table = None
    for seq, event in story:
        if event.type in TURNS and (move := moves[seq])["better"]:
            better = Spot(**move["better"])
            assert better in Playout(table).choices()
            assert better != (event.distance, event.lane)
            assert move["chance_before"] - move["chance_after"] > 0.048
            assert move["scene"]["cars"] == {car.id: car.at._asdict() for car in table.on_field}
            if event.type == "car_moved":
                assert move["scene"]["better_path"] == table.reach(table.car).moves()[better]
        table = evolve(table, event)


@pytest.mark.usefixtures("little_work")
def test_a_race_always_gets_the_same_review():
    story = raced(2, 1, rows=12, cars_per_player=1)
    assert review.review(story) == review.review(story)


def test_a_long_race_is_sampled_within_the_budget(monkeypatch):
    monkeypatch.setattr(review, "WORK", 400_000)
    forecaster = Forecaster()
    monkeypatch.setattr(review, "Forecaster", lambda: forecaster)
    progress = []
    moves = review.review(raced(6, 1, laps=10, rows=30), progress.append)["moves"]
    estimated = [index for index, move in enumerate(moves) if move["chances"]]
    assert forecaster.work < 3 * review.WORK
    assert len(estimated) < len(moves) / 4
    assert estimated[0] < len(moves) / 2
    assert estimated[-10:] == list(range(len(moves) - 10, len(moves)))
    assert progress == sorted(progress)
    assert progress[-1] <= 1


def test_the_deciding_move_is_one_whose_gain_lasted():
    def seen(wins):
        return forecast.Forecast(100, wins=Counter({0: wins, 1: 100 - wins}))

    verdicts = [review.Verdict(seen(wins)) for wins in (95, 20, 30, 90, 92, 100)]
    assert review._turning_point(0, seen(25), verdicts) == 3
