from fractions import Fraction
from math import comb
from random import Random

import pytest

from engine.quarter_mile import odds
from engine.quarter_mile.board import BOARDS, LANES, WAYS
from engine.room.commands import Configure
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import Strip

TABLE_OF_BOARDS = {
    "sprint": ([10.75, 9.81, 8.25, 6.83, 10.34, 8.03], 1.57, 19.9),
    "street": ([10.40, 7.72, 11.04, 7.60, 8.69, 9.12], 1.45, 39.7),
    "marathon": ([7.79, 9.86, 9.87, 9.18, 8.26, 10.09], 1.29, 56.1),
    "classic": ([20.25, 9.55, 9.60, 5.69, 3.66, 2.49], 8.14, 53.8),
}


@pytest.mark.parametrize("board", BOARDS)
def test_the_table_of_boards(board):
    percent, ratio, rolls = TABLE_OF_BOARDS[board]
    shown = Party("quarter-mile", board=board).view["preview"]["board"]
    assert [round(100 * chance, 2) for chance in shown["chances"].values()] == percent + percent[-2::-1]
    assert (shown["ratio"], shown["rolls"]) == (ratio, rolls)


def counted_chance(steps, winner):
    """By counting, in whole numbers, the runs of rolls that end with `winner` first over the line."""
    runs = {steps[winner] - 1: WAYS[winner] ** (steps[winner] - 1)}
    for lane in steps.keys() - {winner}:
        longer = {}
        for length, count in runs.items():
            for moves in range(steps[lane]):
                ways = count * comb(length + moves, moves) * WAYS[lane] ** moves
                longer[length + moves] = longer.get(length + moves, 0) + ways
        runs = longer
    total = sum(WAYS[lane] for lane in steps)
    return float(sum(Fraction(count * WAYS[winner], total ** (length + 1)) for length, count in runs.items()))


def positions():
    rng = Random(1)
    for longest in (1, 3, 10, 30) * 5:
        yield {lane: rng.randint(1, longest) for lane in rng.sample(LANES, rng.choice([7, 8]))}
    yield dict.fromkeys((2, 3, 4, 5, 10, 11, 12), 30)
    yield dict.fromkeys(range(4, 12), 30)
    yield {lane: 5 * WAYS[lane] for lane in range(3, 11)}
    yield dict.fromkeys(range(3, 11), 30) | {2: 1}


@pytest.mark.parametrize("steps", list(positions()))
def test_odds_agree_with_exact_counting(steps):
    chances = odds.from_position(tuple(steps.get(lane, 0) for lane in LANES)).chances
    expected = {lane: counted_chance(steps, lane) if lane in steps else 0 for lane in LANES}
    assert chances == pytest.approx(expected, abs=0.0002)


def test_odds_are_shown_from_the_green_light_with_each_players_chance():
    strip = Strip("7H 7S 8H", "9H", "2H")
    assert strip.table["odds"] is None
    shown = strip.green_light().table["odds"]
    assert (len(shown), shown["2"], sum(shown.values())) == (11, 0, pytest.approx(1, abs=0.001))
    assert strip.table["chances"] == pytest.approx({"s1": shown["7"] + shown["8"], "s2": shown["9"], "s3": 0})


def test_odds_can_be_switched_off():
    table = Strip("7H", "8H", odds=False).green_light().table
    assert (table["odds"], table["chances"]) == (None, None)


def test_a_hopeless_lane_makes_a_custom_board_lopsided():
    party = Party("quarter-mile")
    party.do("s1", Configure({"board": [30] + [1] * 10}))
    board = party.view["preview"]["board"]
    assert (board["verdict"], board["ratio"], board["chances"]["2"]) == ("lopsided", None, 0)
