"""The options that both games share, the presets, and how a change is checked."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeAlias, TypedDict

from engine.core.game import Game
from engine.core.messages import Plain
from engine.core.options import Option, one_of, options_of, or_null, seconds, switch, whole, words
from engine.core.refused import Refused
from engine.core.state import MAX_PLAYERS, Room
from engine.games import GAMES

Preset: TypeAlias = Literal["friends", "family", "pub", "race_night"]

PRESETS: Mapping[str, Plain] = {
    "friends": {"races": 4},
    "family": {"one_device": True},
    "pub": {"host_plays": False, "queue": True},
    "race_night": {"queue": True, "rotate": True, "bet_time": 30},
}

ANY_TIME = frozenset(
    {"chat", "clock", "pace", "door", "hide_code", "title", "next_race", "reactions", "picks", "car_names"}
)
"""These change nothing on the board, so the host may switch them during a race, and after the last."""


def _bet_time(name: str, value: Any) -> Any:
    return 0 if type(value) in (int, float) and not value else seconds(5, 600)(name, value)


class RoomOptions(TypedDict):
    preset: Annotated[Preset | None, Option(None, or_null(one_of(*PRESETS)))]
    races: Annotated[int | None, Option(None, or_null(whole(1, 1000)))]
    pace: Annotated[float, Option(1.2, seconds(0, 10))]
    clock: Annotated[float | None, Option(None, or_null(seconds(5, 3600)))]
    chat: Annotated[bool, Option(True, switch)]
    one_device: Annotated[bool, Option(False, switch)]
    host_plays: Annotated[bool, Option(True, switch)]
    queue: Annotated[bool, Option(False, switch)]
    max_players: Annotated[int, Option(MAX_PLAYERS, whole(2, MAX_PLAYERS))]
    bet_time: Annotated[float, Option(0, _bet_time)]
    rotate: Annotated[bool, Option(False, switch)]
    door: Annotated[Literal["open", "ask"], Option("open", one_of("open", "ask"))]
    hide_code: Annotated[bool, Option(False, switch)]
    title: Annotated[str | None, Option(None, or_null(words(60)))]
    next_race: Annotated[float | None, Option(None, or_null(seconds(5, 600)))]
    reactions: Annotated[bool, Option(True, switch)]
    picks: Annotated[bool, Option(True, switch)]


ROOM_OPTIONS: Mapping[str, Option] = options_of(RoomOptions)


def defaults(game: Game[Any]) -> Plain:
    return {name: option.default for name, option in {**ROOM_OPTIONS, **game.options}.items()}


def _games_part(game: Game[Any], preset: str) -> Plain:
    """A race night is played as in a pub, unless the game says otherwise."""
    return game.presets.get(preset, game.presets["pub"])


def preset_values(game: Game[Any], preset: str) -> Plain:
    return {**PRESETS[preset], **_games_part(game, preset)}


def _holds(values: Plain, options: Plain) -> bool:
    return options | values == options


def _set_by_presets(game: Game[Any], options: Plain) -> set[str]:
    """A game's value counts only if one half of its preset holds, or any 16 rows would be Family's."""
    return {
        name
        for preset, shared in PRESETS.items()
        for name, value in preset_values(game, preset).items()
        if options[name] == value
        and (name in shared or _holds(shared, options) or _holds(_games_part(game, preset), options))
    }


def _with_preset(game: Game[Any], options: Plain, preset: str) -> Plain:
    """What another preset set goes back to its default. What the host set by hand, such as a field, stays."""
    standard = defaults(game)
    undone = {name: standard[name] for name in _set_by_presets(game, options)}
    return options | undone | preset_values(game, preset)


def changed(game: Game[Any], options: Plain, changes: Plain) -> Plain:
    """`options` after `changes`. A preset goes in first, and keeps its name while all of it holds."""
    known = {**ROOM_OPTIONS, **game.options}
    for name in changes:
        if name not in known:
            raise Refused("unknown_option", f"{game.title} has no option called “{name[:40]}”.")
    given = {name: known[name].read(name, value) for name, value in changes.items()}
    result = (_with_preset(game, options, given["preset"]) if given.get("preset") else options) | given
    if result["preset"] and not _holds(preset_values(game, result["preset"]), result):
        result["preset"] = None
    return result


def carried_over(game: Game[Any], options: Plain, same_game: bool) -> Plain:
    """What a new evening starts with: everything for the same game, else the room's own options."""
    if same_game:
        return options
    shared = defaults(game) | {name: options[name] for name in ROOM_OPTIONS if name in options}
    return changed(game, shared, {"preset": shared["preset"]})


def for_next_evening(room: Room[Any], game: Game[Any]) -> Plain:
    """Each game keeps its own set-up and its own clock while the other is on the table."""
    if room.game in ("", game.name):
        return carried_over(game, room.options, same_game=bool(room.game))
    clock = _clock_like(room.options["clock"], GAMES[room.game], game)
    fresh = carried_over(game, room.options | {"clock": clock}, same_game=False)
    if (last_time := room.set_ups.get(game.name)) is None:
        return fresh
    own = {name: last_time[name] for name in ("clock", *game.options)}
    if fresh["preset"] not in (None, last_time["preset"]):
        # A preset that was picked since then changes all but what the host set by hand.
        standard, by_presets = defaults(game), _set_by_presets(game, last_time)
        own = {
            name: value for name, value in own.items() if value != standard[name] and name not in by_presets
        }
    options = fresh | own
    presets = (preset for preset in (fresh["preset"], last_time["preset"]) if preset)
    return options | {"preset": next((p for p in presets if _holds(preset_values(game, p), options)), None)}


def _clock_like(clock: float | None, old: Game[Any], new: Game[Any]) -> Any:
    """Time enough for a roll is no time for a move, so only a preset's clock has a counterpart."""
    presets = (preset for preset in PRESETS if _games_part(old, preset).get("clock") == clock)
    return next((_games_part(new, preset).get("clock") for preset in presets), None)
