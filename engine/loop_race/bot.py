"""The three bots, and the move that the clock plays for a person."""

from random import Random

from engine.core.game import Due, Mind
from engine.core.messages import TurnCommand
from engine.core.state import Level, Room
from engine.loop_race.careful import careful
from engine.loop_race.commands import Move, Place
from engine.loop_race.field import Spot
from engine.loop_race.playout import Choice, Playout
from engine.loop_race.search import Search
from engine.loop_race.table import Table

EASY_SLIPS = 0.35
"""How often the easy bot takes any spot at all."""


def choose(room: Room[Table], wait: Due, mind: Mind) -> TurnCommand:
    seat = room.seat(wait.seat)
    return drive(room, (seat and seat.driver) or "normal", mind)


def forced_turn(room: Room[Table]) -> TurnCommand | None:
    return drive(room, "normal", Mind(Random(room.turn))) if room.table and room.table.car else None


def drive(room: Room[Table], level: Level, mind: Mind) -> TurnCommand:
    table = room.table
    assert table is not None
    assert table.car is not None
    race = Playout(table)
    if level == "easy":
        slips = mind.random.random() < EASY_SLIPS
        return command_for(room, mind.random.choice(race.choices()) if slips else race.furthest(mind.random))
    canny = [table.tallies[car.seat].hold_backs > 0 for car in table.cars.values()]
    fallback = careful(race, mind.random)
    return command_for(room, (Search(race, canny, mind).best() if level == "hard" else None) or fallback)


def command_for(room: Room[Table], choice: Choice) -> TurnCommand:
    """The command that takes the car to act to a distance and lane that is open to it."""
    table = room.table
    assert table is not None
    assert table.car is not None
    if table.stage == "racing" and (path := table.reach(table.car).moves().get(Spot(*choice))):
        return Move(room.turn, path)
    return Place(room.turn, *choice)
