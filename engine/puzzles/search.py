"""Finds puzzles among random positions near the finish, and lays them out over the weeks."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from engine.core.frozen import replace
from engine.loop_race.blocks import shut_row
from engine.loop_race.field import ROW, Block
from engine.puzzles.book import luck, write_book
from engine.puzzles.position import Position, ring_of
from engine.puzzles.puzzle import ROWS, Puzzle
from engine.puzzles.solver import Solver

WEEK = (2, 3, 3, 4, 4, 5, 5)
"""The moves of each day's puzzle, from Monday."""

_FIELDS = ((4, 3), (3, 3), (4, 3), (4, 4), (3, 3), (4, 3), (5, 4))
"""Cars and lanes. Each length takes them in turn, or the smallest would crowd out the rest."""
_LEAST_CHOICES = 3
_PATIENCE = 10_000
"""Positions to try on one field, which may have no new puzzle left."""


def proved(puzzle: Puzzle) -> Puzzle | None:
    """With its book, if the position is a puzzle of that many moves."""
    solver = Solver(puzzle.ring)
    if solver.key_move(puzzle.position, puzzle.moves) is None:
        return None
    return replace(puzzle, book=write_book(solver, puzzle.position, puzzle.moves))


def random_position(random: Random, moves: int, cars: int, lanes: int) -> Puzzle | None:
    """One that a real race could reach: a legal field, and a round played up to the solver's go."""
    ring = ring_of(ROWS, lanes)
    lead = random.randint(moves - 1, moves + 2)
    last = lead + random.randint(2, 4)
    order = sorted(
        random.sample([row * ROW + lane for row in range(lead, last) for lane in range(lanes)], cars)
    )
    off_grid = range(len(ring.field.grid(cars)), last)
    empty = [at for row in off_grid for lane in range(lanes) if (at := row * ROW + lane) not in order]
    blocks = sorted(random.sample(empty, min(len(empty), random.randint(1, 3))))
    if shut_row(replace(ring.field, blocks=tuple(Block(*ring.spot(at)) for at in blocks))) is not None:
        return None
    position = Position(tuple(order), random.randrange(cars), 0, sum(ring.bits[at] for at in order + blocks))
    while position.acted != position.you:
        position = ring.after(position, random.choice(ring.open_to(position)))
        if position.over:
            return None
    return Puzzle(moves, lanes, tuple(blocks), position.cars, position.you, [])


def find(random: Random, moves: int, seen: set[object]) -> Iterator[Puzzle]:
    """No two have their cars on the same spots, whatever the blocks."""
    for cars, lanes in cycle(_FIELDS):
        for _ in range(_PATIENCE):
            trial = random_position(random, moves, cars, lanes)
            if not trial or trial.cars in seen or len(trial.ring.open_to(trial.position)) < _LEAST_CHOICES:
                continue
            if puzzle := proved(trial):
                seen.add(puzzle.cars)
                yield puzzle
                break


def calendar(seed: int, weeks: int) -> list[Puzzle]:
    """From a Monday. Of two days with as many moves, the later gets those that are harder to guess."""
    random = Random(seed)
    seen: set[object] = set()
    weekdays = []
    for moves in sorted(set(WEEK)):
        found = islice(find(random, moves, seen), weeks * WEEK.count(moves))
        easy_first = sorted(found, key=lambda puzzle: -luck(puzzle.book))
        for start in range(0, len(easy_first), weeks):
            weekdays.append(random.sample(easy_first[start : start + weeks], weeks))
    return [puzzle for week in zip(*weekdays, strict=True) for puzzle in week]
