"""What the host can choose."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypedDict

from engine.core.messages import Plain
from engine.core.options import Option, bad_option, one_of, options_of, seconds, switch, whole, words
from engine.quarter_mile.board import BOARDS, LANES, MAX_LENGTH

MAX_CAR_NAME = 20


def _board(name: str, value: Any) -> str | list[int]:
    if isinstance(value, str) and value in BOARDS:
        return value
    listed = isinstance(value, list | tuple) and len(value) == len(LANES)
    if listed and all(type(length) is int and 1 <= length <= MAX_LENGTH for length in value):
        return list(value)
    raise bad_option(name, f"one of {', '.join(BOARDS)}, or {len(LANES)} lengths from 1 to {MAX_LENGTH}")


def _mishap_odds(name: str, value: Any) -> int:
    if type(value) is not int or not (value == 0 or 10 <= value <= 1000):
        raise bad_option(name, "a whole number from 10 to 1,000, or 0 for only when the host calls it")
    return value


def _car_names(name: str, value: Any) -> dict[str, str]:
    if not isinstance(value, dict) or not value.keys() <= set(map(str, LANES)):
        raise bad_option(name, f"an object whose keys are lanes, from {LANES[0]} to {LANES[-1]}")
    return {lane: words(MAX_CAR_NAME)(name, given) for lane, given in value.items()}


class Options(TypedDict):
    board: Annotated[str | list[int], Option("street", _board)]
    stake: Annotated[int, Option(60, whole(1, 10_000))]
    trade_time: Annotated[float, Option(20, seconds(0, 3600))]
    paul: Annotated[bool, Option(True, switch)]
    dice: Annotated[Literal["server", "real"], Option("server", one_of("server", "real"))]
    odds: Annotated[bool, Option(True, switch)]
    brian: Annotated[bool, Option(False, switch)]
    dealer: Annotated[bool, Option(False, switch)]
    dwi: Annotated[bool, Option(False, switch)]
    tow_truck: Annotated[bool, Option(False, switch)]
    bump_odds: Annotated[int, Option(60, _mishap_odds)]
    flat_odds: Annotated[int, Option(30, _mishap_odds)]
    car_names: Annotated[dict[str, str], Option({}, _car_names)]


OPTIONS: Mapping[str, Option] = options_of(Options)

PRESETS: Mapping[str, Plain] = {
    "friends": {"clock": 20},
    # On one screen nobody needs a countdown to trade in: the dice wait until someone rolls them.
    "family": {"clock": None, "odds": False, "board": "sprint", "trade_time": 0},
    "pub": {"clock": 15},
}
