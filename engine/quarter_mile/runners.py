"""The stands bet on the cars still racing at the green light, Brian among them."""

from engine.core.runners import Runners
from engine.quarter_mile import odds
from engine.quarter_mile.board import LANES
from engine.quarter_mile.table import Table


def _lined_up(table: Table) -> tuple[str, ...]:
    if table.stage != "racing":
        return ()
    return tuple(str(lane) for lane, steps in zip(LANES, table.steps_left, strict=True) if steps)


def _chances(table: Table) -> dict[str, float]:
    chances = odds.from_position(table.steps_left).chances
    return {runner: round(chances[int(runner)], 4) for runner in _lined_up(table)}


RUNNERS: Runners[Table] = Runners(_lined_up, _chances, winner=lambda table: str(table.winner))
