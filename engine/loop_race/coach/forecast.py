"""Who wins from a position: it is played out many times, by drivers who mostly go furthest."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from engine.loop_race.blocks import step_blocks
from engine.loop_race.field import ROW, Spot, Spots, each
from engine.loop_race.moves import Reach, restart_spots
from engine.loop_race.playout import STRAIGHT, Playout

SLIPS = 0.3
"""How often a driver takes any spot at all, short of turning down the finish."""
HORIZON = 240
"""A play-out stops after about this much work, and places the cars by rank."""
LEAST_ROUNDS = 8
BOLDNESS = 0.6
"""Real drivers are less predictable than those of a play-out, so shares are raised to this power."""

_SEARCH_WORK = 5
"""Work is counted in moves. Finding where a car can go costs about this many."""
_MOST_REMEMBERED = 100_000
_LANE = ROW - 1
_ROWS_AHEAD = [(1 << (steps + 1) * ROW) - 1 for steps in range(len(STRAIGHT))]


@dataclass
class Forecast:
    """Counts of play-outs."""

    runs: int = 0
    cut_short: int = 0
    wins: Counter[int] = field(default_factory=Counter)
    """By team."""
    firsts: Counter[int] = field(default_factory=Counter)
    restarts: Counter[int] = field(default_factory=Counter)
    """By car: those in which it was boxed in, and lost ground."""

    def chance(self, team: int) -> float:
        return _tempered(self.wins, team)

    def chance_of_first(self, car: int) -> float:
        return _tempered(self.firsts, car)


def _tempered(counts: Counter[int], key: int) -> float:
    return math.pow(counts[key], BOLDNESS) / sum(math.pow(count, BOLDNESS) for count in counts.values())


def winner(points: Sequence[int], teams: Sequence[int]) -> int:
    """The team with most points, or of two such, that with the best car."""
    scores = [(0, 0)] * (max(teams) + 1)
    for team, scored in zip(teams, points, strict=True):
        total, best = scores[team]
        scores[team] = (total + scored, max(best, scored))
    return scores.index(max(scores))


class Forecaster:
    """For the positions of one race. It keeps count of its work, which stands in for a clock."""

    def __init__(self) -> None:
        self.work = 0
        self._ways: dict[tuple[Spots, int, int, int], tuple[list[int], list[int]]] = {}

    def forecast(self, race: Playout, runs: int, random: Random, so_far: Forecast | None = None) -> Forecast:
        found = so_far or Forecast()
        cars = len(race.teams)
        alone = len(set(race.teams)) == cars
        for _ in range(runs):
            points, restarted, cut_short = self.play_out(race, random, until_left=cars - 1 if alone else 1)
            first = points.index(cars)
            found.firsts[first] += 1
            found.wins[race.teams[first] if alone else winner(points, race.teams)] += 1
            found.cut_short += cut_short
            for car in restarted:
                found.restarts[car] += 1
        found.runs += runs
        return found

    def play_out(self, race: Playout, random: Random, until_left: int) -> tuple[list[int], set[int], bool]:
        """Each car's points, the cars that restarted, and whether the horizon came first.

        The rules of `Playout.go` in one loop, for speed. A car's spot is `distance * ROW + lane`.
        """
        if not race.round:
            race = race.copy()
            while not race.round:
                race.go(*drive(race, random))
                self.work += 2 * _SEARCH_WORK
        track, draw, known = race.field, random.random, self._ways
        ring, finish = track.rows * ROW, track.finish * ROW
        spots = [distance * ROW + lane for distance, lane in zip(race.distances, race.lanes, strict=True)]
        lap_ends = [(laps + 1) * ring for laps in race.laps]
        points, left, taken, blocks = race.points[:], race.left, race.taken, race.blocks
        order, steps, turn = race.order, race.acted, race.round
        last_turn = min(track.round_limit, turn + max(LEAST_ROUNDS, HORIZON // (len(spots) + len(blocks))))
        restarted: set[int] = set()
        work = _SEARCH_WORK

        while left > until_left and turn <= last_turn:
            for car in order[steps:]:
                steps += 1
                at = spots[car]
                cell, slips = at % ring, draw() < SLIPS
                if not slips and cell + steps * ROW < ring and not taken >> cell & STRAIGHT[steps]:
                    to = at + steps * ROW
                else:
                    lane = at & _LANE
                    ahead = (taken | taken << ring) >> cell - lane & _ROWS_AHEAD[steps]
                    to_go = finish - at + lane
                    view = (ahead, lane, steps, to_go if to_go <= steps * ROW else 0)
                    ways = (known.get(view) or self._find_ways(race, view, taken, at))[slips]
                    if ways:
                        to = at + ways[int(draw() * len(ways))]
                    else:
                        laps = lap_ends[car] // ring - 1
                        starts = restart_spots(track, taken, Spot(*divmod(at, ROW)), laps)
                        distance, lane = starts[int(draw() * len(starts))]
                        to = distance * ROW + lane
                        work += _SEARCH_WORK
                        if distance < at // ROW:
                            restarted.add(car)
                spots[car] = to
                taken ^= 1 << cell
                if to >= lap_ends[car]:
                    lap_ends[car] += ring
                    if to >= finish:
                        points[car] = left
                        left -= 1
                        if left == until_left:
                            break
                        continue
                taken |= 1 << to % ring
            work += steps + len(blocks)
            if blocks:
                blocks, taken = step_blocks(track, blocks, taken)
            # With its lane turned over, a greater spot is a better rank.
            ranks = [spot ^ _LANE for spot in spots]
            order = sorted([car for car in order if not points[car]], key=ranks.__getitem__, reverse=True)
            steps, turn = 0, turn + 1

        self.work += work
        for rank, car in enumerate([car for car in order if not points[car]]):
            points[car] = left - rank
        return points, restarted, left > until_left and turn <= track.round_limit

    def _find_ways(
        self, race: Playout, view: tuple[Spots, int, int, int], taken: Spots, at: int
    ) -> tuple[list[int], list[int]]:
        """What a move can add to a car's spot: the furthest ways, and those of a driver who slips."""
        _, lane, steps, _ = view
        reach = Reach(race.field, taken, at // ROW, lane, steps)
        ends = list(each(reach.home or reach.ends))
        every = [row * ROW + end - lane for row, end in ends]
        furthest = [way for way, (row, _) in zip(every, ends, strict=True) if row == ends[0][0]]
        if len(self._ways) >= _MOST_REMEMBERED:
            self._ways.clear()
        self._ways[view] = furthest, every
        self.work += _SEARCH_WORK + steps
        return furthest, every


def drive(race: Playout, random: Random) -> tuple[int, int]:
    """One choice of the driver that a play-out has in mind."""
    furthest = race.furthest(random)
    slips = random.random() < SLIPS and furthest[0] < race.field.finish
    return random.choice(race.choices()) if slips else furthest


def after(race: Playout, choice: tuple[int, int]) -> Playout:
    then = race.copy()
    then.go(*choice)
    return then
