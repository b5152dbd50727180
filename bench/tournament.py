"""One Loop Race bot against three rivals, one car each on the default field. Chance wins a quarter."""

import time
from random import Random
from typing import Annotated, Any

import typer

from engine.core.game import Mind
from engine.core.messages import Command
from engine.core.state import Room
from engine.loop_race.bot import command_for, drive
from engine.loop_race.playout import Playout
from engine.room import decide, open_room
from engine.room.commands import AddBot, Join, Start

CHAMPION = "s1"


def start_race(seed: int, players: int, options: dict[str, Any]) -> Room[Any]:
    key = f"race {seed}".encode()
    room = open_room("BCDFGH", "loop-race", options, Join("Champion"), key).room
    for command in (*[AddBot()] * (players - 1), Start()):
        room = decide(room, CHAMPION, command, key).room
    return room


def turn_of(driver: Any, room: Room[Any], random: Random, seconds: float = 0) -> Command:
    """`driver` is a bot's level, or `furthest`, who draws lots among the spots that gain the most ground."""
    if driver == "furthest":
        return command_for(room, Playout(room.table).furthest(random))
    deadline = time.monotonic() + seconds
    return drive(room, driver, Mind(random, lambda: time.monotonic() < deadline))


def main(
    bot: Annotated[str, typer.Option(help="easy, normal, hard or furthest")] = "hard",
    rivals: Annotated[str, typer.Option(help="The same choices.")] = "furthest",
    races: int = 200,
    seconds: Annotated[float, typer.Option(help="How long a hard bot thinks for a move.")] = 0.3,
    seed: int = 0,
) -> None:
    places = [0] * 4
    with typer.progressbar(range(seed, seed + races), label="Racing") as seeds:
        for race in seeds:
            room, random = start_race(race, len(places), {}), Random(race)
            while room.racing and not room.table.cars["c1"].place:
                seat = room.table.car.seat
                command = turn_of(bot if seat == CHAMPION else rivals, room, random, seconds)
                room = decide(room, seat, command, b"").room
            place = room.table.cars["c1"].place
            places[place - 1] += 1
    print(f"{bot} won {places[0]} of {races} ({places[0] / races:.1%}) against {rivals}; places: {places}")


if __name__ == "__main__":
    typer.run(main)
