"""Commands and options: whatever arrives is refused with a sentence, or gives a record that reads back."""

import json
from copy import deepcopy
from dataclasses import fields
from functools import cache
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rooms import codec
from engine.core.refused import Refused
from engine.games import GAMES
from engine.room import apply, commands, decide, due, view
from engine.room.options import defaults
from engine.room.vocabulary import COMMANDS
from tests.engine.party import Party
from tests.fuzz.values import JSON, spoil

_SIDE = {"cards": ["7H"], "schmorters": 1}
PLAUSIBLE = {
    "seat": "s2",
    "to": "s2",
    "starter": "s2",
    "give": _SIDE,
    "take": _SIDE,
    "offer": "o1",
    "text": "Hi",
    "salt": "x",
    "game": "loop-race",
    "options": {"pace": 1},
    "level": "easy",
    "dice": [3, 4],
    "path": "F",
    "distance": 0,
    "lane": 0,
    "colour": 5,
    "piece": "toy",
}
RICH_OPTIONS = {
    "board": [2] * 11,
    "blocks": [{"row": 5, "lane": 1, "kind": "sweep"}],
    "teams": {"s1": "Reds", "s2": "Blues"},
}


@cache
def rooms():
    """Each game in its lobby, as it starts and a few turns in, and Quarter Mile with real dice."""
    found = []
    for game, options in (("quarter-mile", {}), ("quarter-mile", {"trade_time": 0}), ("loop-race", {})):
        party = Party(game, 3, **options)
        found.append(party.room)
        party.do("s1", commands.Start())
        found.append(party.room)
        while party.view["can_play_for"] and party.room.turn < 14:
            party.do("s1", commands.PlayFor(party.room.turn))
        found.append(party.room)
    real = Party("quarter-mile", dice="real", trade_time=0)
    real.do("s1", commands.Start())
    return [*found, real.room]


def send(room, seat, message):
    """The room after it, or None if it is refused."""
    before = codec.encode(view(room))
    try:
        outcome = decide(room, seat, codec.read_command(codec.decode(json.dumps(message))), b"key")
    except Refused as refused:
        codec.encode(refused.message)
        return None
    finally:
        assert codec.encode(view(room)) == before
    stored = apply(room, codec.decode_events(codec.encode_events(outcome.events)))
    assert msgspec.to_builtins(view(stored)) == msgspec.to_builtins(view(outcome.room))
    assert codec.encode(view(stored))
    due(stored)
    return stored


@settings(max_examples=600)
@given(st.integers(), JSON)
def test_commands(seed, value):
    rng = Random(seed)
    room, do = rng.choice(rooms()), rng.choice(sorted(COMMANDS))
    known = PLAUSIBLE | {"turn": room.turn}
    message = {"do": do, **{field.name: known.get(field.name, True) for field in fields(COMMANDS[do])}}
    for seat in room.seats:
        send(room, seat.id, message)
        send(room, seat.id, spoil(message, rng, value))


@settings(max_examples=600)
@given(st.integers(), JSON)
def test_options_that_are_taken_can_be_raced_with(seed, value):
    rng = Random(seed)
    lobby = rng.choice([room for room in rooms() if room.phase == "lobby"])
    name, default = rng.choice(sorted(defaults(GAMES[lobby.game]).items()))
    options = spoil({name: deepcopy(RICH_OPTIONS.get(name, default))}, rng, value)
    if room := send(lobby, "s1", {"do": "configure", "options": options}):
        send(room, "s1", {"do": "start"})
