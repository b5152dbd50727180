"""What a card can expect to win and to be fined, over all that the dice may still do.

The pot is not independent of the winner: an outside lane wins short races, and a lane that wins was not
a speeder. So each sum is taken together with the win. Left out are bumps, and the rounding of shares.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations

from engine.quarter_mile import odds
from engine.quarter_mile.board import BRIANS_MARKER, LANES, MARKERS, WAYS
from engine.quarter_mile.cards import LANE_OF, suits_for
from engine.quarter_mile.table import Table


@dataclass(frozen=True)
class Prospect:
    """Of any one card of a lane."""

    chance: float
    worth: float
    """In schmorters: its expected share of the pot, less its expected fine."""


def _sums() -> defaultdict[int, float]:
    return defaultdict(float)


@dataclass
class _Outcome:
    """Sums over some of the ways that the race can go, each weighted by its chance."""

    chance: float = 0.0
    markers: defaultdict[int, float] = field(default_factory=_sums)
    """By lane: the number of the marker that falls on it."""
    tickets: float = 0.0
    """What is paid for rolling speeders' numbers."""


def prospects(table: Table) -> Mapping[int, Prospect]:
    caught = tuple(lane for _, lane in sorted(table.speeders.items()))
    steps_left = tuple(lane.length - lane.position for lane in table.lanes)
    wins, fines = _forecast(steps_left, caught, table.rules.brian)
    held = Counter(LANE_OF[card] for seat in table.seats for card in table.hands[seat])

    def prospect(lane: int) -> Prospect:
        win = wins[lane]
        card_fines = sum(marker * held[speeder] for speeder, marker in win.markers.items())
        pot = win.chance * table.bank.pot + card_fines + win.tickets
        return Prospect(win.chance, pot / suits_for(len(table.seats)) - fines[lane])

    return {lane: prospect(lane) for lane in LANES}


@lru_cache(maxsize=256)
def _forecast(
    steps_left: odds.StepsLeft, caught: tuple[int, ...], with_brian: bool
) -> tuple[Mapping[int, _Outcome], Mapping[int, float]]:
    """By lane: the races that its cards win, and the fine that each of them can expect."""
    wins, fines = {lane: _Outcome() for lane in LANES}, dict.fromkeys(LANES, 0.0)
    for (speeders, brian), draw in _draws(caught, with_brian).items():
        parked = speeders - {brian}
        steps = tuple(0 if lane in parked else left for lane, left in zip(LANES, steps_left, strict=True))
        per_roll = sum(WAYS[lane] * draw.markers[lane] for lane in parked) / odds.ROLLS_PER_UNIT
        for lane, finish in odds.finishes(steps, brian).items():
            win = wins[lane]
            win.chance += draw.chance * finish.chance
            win.tickets += per_roll * finish.rolls + draw.chance * BRIANS_MARKER * finish.brians_steps
            for speeder in speeders.difference(caught):
                win.markers[speeder] += draw.markers[speeder] * finish.chance
        for speeder in speeders.difference(caught):
            fines[speeder] += draw.markers[speeder]
    return wins, fines


def _draws(caught: tuple[int, ...], with_brian: bool) -> Mapping[tuple[frozenset[int], int | None], _Outcome]:
    """By who is pulled over, and which of them is Brian: all that the race itself depends on."""
    draws: defaultdict[tuple[frozenset[int], int | None], _Outcome] = defaultdict(_Outcome)
    for order, chance in _orders(caught):
        draw = draws[frozenset(order), order[BRIANS_MARKER - 1] if with_brian else None]
        draw.chance += chance
        for marker, lane in enumerate(order, 1):
            draw.markers[lane] += chance * marker
    return draws


def _orders(caught: tuple[int, ...]) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each order in which the four speeders can still be caught, with its chance."""
    free = [lane for lane in LANES if lane not in caught]
    all_ways = sum(WAYS[lane] for lane in free)
    for rest in permutations(free, MARKERS - len(caught)):
        chance, ways = 1.0, all_ways
        for lane in rest:
            chance, ways = chance * WAYS[lane] / ways, ways - WAYS[lane]
        yield caught + rest, chance
