"""Random options and commands for Loop Race, and what must hold whatever they do."""

from engine.loop_race import GAME
from engine.loop_race.commands import Move, Place
from engine.loop_race.setup import plan, problem
from engine.room import options as room_options
from engine.room.commands import Start
from tests.engine.party import Party


def random_options(rng, players):
    """Options that this many players can start a race with."""
    seats = Party(GAME.name, players).room.players
    while True:
        rows, lanes = rng.choice([12, 13, 16, 24]), rng.choice([None, 2, 3, 4, 5, 6])
        spots = [(row, lane) for row in range(1, rows - 2) for lane in range(lanes or 3)]
        blocks = [
            {"row": row, "lane": lane, "kind": rng.choice(["still", "forward", "sweep"])}
            for row, lane in rng.sample(spots, rng.randrange(6))
        ]
        options = {
            "rows": rows,
            "lanes": lanes,
            "laps": rng.choice([1, 1, 2]),
            "direction": rng.choice(["counterclockwise", "clockwise"]),
            "cars_per_player": rng.choice([None, 1, 2, 3]),
            "blocks": rng.choice([None, blocks, blocks]),
            "teams": {seat.id: rng.choice(["Red", "Blue"]) for seat in seats if rng.random() < 0.3},
            "last_first": rng.random() < 0.5,
        }
        if not problem(plan(room_options.defaults(GAME) | options, seats)):
            return options


def random_command(room, rng):
    """A seat and its command: mostly legal, and mostly making headway so that races end."""
    if not room.racing:
        return room.host, Start()
    table = GAME.view(room, room.table)
    seat, turn = table["to_act"], room.turn
    if rng.random() < 0.15:
        path = "".join(rng.choices("FFFIOx", k=rng.randrange(6)))
        wild = rng.choice([Move(turn, path), Place(turn, rng.randrange(-4, 3), rng.randrange(-1, 7))])
        return rng.choice([seat, seat, *room.racers]), wild
    if table["spots"]:
        return seat, Place(turn, **rng.choice(table["spots"]))
    moves = table["moves"][: rng.choice([1, 2, 99])]
    return seat, Move(turn, rng.choice(moves)["path"])


def check(room):
    table = room.table
    if table is None:
        return
    field, cars = table.field, list(table.cars.values())
    spots = [(car.distance % field.rows, car.lane) for car in table.on_field]
    spots += [(block.row, block.lane) for block in table.blocks]
    assert len(set(spots)) == len(spots), "two things share a spot"
    assert all(0 <= row < field.rows and 0 <= lane < field.lanes for row, lane in spots)
    assert [block.kind for block in table.blocks] == [block.kind for block in field.blocks]
    home = [car for car in cars if car.place]
    assert sorted(car.place for car in home) == list(range(1, len(home) + 1))
    assert all(car.place + car.points == len(cars) + 1 and car.distance is None for car in home)
    assert all(car.distance <= field.finish and car.laps_done <= field.laps for car in table.on_field)
    assert table.round <= field.round_limit
    if table.standings:
        assert sum(team.points for team in table.standings) == len(cars) * (len(cars) + 1) // 2
