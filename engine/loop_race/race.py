"""The rules of a turn."""

from typing import Literal

from engine.core.draft import Draft
from engine.core.refused import Refused
from engine.loop_race import events
from engine.loop_race.blocks import step_blocks
from engine.loop_race.commands import Move, Place
from engine.loop_race.field import Spot, each
from engine.loop_race.moves import STEPS
from engine.loop_race.scoring import ordinal, standings
from engine.loop_race.table import Car, Table, ranked


def place(draft: Draft[Table], command: Place) -> None:
    table, car = draft.table, _own_car(draft)
    reach = table.reach(car) if table.stage == "racing" else None
    if reach and reach.ends:
        raise Refused("must_move", "This car has a way through, and a car that can move must.")
    spot = Spot(command.distance, command.lane)
    if spot not in table.spots(car):
        raise Refused("bad_spot", "The car cannot go there. Pick one of the lit spots.")
    if reach:
        boxed_by = tuple(other.id for other in map(table.car_on, reach.in_the_way()) if other)
        lost = car.at.distance - spot.distance
        draft.tell(events.CarRestarted(car.id, car.seat, spot.distance, spot.lane, lost, boxed_by))
    else:
        draft.tell(events.CarPlaced(car.id, car.seat, spot.distance, spot.lane))
    _carry_on(draft)


def move(draft: Draft[Table], command: Move) -> None:
    table, car = draft.table, _own_car(draft)
    if table.stage == "placing":
        raise Refused("must_place", "The race has not begun. Put your car on the grid first.")
    if not (ends := table.reach(car).ends):
        raise Refused(
            "must_place", "This car is boxed in. Pick a spot to restart the lap from.", "must_restart"
        )
    distance, lane = _drive(table, car, command.path)
    start = car.at.distance
    passed = tuple(
        o.id for o in table.cars.values() if o.distance is not None and start < o.distance < distance
    )
    furthest, _ = next(each(ends))
    held_back = start + furthest - distance
    draft.tell(events.CarMoved(car.id, car.seat, command.path, distance, lane, passed, held_back))
    if (laps := distance // table.field.rows) > car.laps_done:
        draft.tell(events.LapCompleted(car.id, car.seat, laps))
    if distance == table.field.finish:
        _finish(draft, car, "line")
    _carry_on(draft)


def call_off(draft: Draft[Table]) -> None:
    draft.tell(events.LoopRaceCalledOff())


def _own_car(draft: Draft[Table]) -> Car:
    car = draft.table.car
    assert car is not None
    if car.seat != draft.seat:
        raise Refused(
            "not_your_turn",
            f"It is {draft.room.name_of(car.seat)}’s move.",
            "not_your_move",
            name=draft.room.name_of(car.seat),
        )
    return car


def _drive(table: Table, car: Car, path: str) -> Spot:
    """Where a path ends. Refuses with exactly what is wrong with it."""
    field, taken, steps = table.field, table.taken, table.steps
    if path.strip("FIO"):
        raise Refused("bad_path", "A path is made of F (forward), I (in) and O (out).")
    distance, lane = car.at
    for number, step in enumerate(path[:steps], 1):
        if distance == field.finish:
            raise Refused(
                "bad_path",
                f"The car is home after step {number - 1}, so the path ends there.",
                "path_past_home",
                step=number - 1,
            )
        if path[number - 2 : number] in ("IO", "OI"):
            raise Refused(
                "bad_path",
                f"Step {number} goes back to a spot where the car has just been.",
                "path_goes_back",
                step=number,
            )
        distance, lane = distance + STEPS[step][0], lane + STEPS[step][1]
        if not 0 <= lane < field.lanes:
            raise Refused("bad_path", f"Step {number} leaves the road.", "path_off_road", step=number)
        if taken & field.spot(distance, lane):
            if other := table.car_on(Spot(distance, lane)):
                message = f"Step {number} runs into car {other.number}."
                raise Refused("bad_path", message, "path_hits_car", step=number, car=other.number)
            raise Refused("bad_path", f"Step {number} runs into a block.", "path_hits_block", step=number)
    if len(path) > steps or (len(path) < steps and distance != field.finish):
        length = "1 step" if len(path) == 1 else f"{len(path)} steps"
        raise Refused(
            "bad_path",
            f"That path is {length}; {ordinal(steps)} place must move {steps}.",
            "path_length",
            length=len(path),
            steps=steps,
        )
    return Spot(distance, lane)


def _finish(draft: Draft[Table], car: Car, how: Literal["line", "last", "time"]) -> None:
    points = len(draft.table.on_field)
    draft.tell(events.CarFinished(car.id, car.seat, len(draft.table.cars) + 1 - points, points, how))


def _carry_on(draft: Draft[Table]) -> None:
    """After a car's go: the next car's, the next round, or the end of the race."""
    table = draft.table
    if table.stage == "racing" and len(table.on_field) == 1:
        _end_race(draft, "last")
    elif table.acted < len(table.order):
        return
    elif table.round == table.field.round_limit:
        _end_race(draft, "time")
    else:
        if table.stage == "racing":
            blocks, _ = step_blocks(table.field, table.blocks, table.taken)
            if blocks != table.blocks:
                draft.tell(events.BlocksStepped(blocks))
        draft.tell(events.RoundBegan(table.round + 1, tuple(car.id for car in ranked(table.on_field))))


def _end_race(draft: Draft[Table], how: Literal["last", "time"]) -> None:
    for car in ranked(draft.table.on_field):
        _finish(draft, car, how)
    draft.tell(events.LoopRaceScored(standings(draft.table)))
