"""An exhaustive search: can one car cross the line first in so many moves, with all the others against it?"""

from engine.loop_race.field import ROW, Spots
from engine.puzzles.position import HOME, At, Position, Ring


class Solver:
    """For the positions of one race, since it remembers them without their blocks."""

    def __init__(self, ring: Ring) -> None:
        self.ring = ring
        self._seen: dict[tuple[tuple[At, ...], int, int, int], bool] = {}

    @property
    def searched(self) -> int:
        return len(self._seen)

    def wins(self, position: Position, moves: int) -> bool:
        if position.over:
            return position.cars[position.you] < HOME
        return moves > 0 and self._wins(*position, moves)

    def winning(self, position: Position, moves: int) -> list[At]:
        """The solver's choices that keep a win in `moves`, counting this one."""
        ring = self.ring
        return [to for to in ring.open_to(position) if self.wins(ring.after(position, to), moves - 1)]

    def shortest(self, position: Position, most: int) -> int | None:
        return next((moves for moves in range(1, most + 1) if self.wins(position, moves)), None)

    def key_move(self, position: Position, moves: int) -> At | None:
        """The answer, if this is a puzzle: no shorter win, and one winning move, which is not a furthest."""
        ring = self.ring
        choices = ring.open_to(position)
        key = None
        for to in choices:
            if self.wins(ring.after(position, to), moves - 1):
                if key is not None or to // ROW == choices[0] // ROW:
                    return None
                key = to
        return None if key is None or self.wins(position, moves - 1) else key

    def _wins(self, cars: tuple[At, ...], you: int, acted: int, taken: Spots, moves: int) -> bool:
        """`Ring.after` is written out here, where nearly all the time goes."""
        count = len(cars)
        next_steps = you + 1 if acted <= you else count
        if cars[you] // ROW > next_steps + (moves - 1) * count:
            return False
        at, yours = cars[acted], acted == you
        choices = self.ring.choices(at, acted, taken)
        if choices[0] < HOME:
            return yours
        if yours and moves == 1:
            return False
        key = (cars, you, acted, moves)
        if (known := self._seen.get(key)) is not None:
            return known

        bits, moved = self.ring.bits, list(cars)
        taken ^= bits[at]
        moves -= yours
        for to in choices:
            moved[acted] = to
            if acted + 1 < count:
                wins = self._wins(tuple(moved), you, acted + 1, taken | bits[to], moves)
            else:
                ranked = tuple(sorted(moved))
                wins = self._wins(ranked, ranked.index(moved[you]), 0, taken | bits[to], moves)
            # One good move is enough, for either side.
            if wins == yours:
                break
        self._seen[key] = wins
        return wins
