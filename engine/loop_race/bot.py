"""The three bots, and the move that the clock plays for a person."""

from random import Random

from engine.core.game import Due, Mind
from engine.core.messages import TurnCommand
from engine.core.state import Level, Room
from engine.loop_race.commands import Move, Place
from engine.loop_race.field import Spot
from engine.loop_race.playout import Playout
from engine.loop_race.search import Choice, search
from engine.loop_race.table import Table

EASY_SLIPS = 0.35
"""How often the easy bot takes any spot at all."""
NORMAL_TRIES = 5
"""The normal bot thinks on the server's event loop, so it weighs only its furthest few spots."""


def choose(room: Room[Table], wait: Due, mind: Mind) -> TurnCommand:
    seat = room.seat(wait.seat)
    return drive(room, (seat and seat.driver) or "normal", mind)


def forced_turn(room: Room[Table]) -> TurnCommand | None:
    return drive(room, "normal", Mind(Random(room.turn))) if room.table and room.table.car else None


def drive(room: Room[Table], level: Level, mind: Mind) -> TurnCommand:
    table = room.table
    assert table is not None
    assert table.car is not None
    race, seats = Playout(table), table.team_of(table.car.seat).seats
    side = [car.seat in seats for car in table.cars.values()]
    if level == "easy":
        slips = mind.random.random() < EASY_SLIPS
        return command_for(room, mind.random.choice(race.choices()) if slips else race.furthest(mind.random))
    careful = _careful(race, side, mind.random)
    searched = search(race, side, _teams(table), mind) if level == "hard" else None
    return command_for(room, searched or careful)


def command_for(room: Room[Table], choice: Choice) -> TurnCommand:
    """The command that takes the car to act to a distance and lane that is open to it."""
    table = room.table
    assert table is not None
    assert table.car is not None
    if table.stage == "racing" and (path := table.reach(table.car).moves().get(Spot(*choice))):
        return Move(room.turn, path)
    return Place(room.turn, *choice)


def _teams(table: Table) -> list[int]:
    return [table.teams.index(table.team_of(car.seat)) for car in table.cars.values()]


def _careful(race: Playout, side: list[bool], random: Random) -> Choice:
    """Looks as far as the end of the next turn, for ground won and for who gets boxed in."""

    def lead_after(choice: Choice) -> float:
        trial = race.copy()
        trial.go(*choice)
        while not trial.over and trial.round <= race.round + 1:
            trial.go(*trial.furthest(random))
        ground = [
            distance + 2 * points for distance, points in zip(trial.distances, trial.points, strict=True)
        ]
        ours = sum(rows for rows, own in zip(ground, side, strict=True) if own)
        return ours / side.count(True) - (sum(ground) - ours) / max(side.count(False), 1)

    choices = race.choices()[:NORMAL_TRIES]
    return max(choices, key=lead_after) if len(choices) > 1 else choices[0]
