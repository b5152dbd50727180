"""How much skill is worth on the default field: one bot against rivals who always go furthest."""

from random import Random
from typing import Annotated

import typer

from bench.scratch_race import DRIVERS, default_field, hard, on_the_grid, play, wilson
from engine.loop_race.coach.forecast import winner
from engine.loop_race.field import MAX_CARS


def main(
    bot: Annotated[str, typer.Option(help="easy, normal, hard or furthest")] = "normal",
    races: int = 2000,
    play_outs: Annotated[int, typer.Option(help="A hard bot's budget for a move.")] = 150,
    cars: Annotated[list[int] | None, typer.Option(help="Only so many; may be repeated.")] = None,
    rows: int = 24,
    lanes: Annotated[int | None, typer.Option(help="In place of the default, with one block.")] = None,
    seed: int = 10_000,
) -> None:
    champion = hard(play_outs) if bot == "hard" else DRIVERS[bot]
    print("| cars | lanes | blocks in lanes | wins, over chance | 95% interval | restarts a car |")
    print("|---" * 6 + "|")
    for count in cars or range(2, MAX_CARS + 1):
        field, wins, restarts = default_field(count, rows=rows, lanes=lanes), 0, 0
        for random in map(Random, range(seed, seed + races)):
            race = on_the_grid(field, count, 1, random)
            restarts += play(race, [champion, *[DRIVERS["furthest"]] * (count - 1)], random)
            wins += winner(race.final_points(), race.teams) == 0
        low, high = wilson(wins, races)
        blocked = ", ".join(str(block.lane) for block in field.blocks)
        skill = f"{wins / races * count:.2f} | {low * count:.2f} to {high * count:.2f}"
        print(
            f"| {count} | {field.lanes} | {blocked} | {skill} | {restarts / races / count:.2f} |", flush=True
        )


if __name__ == "__main__":
    typer.run(main)
