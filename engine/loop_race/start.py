"""The draw that begins a race."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core.chance import Chance
from engine.core.draft import Draft
from engine.core.messages import Event, SeatId
from engine.core.refused import Refused
from engine.loop_race.events import GridDrawn
from engine.loop_race.field import MAX_CARS
from engine.loop_race.setup import checked
from engine.loop_race.table import Car, CarId, Table


def start(draft: Draft[Table], starter: SeatId | None) -> None:
    if starter is not None:
        raise Refused("bad_command", "Loop Race has no starting player: a draw decides who places first.")
    room = draft.room
    setup = checked(room)
    owners = [seat for seat in room.racers for _ in range(setup.cars_per_player)]
    cars = tuple(Car(f"c{number}", seat, number) for number, seat in enumerate(owners, 1))
    order = drawn = tuple(draft.draw("order").shuffled(car.id for car in cars))
    last_first = room.options["last_first"] and room.table is not None
    if last_first:
        order = _last_finishers_first(drawn, cars, draft.table.cars.values())
    race = room.table.race + 1 if room.table else 1
    in_teams = tuple(seat for seat in room.racers if seat in room.options["teams"])
    draft.tell(GridDrawn(race, setup.field, cars, setup.teams, drawn, order, last_first, in_teams))


def _last_finishers_first(
    drawn: Sequence[CarId], cars: Iterable[Car], last_race: Iterable[Car]
) -> tuple[CarId, ...]:
    """A car that was not in the last race counts as having come last; the draw settles such ties."""
    places: dict[SeatId, list[int | None]] = {}
    for car in last_race:
        places.setdefault(car.seat, []).append(car.place)
    came = {car.id: places[car.seat].pop(0) if places.get(car.seat) else None for car in cars}
    return tuple(sorted(drawn, key=lambda car: -(came[car] or MAX_CARS + 1)))


def audit(race: Sequence[tuple[int, Event]], chance: Chance) -> Iterator[str]:
    for turn, event in race:
        if isinstance(event, GridDrawn):
            fair = tuple(chance.stream("order", turn).shuffled(car.id for car in event.cars))
            for logged in dict.fromkeys([event.drawn] if event.last_first else [event.drawn, event.order]):
                if logged != fair:
                    yield f"The log's draw is {' '.join(logged)}, but the secret gives {' '.join(fair)}."
