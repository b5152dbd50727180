"""How each ready Loop Race field plays, and any saved fields beside them. Bots drive one car each."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from bench.tournament import start_race, turn_of
from engine.loop_race.catalogue import FIELDS
from engine.loop_race.field_file import read_field
from engine.room import decide

COLUMNS = ("moves", "restarts a car", "lead changes", "pole wins", "stopped", "skill wins")


def play(options: dict[str, Any], drivers: list[str], seed: int) -> Counter[str]:
    room, random = start_race(seed, len(drivers), {**options, "cars_per_player": 1}), Random(seed)
    seen: Counter[str] = Counter()
    leaders: list[str] = []
    while room.racing:
        outcome = decide(
            room, room.table.car.seat, turn_of(drivers[room.table.car.number - 1], room, random), b""
        )
        room = outcome.room
        event: Any
        for event in outcome.events:
            seen[event.type] += 1
            if event.type == "round_began" and not seen["car_finished"] and leaders[-1:] != [event.order[0]]:
                leaders.append(event.order[0])
            elif event.type == "car_finished" and event.how == "time":
                seen["stopped"] = 1
    seen["lead changes"] = len(leaders) - 1
    seen["pole wins"] = room.table.cars[leaders[0]].place == 1
    seen["first seat wins"] = room.table.cars["c1"].place == 1
    return seen


def measure(options: dict[str, Any], cars: int, races: int) -> list[str]:
    """Normal bots race each other. `skill wins` is for one normal bot among easy ones."""
    even = sum((play(options, ["normal"] * cars, seed) for seed in range(races)), Counter[str]())
    mixed = sum(
        (play(options, ["normal"] + ["easy"] * (cars - 1), seed) for seed in range(races)), Counter[str]()
    )
    return [
        f"{(even['car_moved'] + even['car_restarted']) / races:.0f}",
        f"{even['car_restarted'] / races / cars:.1f}",
        f"{even['lead changes'] / races:.1f}",
        *(f"{count / races:.0%}" for count in (even["pole wins"], even["stopped"], mixed["first seat wins"])),
    ]


def main(
    files: Annotated[list[Path] | None, typer.Argument(help="Saved fields.", exists=True)] = None,
    cars: int = 4,
    races: int = 200,
) -> None:
    fields = {field["name"]: field["options"] for field in FIELDS}
    fields |= {file.stem: read_field(file.read_bytes()) for file in files or ()}
    print("| field |", " | ".join(COLUMNS), "|")
    print("|---" * (len(COLUMNS) + 1) + "|")
    for name, options in fields.items():
        print(f"| {name} |", " | ".join(measure(options, cars, races)), "|", flush=True)


if __name__ == "__main__":
    typer.run(main)
