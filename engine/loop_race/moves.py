"""Where a car can end its move, found without listing the ways there.

A car never goes backward, so the only spots that it could visit twice are in its own row, by turning
round. It is enough, then, to know after each step where it can be and by which kind of step it came.
Sets of spots here count their rows from the car's own.
"""

from typing import TypeAlias

from engine.loop_race.field import LANES, MAX_CARS, ROW, WHOLE_ROW, Field, Spot, Spots, each

Wave: TypeAlias = tuple[Spots, Spots, Spots]
"""Where a car can be after some number of steps, if the last was forward, inward or outward."""

STEPS = {"F": (1, 0), "I": (0, -1), "O": (0, 1)}

_ROAD = {lanes: int.from_bytes(bytes([2**lanes - 1]) * (MAX_CARS + 1)) for lanes in LANES}


class Reach:
    """All that one car can do with its steps."""

    __slots__ = ("distance", "ends", "home", "walls", "waves")

    def __init__(self, field: Field, taken: Spots, distance: int, lane: int, steps: int) -> None:
        road = _ROAD[field.lanes]
        # Twice round, so that the road ahead runs on over the line.
        walls = (taken | taken << field.rows * ROW) >> distance % field.rows * ROW & road
        free, line = road ^ walls, 0
        if (to_go := field.finish - distance) <= steps:
            line = free & WHOLE_ROW << to_go * ROW
            free &= (1 << to_go * ROW) - 1

        forward, inward, outward, home = 1 << lane, 0, 0, 0
        waves = [(forward, inward, outward)]
        for _ in range(steps):
            ahead = (forward | inward | outward) << ROW
            inward = (forward | inward) >> 1 & free
            outward = (forward | outward) << 1 & free
            forward = ahead & free
            home |= ahead & line
            waves.append((forward, inward, outward))

        self.distance = distance
        self.walls = walls
        self.waves: list[Wave] = waves
        self.home: Spots = home
        """The spots of the finish line that it can reach, with steps to spare or not."""
        self.ends: Spots = forward | inward | outward | home

    def moves(self) -> dict[Spot, str]:
        """One path to each spot where the car can end, furthest first."""
        return {Spot(self.distance + row, lane): self.path_to(row, lane) for row, lane in each(self.ends)}

    def path_to(self, row: int, lane: int) -> str:
        spot = 1 << (row * ROW + lane)
        if spot & self.home:
            before = spot >> ROW
            steps = next(n for n, wave in enumerate(self.waves) if before & _anywhere(wave))
            return self._trace(before, steps) + "F"
        return self._trace(spot, len(self.waves) - 1)

    def longest_try(self) -> str:
        """The most steps that a boxed-in car can make."""
        steps = max(n for n, wave in enumerate(self.waves) if any(wave))
        return self._trace(1 << _anywhere(self.waves[steps]).bit_length() - 1, steps)

    def in_the_way(self) -> list[Spot]:
        """The taken spots that the car comes up against."""
        met = 0
        for forward, inward, outward in self.waves[:-1]:
            met |= (forward | inward | outward) << ROW | (forward | inward) >> 1 | (forward | outward) << 1
        return [Spot(self.distance + row, lane) for row, lane in each(met & self.walls)]

    def _trace(self, spot: Spots, steps: int) -> str:
        """Works back from a spot of one wave to the car."""
        path = step = ""
        for forward, inward, _ in self.waves[steps:0:-1]:
            if spot & forward:
                step, spot = "F", spot >> ROW
            elif spot & inward and step != "O":
                step, spot = "I", spot << 1
            else:
                step, spot = "O", spot >> 1
            path = step + path
        return path


def _anywhere(wave: Wave) -> Spots:
    return wave[0] | wave[1] | wave[2]


def restart_spots(field: Field, taken: Spots, at: Spot, laps_done: int) -> list[Spot]:
    """Where a boxed-in car may go: its lap's line, or else the nearest row behind that has room."""
    distance = laps_done * field.rows
    if at.distance < distance:
        return [at]
    others = taken & ~field.spot(*at)
    while not (lanes := field.empty_lanes(others, distance)):
        distance -= 1
    return [Spot(distance, lane) for lane in lanes]
