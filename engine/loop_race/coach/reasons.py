"""Why a spot is better: the first thing that is true of it, and not of the spot that was taken."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from engine.loop_race.coach.forecast import Forecast, Forecaster, after, drive
from engine.loop_race.coach.mistakes import Better, clearly_more
from engine.loop_race.coach.shapes import Cause
from engine.loop_race.playout import Choice, Playout

GLANCES = 200
RISK = 0.15
"""A smaller change in the risk of a restart explains little."""
TELLING = 0.4
"""Likewise, in rows or steps a move."""
_MOVE_WORK = 8


@dataclass(frozen=True)
class Why:
    cause: Cause
    car: int | None = None
    """The other car that it is about."""
    rows: int | None = None


@dataclass
class _Glance:
    """Totals by car, over `GLANCES` tries, for the next move of each."""

    boxed: Counter[int] = field(default_factory=Counter)
    steps: Counter[int] = field(default_factory=Counter)
    wasted: Counter[int] = field(default_factory=Counter)
    """Steps that could not go forward, for what stood in the way."""


def _glance(forecaster: Forecaster, start: Playout, random: Random) -> _Glance:
    seen = _Glance()
    for _ in range(GLANCES):
        race, moved = start.copy(), set()
        while not race.over and race.round <= start.round + 1:
            car, steps = race.car, race.acted + 1
            if race.round and car not in moved:
                moved.add(car)
                at = race.distances[car]
                rows = race.furthest(random)[0] - at
                seen.steps[car] += steps
                seen.boxed[car] += rows < 0
                seen.wasted[car] += min(steps, race.field.finish - at) - max(rows, 0)
            race.go(*drive(race, random))
            forecaster.work += _MOVE_WORK
        forecaster.work += 2 * len(race.blocks)
    return seen


def why(
    forecaster: Forecaster, race: Playout, played: Choice, seen: Forecast, better: Better, random: Random
) -> Why:
    """`race` is as before the move, and `seen` is the forecast after it."""
    car, further = race.car, better.spot[0] - played[0]
    if better.spot[0] == race.field.finish and further:
        return Why("finishes")
    here, there = (_glance(forecaster, after(race, spot), random) for spot in (played, better.spot))
    ours = [other for other, team in enumerate(race.teams) if team == race.teams[car]]
    mates = [other for other in ours if other != car]
    rivals = [other for other in range(len(race.teams)) if other not in ours]

    def riskier(more: Counter[int], less: Counter[int], runs: int, cars: list[int]) -> int | None:
        worst = _widest(more, less, cars)
        return worst if worst is not None and clearly_more(more[worst], less[worst], runs, RISK) else None

    def greater(more: Counter[int], less: Counter[int], cars: list[int]) -> int | None:
        most = _widest(more, less, cars)
        return most if most is not None and more[most] - less[most] >= TELLING * GLANCES else None

    restarts_here, restarts_there = seen.restarts, better.forecast.restarts
    # Once a car is home it has no next move to compare.
    drives_on = [car] if played[0] < race.field.finish else []
    causes: list[tuple[Cause, int | None]] = [
        ("boxed_next", riskier(here.boxed, there.boxed, GLANCES, [car])),
        ("boxes_rival", riskier(there.boxed, here.boxed, GLANCES, rivals)),
        ("boxes_mate", riskier(here.boxed, there.boxed, GLANCES, mates)),
        ("boxed_later", riskier(restarts_here, restarts_there, seen.runs, [car])),
        ("more_steps", greater(there.steps, here.steps, drives_on)),
        ("blocks_rival", greater(there.wasted, here.wasted, rivals)),
        ("open_road", greater(here.wasted, there.wasted, drives_on)),
        ("frees_mate", greater(here.wasted, there.wasted, mates)),
        ("mate_steps", greater(there.steps, here.steps, mates)),
        ("further", car if further > 0 else None),
        ("rival_later", riskier(restarts_there, restarts_here, seen.runs, rivals)),
        ("moves_sooner", greater(here.steps, there.steps, drives_on)),
        ("rival_steps", greater(here.steps, there.steps, rivals)),
    ]
    for cause, about in causes:
        if about is not None:
            return Why(cause, None if about == car else about, further if cause == "further" else None)
    return Why("wins_more")


def _widest(more: Counter[int], less: Counter[int], cars: list[int]) -> int | None:
    return max(cars, key=lambda car: more[car] - less[car], default=None)
