"""A whole race, gone over within a budget of work."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from engine.core.messages import TableEvent
from engine.loop_race import events
from engine.loop_race.coach import shapes
from engine.loop_race.coach.forecast import HORIZON, Forecast, Forecaster, after, winner
from engine.loop_race.coach.mistakes import Better, better_spot
from engine.loop_race.coach.reasons import Why, why
from engine.loop_race.evolve import evolve
from engine.loop_race.field import Spot
from engine.loop_race.playout import Choice, Playout
from engine.loop_race.shapes import SpotView
from engine.loop_race.table import CarId, Table
from engine.loop_race.view import shown_blocks

WORK = 8_000_000
"""What a review plans for, in moves played out."""
OVERRUN = 1.5
"""How much more than that it may take, as a share of it."""
RUNS = range(150, 1501)
"""How many play-outs an estimate may have."""
_TURNS = (events.CarPlaced, events.CarMoved, events.CarRestarted)

Move = tuple[int, Choice]
"""A record's `seq`, and where the car to act went."""


@dataclass(frozen=True)
class Verdict:
    forecast: Forecast
    """After the move."""
    better: Better | None = None
    why: Why | None = None


def judge(forecaster: Forecaster, race: Playout, played: Choice, runs: int, random: Random) -> Verdict:
    seen = forecaster.forecast(after(race, played), runs, random)
    if better := better_spot(forecaster, race, played, seen, random):
        return Verdict(seen, better, why(forecaster, race, played, seen, better, random))
    return Verdict(seen)


def review(
    story: Iterable[tuple[int, TableEvent]], tell_progress: Callable[[float], None] = lambda share: None
) -> shapes.Review:
    """`story` is the events of a finished race that still stand, each with its record's `seq`."""
    (_, draw), *rest = story
    table = evolve(None, draw)
    moves = [(seq, (event.distance, event.lane)) for seq, event in rest if isinstance(event, _TURNS)]
    *positions, end = accumulate((choice for _, choice in moves), after, initial=Playout(table))
    forecaster, runs = Forecaster(), _runs(positions)
    start = forecaster.forecast(positions[0], runs, Random(0))
    verdicts = _verdicts(forecaster, positions, moves, runs, tell_progress)
    won = winner(end.final_points(), end.teams)
    turning_point, _ = moves[_turning_point(won, start, verdicts)]
    judged = zip(moves, verdicts, strict=True)
    mistakes = {seq: verdict.better for (seq, _), verdict in judged if verdict and verdict.better}
    scenes = _scenes(table, rest, {turning_point: None, **mistakes})
    return {
        "moves": list(_shown(table, positions, moves, start, verdicts, scenes)),
        "turning_point": turning_point,
        "sides": [list(team.seats) for team in table.teams],
        "winner": won,
        "cars": list(table.cars),
        "start": _chances(table, start),
        "play_outs": runs,
    }


def _runs(positions: Sequence[Playout]) -> int:
    """As many as the budget allows, if play-outs go on about as long as the race did."""
    first = positions[0]
    cars = len(first.teams)
    # Trying the other spots about trebles the work, and a crowd has more ways to find.
    a_move = (2.5 + cars / 8) * (1 + len(first.blocks) / cars)
    work = a_move * sum(min(to_come, HORIZON) + cars for to_come in range(len(positions)))
    return max(RUNS[0], min(RUNS[-1], int(WORK / work)))


def _verdicts(
    forecaster: Forecaster,
    positions: Sequence[Playout],
    moves: Sequence[Move],
    runs: int,
    tell_progress: Callable[[float], None],
) -> list[Verdict | None]:
    """From the finish back. A very long race runs short of work, and its earlier moves are only sampled."""
    verdicts: list[Verdict | None] = []
    for race, (seq, played) in zip(reversed(positions), reversed(moves), strict=True):
        done = len(verdicts) / len(moves)
        if forecaster.work > WORK * (1 + OVERRUN * done) and verdicts:
            verdicts.append(None)
        else:
            verdicts.append(judge(forecaster, race, played, runs, Random(seq)))
            # Earlier moves have more of the race to play out.
            tell_progress(max(done**2, min(1, forecaster.work / WORK / (1 + OVERRUN))))
    return verdicts[::-1]


def _turning_point(won: int, start: Forecast, verdicts: Sequence[Verdict | None]) -> int:
    """The move that added most to the winner's chance, counting only what was never lost again."""
    before = [start, *(verdict and verdict.forecast for verdict in verdicts)]
    gains, floor = {len(verdicts) - 1: 0.0}, 1.0
    for index, verdict in reversed(list(enumerate(verdicts))):
        if verdict:
            floor = min(floor, verdict.forecast.chance(won))
            if earlier := before[index]:
                gains[index] = floor - earlier.chance(won)
    return max(gains, key=gains.__getitem__)


def _scenes(
    table: Table, story: Iterable[tuple[int, TableEvent]], wanted: Mapping[int, Better | None]
) -> dict[int, shapes.Scene]:
    """The field before each wanted record's move, with the ways to the spot taken and the better one."""
    scenes: dict[int, shapes.Scene] = {}
    for seq, event in story:
        if seq in wanted and isinstance(event, _TURNS):
            moved, better = isinstance(event, events.CarMoved), wanted[seq]
            paths = table.reach(table.cars[event.car]).moves() if moved else {}
            scenes[seq] = {
                "cars": {car.id: _spot(car.at) for car in table.on_field},
                "blocks": shown_blocks(table.field, table.blocks),
                "path": event.path if isinstance(event, events.CarMoved) else None,
                "better_path": paths.get(Spot(*better.spot)) if better else None,
            }
        table = evolve(table, event)
    return scenes


def _shown(
    table: Table,
    positions: Sequence[Playout],
    moves: Sequence[Move],
    latest: Forecast,
    verdicts: Sequence[Verdict | None],
    scenes: dict[int, shapes.Scene],
) -> Iterator[shapes.ReviewedMove]:
    ids = list(table.cars)
    for race, (seq, played), verdict in zip(positions, moves, verdicts, strict=True):
        team, better = race.teams[race.car], verdict and verdict.better
        before = better.forecast if better else latest
        latest = verdict.forecast if verdict else latest
        yield {
            "seq": seq,
            "round": race.round,
            "car": ids[race.car],
            "to": _spot(played),
            "chance_before": round(before.chance(team), 3),
            "chance_after": round(latest.chance(team), 3),
            "better": _spot(better.spot) if better else None,
            "why": _explained(verdict.why, ids) if verdict and verdict.why else None,
            "chances": _chances(table, latest) if verdict else None,
            "scene": scenes.get(seq),
        }


def _spot(choice: Choice) -> SpotView:
    return {"distance": choice[0], "lane": choice[1]}


def _explained(reason: Why, ids: Sequence[CarId]) -> shapes.Explanation:
    params: shapes.CauseParams = {}
    if reason.car is not None:
        params["car"] = ids[reason.car]
    if reason.rows is not None:
        params["rows"] = reason.rows
    return {"key": reason.cause, "params": params}


def _chances(table: Table, forecast: Forecast) -> shapes.Chances:
    return {
        "sides": [round(forecast.chance(team), 3) for team in range(len(table.teams))],
        "cars": [round(forecast.chance_of_first(car), 3) for car in range(len(table.cars))],
    }
