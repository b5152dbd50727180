"""From an event to the table after it."""

from collections.abc import Iterable, Mapping
from typing import Any

from engine.core.frozen import replace
from engine.core.messages import SeatId, TableEvent
from engine.loop_race import events
from engine.loop_race.table import CarId, Entrant, PastRace, Table, Tally

RACES_KEPT = 50


def evolve(table: Table | None, event: TableEvent) -> Table:
    if isinstance(event, events.GridDrawn):
        return _new_race(table, event)
    assert table is not None
    match event:
        case events.CarMoved():
            tallies = _add(table.tallies, [event.seat], "passes", len(event.passed))
            return _acted(table, event, _add(tallies, [event.seat], "hold_backs", event.held_back > 0))
        case events.CarPlaced():
            return _acted(table, event, table.tallies)
        case events.CarRestarted():
            return _restarted(table, event)
        case events.RoundBegan():
            tallies = _add(table.tallies, [table.cars[event.order[0]].seat], "rounds_led")
            return replace(
                table, stage="racing", round=event.round, order=event.order, acted=0, tallies=tallies
            )
        case events.BlocksStepped():
            return replace(table, blocks=event.blocks)
        case events.LapCompleted():
            return _with_car(table, event.car, laps_done=event.laps_done)
        case events.CarFinished():
            return _with_car(
                table, event.car, distance=None, lane=None, place=event.place, points=event.points
            )
        case events.LoopRaceScored():
            return _scored(table, event)
        case events.LoopRaceCalledOff():
            return replace(table, stage="result")
    raise TypeError(f"Loop Race has no event {event.type}")


def _new_race(before: Table | None, event: events.GridDrawn) -> Table:
    tallies = before.tallies if before else {}
    return Table(
        race=event.race,
        field=event.field,
        teams=event.teams,
        cars={car.id: car for car in event.cars},
        blocks=event.field.blocks,
        order=event.order,
        tallies={**tallies, **{car.seat: Tally() for car in event.cars if car.seat not in tallies}},
        history=before.history if before else (),
        in_teams=event.in_teams,
        entrants=before.entrants if before else {},
    )


def _with_car(table: Table, car: CarId, **changes: Any) -> Table:
    return replace(table, cars={**table.cars, car: replace(table.cars[car], **changes)})


def _acted(
    table: Table,
    event: events.CarPlaced | events.CarMoved | events.CarRestarted,
    tallies: Mapping[SeatId, Tally],
) -> Table:
    car = replace(table.cars[event.car], distance=event.distance, lane=event.lane)
    return replace(table, cars={**table.cars, car.id: car}, acted=table.acted + 1, tallies=tallies)


def _restarted(table: Table, event: events.CarRestarted) -> Table:
    if not event.lost:
        return _acted(table, event, table.tallies)
    rivals = {table.cars[car].seat for car in event.boxed_by} - set(table.team_of(event.seat).seats)
    return _acted(table, event, _add(_add(table.tallies, [event.seat], "restarts"), rivals, "traps"))


def _scored(table: Table, event: events.LoopRaceScored) -> Table:
    tallies = _add(table.tallies, event.standings[0].seats, "wins")
    scorers = {}
    for place, standing in enumerate(event.standings, 1):
        tallies = _add(tallies, standing.seats, "points", standing.points)
        named = len(standing.seats) > 1 or standing.seats[0] in table.in_teams
        key = f"team {standing.team.casefold()}" if named else standing.seats[0]
        so_far = table.entrants.get(key, Entrant(None, ()))
        points, wins = so_far.points + standing.points, so_far.wins + (place == 1)
        scorers[key] = Entrant(
            standing.team if named else None, standing.seats, points, wins, table.race, place
        )
    return replace(
        table,
        stage="result",
        standings=event.standings,
        tallies=tallies,
        history=(*table.history, PastRace(table.race, event.standings, tuple(scorers)))[-RACES_KEPT:],
        entrants={**table.entrants, **scorers},
    )


def _add(
    tallies: Mapping[SeatId, Tally], seats: Iterable[SeatId], count: str, amount: int = 1
) -> Mapping[SeatId, Tally]:
    if not amount:
        return tallies
    raised = {
        seat: replace(tallies[seat], **{count: getattr(tallies[seat], count) + amount}) for seat in seats
    }
    return {**tallies, **raised}
