"""The fields that come ready: to race on, and to print."""

from typing import cast, get_args

from engine.loop_race.field import LANES, LAPS, MAX_CARS, ROWS, Direction, Kind
from engine.loop_race.options import OPTIONS, SetBlock
from engine.loop_race.shapes import Catalogue, FieldId, Layout, ReadyField

_SIGNS: dict[str, Kind] = {"#": "still", ">": "forward", "~": "sweep"}


def _ready(field_id: FieldId, name: str, about: str, *lanes: str, laps: int = 1) -> ReadyField:
    """A field from a drawing of its lanes, the pit above and the line on the left."""
    # Furthest first, so that a convoy of moving blocks does not wait for itself.
    blocks: list[SetBlock] = [
        {"row": row, "lane": lane, "kind": _SIGNS[signs[row]]}
        for row in reversed(range(len(lanes[0])))
        for lane, signs in enumerate(lanes)
        if signs[row] in _SIGNS
    ]
    options: Layout = {"rows": len(lanes[0]), "lanes": len(lanes), "laps": laps, "blocks": blocks}
    return {"id": field_id, "name": name, "about": about, "options": options}


# `bench/fields.py` measures how each of these plays.
FIELDS: tuple[ReadyField, ...] = (
    {
        "id": "club-circuit",
        "name": "Club Circuit",
        "about": "The classic: a barrier or two half-way round, and more lanes for more cars.",
        "options": cast(Layout, {name: OPTIONS[name].default for name in Layout.__annotations__}),
    },
    _ready(
        "chicane",
        "Chicane",
        "Out, then in again. The better driver usually wins.",
        ".......#................",
        ".......#................",
        "..............#.........",
        "..............#.........",
    ),
    _ready(
        "needles-eye",
        "Needle’s Eye",
        "One gap, one car wide. Pole position is a curse.",
        "..............#.........",
        "........................",
        "..............#.........",
    ),
    _ready(
        "road-works",
        "Road Works",
        "Cones creep round with you. Gentle, with few restarts.",
        ".....>..................",
        ".........>..............",
        ".....>.......>..........",
        ".........>..............",
    ),
    _ready(
        "barrel-run",
        "Barrel Run",
        "Barrels roll across the road. Expect to start again.",
        "......~.................",
        "...........~............",
        "................~.......",
    ),
    _ready(
        "go-karts",
        "Go-Karts",
        "Two short laps, and the lead changes all the time.",
        "......#.......",
        "..............",
        "..............",
        laps=2,
    ),
    _ready(
        "grand-prix",
        "Grand Prix",
        "Long and wide, with a bit of everything. Made for a crowd.",
        "........#...................~.......",
        "..............>.....................",
        "........#...........#...............",
        "....................#...............",
        "..............~.....................",
    ),
)


def catalogue() -> Catalogue:
    return {
        "fields": list(FIELDS),
        "printable": [
            {"lanes": lanes, "direction": direction, "colour": colour}
            for lanes in (3, 4)
            for direction in get_args(Direction)
            for colour in (True, False)
        ],
        "limits": {
            "rows": [ROWS[0], ROWS[-1]],
            "lanes": [LANES[0], LANES[-1]],
            "laps": [LAPS[0], LAPS[-1]],
            "cars": MAX_CARS,
        },
    }
