"""Loop Races with no room and no log, for the benchmarks that need thousands."""

from collections.abc import Callable, Sequence
from itertools import count
from math import sqrt
from random import Random
from typing import Any, TypeAlias

from engine.core.game import Mind
from engine.core.state import Seat
from engine.loop_race.bot import EASY_SLIPS
from engine.loop_race.careful import careful
from engine.loop_race.field import Field
from engine.loop_race.options import OPTIONS
from engine.loop_race.playout import Choice, Playout
from engine.loop_race.search import Search
from engine.loop_race.setup import plan
from engine.loop_race.table import Car, Table, Team

Driver: TypeAlias = Callable[[Playout, Random], Choice]


def default_field(cars: int, **options: Any) -> Field:
    """What a room with so many cars races on."""
    defaults = {name: option.default for name, option in OPTIONS.items()}
    players = [Seat(f"s{number}", f"Driver {number}", number) for number in range(1, cars + 1)]
    return plan(defaults | options | {"cars_per_player": 1}, players).field


def on_the_grid(field: Field, players: int, cars_each: int, random: Random) -> Playout:
    """Before the first car is placed. The first player is team 0."""
    seats = [f"s{player + 1}" for player in range(players)]
    owners = [seat for seat in seats for _ in range(cars_each)]
    cars = {f"c{number}": Car(f"c{number}", seat, number) for number, seat in enumerate(owners, 1)}
    teams = tuple(Team(seat, (seat,)) for seat in seats)
    return Playout(
        Table(1, field, teams, cars, field.blocks, tuple(random.sample(list(cars), len(cars))), {})
    )


def easy(race: Playout, random: Random) -> Choice:
    return random.choice(race.choices()) if random.random() < EASY_SLIPS else race.furthest(random)


def hard(play_outs: int) -> Driver:
    """The hard bot with a budget of work, so that a busy machine does not weaken it."""

    def drive(race: Playout, random: Random) -> Choice:
        done = count()
        mind = Mind(random, lambda: next(done) < play_outs)
        return Search(race, [False] * len(race.teams), mind).best() or careful(race, random)

    return drive


DRIVERS: dict[str, Driver] = {"furthest": Playout.furthest, "easy": easy, "normal": careful}


def play(race: Playout, drivers: Sequence[Driver], random: Random) -> int:
    """Plays to the end, with a driver for each team. Gives the number of restarts that lost ground."""
    restarts = 0
    while not race.over:
        car = race.car
        distance, lane = drivers[race.teams[car]](race, random)
        restarts += race.round > 0 and distance < race.distances[car]
        race.go(distance, lane)
    return restarts


def wilson(wins: int, races: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    z = 1.96
    middle = (wins + z * z / 2) / (races + z * z)
    half = z * sqrt(wins * (races - wins) / races + z * z / 4) / (races + z * z)
    return middle - half, middle + half
