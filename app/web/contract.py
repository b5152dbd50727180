"""The JSON Schemas of views, options, events, commands and socket messages, made from their Python types.

A game's schemas begin with its name, as in `LoopRaceView`.
"""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, get_args

import msgspec

from app.rooms.messages import ClientMessage, ServerMessage
from engine.club.shapes import MemberResults, Results
from engine.core.game import Game
from engine.core.messages import Command, Event
from engine.games import GAMES
from engine.room.options import PRESETS, RoomOptions
from engine.room.shapes import View
from engine.room.vocabulary import COMMANDS_IN, EVENTS_IN, ROOM_COMMANDS, ROOM_EVENTS
from engine.stands.shapes import AtTheDoor, StandsPage

Schema: TypeAlias = dict[str, Any]

_HOME = "#/components/schemas/"
_ID = {
    "type": "string",
    "pattern": "^[ -~]{1,64}$",
    "description": "The client's own; a repeat changes nothing.",
}


def ref(name: str) -> Schema:
    return {"$ref": _HOME + name}


def record(properties: Mapping[str, Schema]) -> Schema:
    """An object that has all of these."""
    return {"type": "object", "properties": dict(properties), "required": list(properties)}


def _or_null(schema: Schema) -> Schema:
    return {"anyOf": [schema, {"type": "null"}]}


class _Components:
    def __init__(self) -> None:
        self.schemas: dict[str, Schema] = {}

    def add(self, name: str, schema: Schema) -> Schema:
        if self.schemas.setdefault(name, schema) != schema:
            raise ValueError(f"Two different types are called {name}.")
        return ref(name)

    def behind(self, schema: Schema) -> Schema:
        return self.schemas[schema["$ref"].removeprefix(_HOME)] if "$ref" in schema else schema

    def take(self, schema: Schema) -> Schema:
        """For a type that is only ever seen as a part of another."""
        return self.schemas.pop(schema["$ref"].removeprefix(_HOME)) if "$ref" in schema else schema

    def shown(self, kinds: Iterable[Any], prefix: str = "") -> list[Schema]:
        """What the server sends. It leaves out no field, but an older record lacks an event's newer ones."""
        kinds = list(kinds)
        refs, found = msgspec.json.schema_components(kinds, ref_template=f"{_HOME}{prefix}{{name}}")
        events = {kind.__name__: kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Event)}
        for name, schema in found.items():
            if name in events:
                _tag(schema, {"type": {"const": events[name].type}})
            else:
                schema["required"] += [key for key, part in schema["properties"].items() if "default" in part]
            self.add(prefix + name, schema | {"title": prefix + name})
        return list(refs)

    def sent(self, kinds: Iterable[type[Command]], prefix: str = "") -> list[Schema]:
        """Commands go by their own names, and take their game's only where one of those is in use."""
        kinds = list(kinds)
        if self.schemas.keys().isdisjoint(msgspec.json.schema_components(kinds)[1]):
            prefix = ""
        refs, found = msgspec.json.schema_components(kinds, ref_template=f"{_HOME}{prefix}{{name}}")
        for kind in kinds:
            _tag(found[kind.__name__], {"id": _ID, "do": {"const": kind.do}})
        for name, schema in found.items():
            self.add(prefix + name, schema | {"title": prefix + name})
        return list(refs)

    def union(self, name: str, tag: str, members: list[Schema]) -> Schema:
        """Two games may use one tag, and then a value may fit both."""
        tags = {str(self.behind(member)["properties"][tag]) for member in members}
        return self.add(name, {"oneOf" if len(tags) == len(members) else "anyOf": members})


def _tag(schema: Schema, fields: Schema) -> None:
    schema["properties"] |= fields
    schema["required"] = [*fields, *schema["required"]]


def _prefix(game: str) -> str:
    return game.title().replace("-", "")


def _add_commands(parts: _Components) -> None:
    every = shared = parts.sent(ROOM_COMMANDS.values())
    parts.union("RoomCommand", "do", shared)
    for game, kinds in COMMANDS_IN.items():
        own = parts.sent((kind for do, kind in kinds.items() if do not in ROOM_COMMANDS), _prefix(game))
        parts.union(f"{_prefix(game)}Command", "do", shared + own)
        every = every + own
    parts.union("Command", "do", every)


def _add_events(parts: _Components) -> None:
    every = shared = parts.shown(ROOM_EVENTS.values())
    for game, kinds in EVENTS_IN.items():
        own = parts.shown((kind for name, kind in kinds.items() if name not in ROOM_EVENTS), _prefix(game))
        parts.union(f"{_prefix(game)}Event", "type", shared + own)
        every = every + own
    parts.union("Event", "type", every)


def _add_game(parts: _Components, game: Game[Any], view: Schema, shared: Schema) -> tuple[Schema, ...]:
    """Returns its view, its preview, and its entry in the list of games."""
    prefix, shapes = _prefix(game.name), game.shapes
    own, table, preview, catalogue = parts.shown(
        (shapes.options, shapes.table, shapes.preview, shapes.catalogue), prefix
    )
    names = shared["properties"] | parts.take(own).get("properties", {})
    options = parts.add(f"{prefix}Options", record(names))
    some = parts.add(f"{prefix}SomeOptions", {"type": "object", "properties": names})
    of_game = {"game": {"const": game.name}, "options": options}
    of_table = {"preview": _or_null(preview), "table": _or_null(table)}
    listing = {"title": {"type": "string"}, "defaults": options}
    listing |= {"presets": record(dict.fromkeys(PRESETS, some)), "catalogue": catalogue}
    return (
        parts.add(f"{prefix}View", record(view["properties"] | of_game | of_table)),
        preview,
        record(listing),
    )


def _add_views(parts: _Components) -> None:
    view, options = parts.shown((View, RoomOptions))
    view, options = parts.take(view), parts.behind(options)
    games = [_add_game(parts, game, view, options) for game in GAMES.values()]
    views, previews, listings = zip(*games, strict=True)
    parts.union("View", "game", list(views))
    parts.add("Preview", {"anyOf": list(previews)})
    parts.add("Games", record(dict(zip(GAMES, listings, strict=True))))


def _add_reviews(parts: _Components) -> None:
    coached = (game for game in GAMES.values() if game.review)
    parts.add(
        "Review", {"anyOf": [parts.shown([game.shapes.review], _prefix(game.name))[0] for game in coached]}
    )


def _add_advice(parts: _Components) -> None:
    advisers = [game for game in GAMES.values() if game.advise]
    kinds = [kind for game in advisers for kind in parts.shown([game.shapes.advice], _prefix(game.name))]
    parts.add("Advice", record({"seq": {"type": "integer"}, "advice": {"anyOf": [*kinds, {"type": "null"}]}}))


def _add_messages(parts: _Components) -> None:
    for name, kinds in (("ServerMessage", ServerMessage), ("ClientMessage", ClientMessage)):
        parts.union(name, "type", parts.shown(get_args(kinds)))
    parts.add("CommandMessage", {"allOf": [parts.take(ref("CommandMessage")), ref("Command")]})


def components() -> dict[str, Schema]:
    parts = _Components()
    for add in (_add_commands, _add_events, _add_views, _add_advice, _add_reviews, _add_messages):
        add(parts)
    parts.shown((StandsPage, AtTheDoor, Results, MemberResults))
    return parts.schemas
