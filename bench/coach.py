"""Whether the coach is right: are its chances calibrated, does its advice win, and what does it cost?"""

import time
from collections import Counter, defaultdict
from random import Random
from typing import Annotated, Any

import typer

from bench.scratch_race import DRIVERS, Driver, default_field, on_the_grid, play, wilson
from engine.loop_race.coach.forecast import Forecaster, after, winner
from engine.loop_race.coach.review import judge, review
from engine.loop_race.playout import Choice, Playout
from tests.engine.loop_race.coached import raced

app = typer.Typer(help=__doc__)

_BANDS = (0.02, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 0.98, 1.01)
_CONES = [{"row": row, "lane": lane, "kind": "forward"} for row in range(45, 0, -1) for lane in (0, 1, 4, 5)]
_LARGEST = {"rows": 60, "lanes": 6, "laps": 10}
_SIZES: dict[str, tuple[int, dict[str, Any]]] = {
    "4 cars": (4, {}),
    "2 drivers with 2 cars each": (2, {}),
    "12 cars": (12, {}),
    "12 cars, 60 rows, 10 laps": (12, _LARGEST),
    "the same, with 180 moving blocks": (12, _LARGEST | {"blocks": _CONES}),
}

Level = Annotated[str, typer.Option(help="easy, normal or furthest")]


def _share(wins: int, races: int) -> str:
    low, high = wilson(wins, races)
    return f"{wins / races:.1%} ({low:.1%} to {high:.1%})"


@app.command()
def calibration(
    players: int = 4, cars_each: int = 1, races: int = 2000, play_outs: int = 300, seed: int = 10_000
) -> None:
    """Each race has its own mix of easy, normal and furthest drivers, and gives one position at random."""
    field = default_field(players * cars_each)
    bands: dict[float, list[tuple[float, bool]]] = defaultdict(list)
    for random in map(Random, range(seed, seed + races)):
        drivers = random.choices(list(DRIVERS.values()), k=players)
        positions = [on_the_grid(field, players, cars_each, random)]
        while not (race := positions[-1]).over:
            positions.append(after(race, drivers[race.teams[race.car]](race, random)))
        won = winner(race.final_points(), race.teams)
        undecided = [position for position in positions if position.left == len(position.teams)]
        forecast = Forecaster().forecast(random.choice(undecided), play_outs, random)
        for team in range(players):
            chance = forecast.chance(team)
            bands[next(top for top in _BANDS if chance < top)].append((chance, team == won))

    print("| estimates | their mean | went on to win (95% interval) |\n|---|---|---|")
    error = 0.0
    for _, band in sorted(bands.items()):
        said, wins = sum(chance for chance, _ in band), sum(hit for _, hit in band)
        error += abs(said - wins) / (races * players)
        print(f"| {len(band)} | {said / len(band):.1%} | {_share(wins, len(band))} |")
    brier = sum((chance - hit) ** 2 for band in bands.values() for chance, hit in band) / (races * players)
    print(
        f"Mean gap {error:.1%}. Brier score {brier:.3f}; even chances score {(players - 1) / players**2:.3f}."
    )


def _coached(driver: Driver, play_outs: int, seen: Counter[str]) -> Driver:
    """Takes the better spot whenever the coach would call its own choice a mistake."""

    def drive(race: Playout, random: Random) -> Choice:
        own, forecaster, team = driver(race, random), Forecaster(), race.teams[race.car]
        if race.left < len(race.teams):
            return own
        verdict = judge(forecaster, race, own, play_outs, random)
        seen["moves"] += 1
        if not (verdict.better and verdict.why):
            return own
        spots = (verdict.better.spot, own)
        there, here = (forecaster.forecast(after(race, spot), play_outs, random) for spot in spots)
        seen.update(["mistakes", f"why: {verdict.why.cause}"])
        seen["still better in fresh play-outs"] += there.chance(team) > here.chance(team)
        return verdict.better.spot

    return drive


@app.command()
def advice(
    drivers: Level = "furthest", cars: int = 4, races: int = 150, play_outs: int = 600, seed: int = 10_000
) -> None:
    """All drive alike, but one follows the coach. Without it, that one would win by chance."""
    field, seen, wins = default_field(cars), Counter[str](), 0
    for random in map(Random, range(seed, seed + races)):
        race = on_the_grid(field, cars, 1, random)
        play(race, [_coached(DRIVERS[drivers], play_outs, seen), *[DRIVERS[drivers]] * (cars - 1)], random)
        wins += winner(race.final_points(), race.teams) == 0
    print(f"Won {wins} of {races}: {_share(wins, races)}; chance is {1 / cars:.1%}.")
    print(", ".join(f"{name} {count}" for name, count in seen.most_common()))


@app.command()
def cost(seed: int = 1) -> None:
    """Seconds of CPU for the review of one race between easy bots."""
    print("| race | moves | estimated | play-outs each | seconds |\n|---|---|---|---|---|")
    for name, (players, options) in _SIZES.items():
        story = raced(players, seed, **options)
        began = time.process_time()
        found = review(story)
        seconds, moves = time.process_time() - began, found["moves"]
        estimated = sum(move["chances"] is not None for move in moves)
        print(f"| {name} | {len(moves)} | {estimated} | {found['play_outs']} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    app()
