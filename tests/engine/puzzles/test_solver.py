"""The solver and the shipped puzzles, held against the real rules."""

from collections import Counter
from random import Random

import pytest

from app.web.puzzles.calendar import DAYS, LESSONS
from engine.core.frozen import replace
from engine.loop_race.blocks import shut_row
from engine.puzzles.book import luck
from engine.puzzles.puzzle import read_puzzle, write_puzzle
from engine.puzzles.search import WEEK, proved, random_position
from engine.puzzles.solver import Solver
from engine.puzzles.tries import attempt, hint, opening
from tests.engine.puzzles import slow

PUZZLES = [read_puzzle(line) for line in DAYS]
TEACHING = [read_puzzle(line) for line in LESSONS.values()]


def sample(moves, how_many, most_cars=5):
    some = [puzzle for puzzle in PUZZLES if puzzle.moves == moves and len(puzzle.cars) <= most_cars]
    return Random(moves).sample(some, how_many)


def test_the_solver_agrees_with_the_rules_on_random_positions():
    random, outcomes = Random(1), Counter()
    while outcomes.total() < 120:
        moves, cars = random.choice([(1, 5), (2, 4), (2, 3), (3, 3), (3, 2)])
        if not (trial := random_position(random, max(moves, 2), cars, random.choice([3, 4]))):
            continue
        found = {trial.ring.spot(at) for at in Solver(trial.ring).winning(trial.position, moves)}
        assert found == slow.winning(opening(trial), moves), write_puzzle(trial)
        outcomes[bool(found)] += 1
    assert min(outcomes[True], outcomes[False]) >= 20


@pytest.mark.parametrize(
    "puzzle",
    [*TEACHING, *sample(2, 5), *sample(3, 5, 4), *sample(4, 2, 3), *sample(5, 1, 3)],
    ids=lambda p: p.moves,
)
def test_the_rules_bear_out_a_shipped_puzzle(puzzle):
    room, key = opening(puzzle), hint(puzzle, [])
    assert slow.winning(room, puzzle.moves) == {key}
    assert not slow.wins(room, puzzle.moves - 1)
    assert key.distance < max(distance for distance, _ in slow.onward(room))


def test_a_sample_is_proved_again_with_the_same_replies():
    for line in [*LESSONS.values(), *DAYS[::23]]:
        assert write_puzzle(proved(read_puzzle(line))) == line
    assert proved(replace(PUZZLES[1], moves=PUZZLES[1].moves + 1)) is None


def lines(puzzle, spots=()):
    """Every try that can be made, with its answer."""
    table = attempt(puzzle, spots).table
    for choice in table["moves"] + table["spots"]:
        line = (*spots, (choice["distance"], choice["lane"]))
        made = attempt(puzzle, line)
        yield line, made
        if made.verdict == "right":
            yield from lines(puzzle, line)


def test_every_try_ends_as_its_verdict_says():
    endings = Counter()
    for puzzle in [*TEACHING, *PUZZLES[::17]]:
        for line, made in lines(puzzle):
            shown = [*made.goes, *made.refutation]
            yours, *rivals = shown[-1].table["cars"]
            moves = len(line) + sum(go.events[0].car == yours["id"] for go in made.refutation)
            ending = made.flaw or made.verdict
            endings[ending] += 1
            assert (yours["place"] == 1) == (ending == "solved")
            assert {
                "right": made.table["car"] == yours["id"] and moves < puzzle.moves,
                # Any sooner, and the rivals could have done better.
                "solved": moves == puzzle.moves,
                "beaten": any(car["place"] == 1 for car in rivals),
                "boxed_in": any(go.events[0].type == "car_restarted" for go in shown),
                "out_of_moves": moves == puzzle.moves,
            }[ending], (write_puzzle(puzzle), line)
    assert len(endings) == 5


def test_every_winning_move_is_accepted_and_no_other():
    several = 0
    for puzzle in sample(3, 12, 3):
        room, key = opening(puzzle), hint(puzzle, [])
        for go in attempt(puzzle, [key]).goes:
            room = slow.onward(room)[go.events[0].distance, go.events[0].lane]
        accepted = {spot for spot in slow.onward(room) if attempt(puzzle, [key, spot]).verdict != "wrong"}
        assert accepted == slow.winning(room, 2)
        several += len(accepted) > 1
    assert several


def test_a_year_has_no_two_alike_and_every_field_is_legal():
    assert len({puzzle.cars for puzzle in PUZZLES}) == len(PUZZLES) >= 366
    for puzzle in PUZZLES:
        field = opening(puzzle).table.field
        grid = {distance % field.rows for distance in field.grid(len(puzzle.cars))}
        assert shut_row(field) is None
        assert grid.isdisjoint(block.row for block in field.blocks)


def test_each_weekday_is_harder_than_the_last():
    assert [puzzle.moves for puzzle in PUZZLES] == list(WEEK) * (len(PUZZLES) // 7)
    hardness = [(WEEK[day], -sum(luck(puzzle.book) for puzzle in PUZZLES[day::7])) for day in range(7)]
    assert hardness == sorted(hardness)
