"""Positions drawn as text: the pit is above, and cars drive to the right.

A letter is a car, and A belongs to the first seat. `#` is a still block, `>` a forward one and `~` a sweep.
"""

from engine.core.frozen import replace
from engine.loop_race.commands import Move, Place
from engine.loop_race.field import Block
from engine.loop_race.table import ranked
from engine.room.commands import Start
from tests.engine.party import Party

KINDS = {"#": "still", ">": "forward", "~": "sweep"}


def signs(drawing, first):
    for lane, line in enumerate(drawing.strip().splitlines()):
        for distance, sign in enumerate(line.split(), first):
            yield sign, distance, lane


def blocks_in(drawing, first=5, rows=24):
    return [
        {"row": distance % rows, "lane": lane, "kind": KINDS[sign]}
        for sign, distance, lane in signs(drawing, first)
        if sign in KINDS
    ]


def car_id(letter):
    return f"c{ord(letter) - ord('A') + 1}"


class Drawn(Party):
    """A race under way. The drawing starts at distance `first`; `also` places cars that are out of it."""

    def __init__(self, drawing, first=5, also=None, up=None, laps_done=None, **options):
        cars = {sign: (at, lane) for sign, at, lane in signs(drawing, first) if sign.isalpha()} | (also or {})
        lanes = len(drawing.strip().splitlines())
        super().__init__("loop-race", len(cars), lanes=lanes, cars_per_player=1, **options)
        self.do("s1", Start())
        table = self.room.table
        rows = table.field.rows
        placed = {
            car_id(letter): replace(
                table.cars[car_id(letter)],
                distance=distance,
                lane=lane,
                laps_done=(laps_done or {}).get(letter, max(distance, 0) // rows),
            )
            for letter, (distance, lane) in sorted(cars.items())
        }
        order = tuple(car.id for car in ranked(placed.values()))
        blocks = tuple(Block(**block) for block in blocks_in(drawing, first, rows))
        self.set(stage="racing", round=1, cars=placed, blocks=blocks, order=order)
        self.set(acted=order.index(car_id(up)) if up else 0)

    def set(self, **changes):
        self.room = replace(self.room, table=replace(self.room.table, **changes))

    def car(self, letter):
        return self.room.table.cars[car_id(letter)]

    def move(self, path):
        return self.do(self.table["to_act"], Move(self.room.turn, path))

    def place(self, distance, lane):
        return self.do(self.table["to_act"], Place(self.room.turn, distance, lane))

    @property
    def order(self):
        return "".join(chr(ord("A") + int(car[1:]) - 1) for car in self.table["order"])

    @property
    def ends(self):
        return {(move["distance"], move["lane"]) for move in self.table["moves"]}

    @property
    def spots(self):
        return [(spot["distance"], spot["lane"]) for spot in self.table["spots"]]


def play_on(party, until="result"):
    """Takes the first of the choices listed, which goes furthest, up to a stage."""
    while (table := party.table)["stage"] != until:
        if table["moves"]:
            party.do(table["to_act"], Move(table["turn"], table["moves"][0]["path"]))
        else:
            party.do(table["to_act"], Place(table["turn"], **table["spots"][0]))
    return party.table
