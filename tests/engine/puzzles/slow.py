"""A search that shares nothing with the solver: it sends commands to the real rules, and prunes nothing."""

from engine.loop_race.commands import Move, Place
from engine.room import decide, view

SOLVER = "s1"


def onward(room):
    """The room after each choice that the view offers, by its spot."""
    table = view(room)["table"]
    commands = {(move["distance"], move["lane"]): Move(room.turn, move["path"]) for move in table["moves"]}
    commands |= {(spot["distance"], spot["lane"]): Place(room.turn, **spot) for spot in table["spots"]}
    return {spot: decide(room, table["to_act"], command, b"key").room for spot, command in commands.items()}


def wins(room, moves):
    table = room.table
    if first := next((car for car in table.cars.values() if car.place == 1), None):
        return first.seat == SOLVER
    if not moves:
        return False
    if table.car.seat == SOLVER:
        return any(wins(after, moves - 1) for after in onward(room).values())
    return all(wins(after, moves) for after in onward(room).values())


def winning(room, moves):
    return {spot for spot, after in onward(room).items() if wins(after, moves - 1)}
