"""The stands bet on the players, and the one whose car finishes first wins, whatever the teams score."""

from engine.core.runners import Runners
from engine.loop_race.table import Table


def _lined_up(table: Table) -> tuple[str, ...]:
    return tuple(dict.fromkeys(car.seat for car in table.cars.values())) if table.stage == "racing" else ()


def _winner(table: Table) -> str | None:
    return next((car.seat for car in table.cars.values() if car.place == 1), None)


RUNNERS: Runners[Table] = Runners(_lined_up, winner=_winner)
