"""Whether a move had a clearly better spot. Noise must not pass for a mistake."""

from dataclasses import dataclass
from math import ceil, log2, sqrt
from random import Random

from engine.loop_race.coach.forecast import Forecast, Forecaster, after
from engine.loop_race.playout import Choice, Playout

MARGIN = 0.05
"""A smaller loss of chance is not worth a word."""
SURENESS = 3.0
"""In standard errors. Two equal spots differ by so much about once in 700 tries."""
_LEAST_TRIAL = 8


@dataclass(frozen=True)
class Better:
    spot: Choice
    forecast: Forecast


def better_spot(
    forecaster: Forecaster, race: Playout, played: Choice, seen: Forecast, random: Random
) -> Better | None:
    """`race` is as before the move, and `seen` is the forecast after it."""
    team = race.teams[race.car]
    others = [choice for choice in race.choices() if choice != played]
    # Far from the finish, a play-out says who leads at its horizon, which is not who wins.
    if not others or seen.chance(team) > 1 - MARGIN or seen.cut_short > seen.runs / 2:
        return None
    spot, trial = _likeliest(forecaster, race, others, seen.runs, random)
    if trial.wins[team] / trial.runs < seen.wins[team] / seen.runs + MARGIN:
        return None
    # The best of many trials flatters itself, so only fresh play-outs count.
    fresh = forecaster.forecast(after(race, spot), seen.runs, random)
    sure = clearly_more(fresh.wins[team], seen.wins[team], seen.runs)
    return Better(spot, fresh) if sure and fresh.chance(team) - seen.chance(team) >= MARGIN else None


def clearly_more(count: int, than: int, runs: int, margin: float = MARGIN) -> bool:
    """Of two counts, each out of `runs`."""
    gap, pooled = (count - than) / runs, (count + than) / (2 * runs)
    return gap >= max(margin, SURENESS * sqrt(2 * pooled * (1 - pooled) / runs))


def _likeliest(
    forecaster: Forecaster, race: Playout, choices: list[Choice], runs: int, random: Random
) -> tuple[Choice, Forecast]:
    """Successive halving: each heat drops the worse half, so most play-outs go to the close calls."""
    team = race.teams[race.car]
    trials = {choice: Forecast() for choice in choices}
    heats = max(1, ceil(log2(len(choices))))
    for _ in range(heats):
        share = max(_LEAST_TRIAL, min(runs // 4, runs // (heats * len(choices))))
        for choice in choices:
            forecaster.forecast(after(race, choice), share, random, trials[choice])
        choices = sorted(choices, key=lambda choice: -trials[choice].wins[team])[: ceil(len(choices) / 2)]
    return choices[0], trials[choices[0]]
