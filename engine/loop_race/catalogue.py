"""The fields that come ready: to race on, and to print."""

from typing import get_args

from engine.core.messages import Plain
from engine.loop_race.field import LANES, LAPS, MAX_CARS, ROWS, Direction, Kind

_SIGNS: dict[str, Kind] = {"#": "still", ">": "forward", "~": "sweep"}


def _ready(name: str, about: str, *lanes: str, laps: int = 1) -> Plain:
    """A field from a drawing of its lanes, the pit above and the line on the left."""
    # Furthest first, so that a convoy of moving blocks does not wait for itself.
    blocks = [
        {"row": row, "lane": lane, "kind": _SIGNS[signs[row]]}
        for row in reversed(range(len(lanes[0])))
        for lane, signs in enumerate(lanes)
        if signs[row] in _SIGNS
    ]
    options = {"rows": len(lanes[0]), "lanes": len(lanes), "laps": laps, "blocks": blocks}
    return {"id": name.lower().replace(" ", "-"), "name": name, "about": about, "options": options}


FIELDS = (
    _ready(
        "Club Circuit",
        "One barrier, half-way round. The classic.",
        "........................",
        "............#...........",
        "........................",
    ),
)


def catalogue() -> Plain:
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
