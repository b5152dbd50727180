"""`moves` against a search that tries every path, straight from the wording of the rules."""

from itertools import product
from random import Random

import pytest

from engine.core.refused import Refused
from engine.loop_race.commands import Move
from engine.loop_race.field import Field
from engine.loop_race.moves import Reach
from engine.room import decide
from tests.engine.loop_race.drawn import Drawn


def every_path(field, taken, been, steps, path=""):
    distance, lane = been[-1]
    if len(path) == steps or distance == field.finish:
        yield path, been[-1]
        return
    for step, to in {"F": (distance + 1, lane), "I": (distance, lane - 1), "O": (distance, lane + 1)}.items():
        if 0 <= to[1] < field.lanes and (to[0] % field.rows, to[1]) not in taken and to not in been:
            yield from every_path(field, taken, [*been, to], steps, path + step)


def test_the_ends_are_those_of_every_path_and_each_listed_path_is_one():
    rng, boxed, home = Random(1), 0, 0
    for _ in range(1500):
        field = Field(rng.choice([13, 24, 60]), rng.randint(2, 6), laps=rng.randint(1, 2))
        at, steps = (rng.randrange(-4, field.finish), rng.randrange(field.lanes)), rng.randint(1, 12)
        crowding = rng.choice([0.15, 0.25, 0.4])
        taken = {spot for spot in product(range(field.rows), range(field.lanes)) if rng.random() < crowding}
        taken.add((at[0] % field.rows, at[1]))
        paths = dict(every_path(field, taken, [at], steps))
        moves = Reach(field, sum(field.spot(*spot) for spot in taken), *at, steps).moves()
        assert set(moves) == set(paths.values())
        assert all(paths[path] == end for end, path in moves.items())
        boxed += not moves
        home += any(distance == field.finish for distance, _ in moves)
    assert min(boxed, home) > 100


@pytest.mark.parametrize("first", [5, 20])
def test_exactly_the_legal_paths_are_accepted_whether_listed_or_not(first):
    drawing = """
        . . # . .
        . E . . .
        . . . D .
        . . . . #
    """
    race = Drawn(drawing, first, also={"A": (23, 0), "B": (first + 3, 3), "C": (22, 3)}, up="E")
    table = race.room.table
    taken = {(car.distance, car.lane) for car in table.on_field} | {(b.row, b.lane) for b in table.blocks}
    legal = dict(every_path(table.field, taken, [race.car("E").at], 5))
    accepted = {}
    for path in ("".join(steps) for length in range(7) for steps in product("FIO", repeat=length)):
        try:
            moved = decide(race.room, "s5", Move(race.room.turn, path), race.key).events[0]
        except Refused:
            continue
        accepted[path] = (moved.distance, moved.lane)
    assert accepted == legal
    assert len(legal) > len(race.ends)
