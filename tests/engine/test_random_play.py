"""What every game must do under random play, with the room's own commands thrown in."""

from copy import deepcopy
from random import Random

import pytest

from app.rooms.codec import decode, decode_events, encode, encode_events
from app.rooms.ledger import Ledger, from_snapshot
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import apply, commands, due, view
from engine.room.evolve import evolve
from tests.engine.loop_race import random_play as loop_race
from tests.engine.party import Party
from tests.engine.quarter_mile import random_play as quarter_mile
from tests.support.contract import check_shape
from tests.support.quick import seeds

PLAY = {"quarter-mile": quarter_mile, "loop-race": loop_race}
MOST_COMMANDS = 20_000


def room_business(room, rng):
    anyone = rng.choice([seat.id for seat in room.seats if seat.is_person] or [""])
    target = rng.choice(room.seats).id
    return rng.choice(
        [
            ("", commands.Join("Ann")),
            (room.host, commands.AddBot("easy")),
            (room.host, commands.Kick(target)),
            (room.host, commands.MakeHost(target)),
            (room.host, commands.StandIn(target)),
            (room.host, commands.PlayFor(room.turn)),
            (room.host, commands.Pause(rng.random() < 0.3)),
            (anyone, commands.Chat("vroom")),
            (anyone, commands.AutoRoll()),
            (anyone, commands.Dress(rng.randint(1, 12), "toy")),
            (anyone, commands.Start()),
            (anyone, commands.AskTakeback()),
            (anyone, commands.AnswerTakeback(rng.random() < 0.8)),
            (room.host, commands.RaiseBots("normal")),
        ]
    )


def step(party, play, rng):
    before, waits = party.room, due(party.room)
    untouched = deepcopy(before) if rng.random() < 0.1 else before
    try:
        if waits and rng.random() < 0.3:
            events = party.run_out(wait := rng.choice(waits))
            assert not events or wait not in due(party.room), "a wait would run out twice"
        else:
            events = party.do(*(room_business if rng.random() < 0.05 else play.random_command)(before, rng))
    except Refused:
        events = ()
    assert before == untouched, "deciding changed the state that it was given"
    for event in events:
        before = evolve(before, event)
        play.check(before)
    if events:
        check_shape("View", party.view)
        for event in decode(encode_events(events)):
            check_shape("Event", event)


def test_every_game_takes_part():
    assert set(PLAY) == set(GAMES)


@pytest.mark.parametrize("seed", seeds(22, quick=4))
@pytest.mark.parametrize("game", PLAY)
def test_random_play_ends_keeps_its_invariants_and_replays(game, seed):
    rng, play, players = Random(seed), PLAY[game], 2 + seed % 11
    party = Party(game, players, key=b"%d" % seed, clock=30, **play.random_options(rng, players))
    party.do("s1", commands.Start())
    for _ in range(MOST_COMMANDS):
        step(party, play, rng)
        if rng.random() < 0.02:
            assert from_snapshot(Ledger(party.room).snapshot()).room == party.room
        if not party.room.racing and (len(party.room.races) >= 2 or len(party.room.players) != players):
            break
    assert not party.room.racing, "the race never ended"
    party.do(party.room.host, commands.Finish())
    check_shape("View", party.view)

    replayed = Room()
    for events in party.log:
        replayed = apply(replayed, decode_events(encode_events(events), replayed.game))
    assert replayed == party.room
    assert encode(view(replayed)) == encode(party.view)
