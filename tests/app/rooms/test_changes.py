"""Applying the changes gives the whole view, in the browser's own code and in an outside client."""

import json
import subprocess
from contextlib import suppress
from random import Random

import pytest

from app.rooms.audience import Audience
from app.rooms.changes import changes
from app.rooms.codec import encode
from app.rooms.journal import make_record
from app.rooms.updates import Updates
from engine.core.refused import Refused
from engine.games import GAMES
from engine.room import Outcome, commands, due
from tests.engine.party import Party
from tests.engine.test_random_play import PLAY, room_business
from tests.support.changes import changed
from tests.support.process import ROOT
from tests.support.quick import seeds

FOLLOW = """
import { readFileSync } from "node:fs";
import { LastView } from "./static/js/room/changes.js";
const [welcome, ...messages] = JSON.parse(readFileSync(0, "utf8"));
const last = new LastView();
last.keep(welcome);
for (const message of messages) {
  const update = last.update(message);
  console.log(JSON.stringify(update));
  // As a careless page might.
  for (const part of Object.values(update?.view ?? {})) if (Array.isArray(part)) part.length = 0;
}
"""


def in_the_browser(welcome, messages):
    node = ["node", "--input-type=module", "--eval", FOLLOW]
    printed = subprocess.check_output(node, cwd=ROOT, input=encode([welcome, *messages]))
    return [json.loads(line) for line in printed.splitlines()]


class Ear:
    def __init__(self, audience, seats=frozenset(), **wishes):
        self.heard = []
        audience.add(self, seats, **wishes)

    def tell(self, message):
        self.heard.append(message)

    @property
    def messages(self):
        return [json.loads(message) for message in self.heard]


class Told:
    """A party whose records go to a socket of each kind."""

    def __init__(self, party):
        self.party, self.audience = party, Audience()
        self.whole, self.small = Ear(self.audience), Ear(self.audience, changes=True)
        self.updates = Updates(self.audience)
        self.welcome = {"seq": party.room.seq, "view": json.loads(bytes(self.updates.whole_view(party.room)))}

    def tell(self, events):
        if events:
            self.updates.tell(make_record(Outcome(events, self.party.room, "")), self.party.room, [])


def random_record(party, rng):
    room = party.room
    if not room.racing and rng.random() < 0.3:
        between = [commands.Start()] * 4 + [commands.Finish(), commands.NewGame(rng.choice(list(GAMES)), {})]
        return party.do(room.host, rng.choice(between))
    if (waits := due(room)) and rng.random() < 0.3:
        return party.run_out(rng.choice(waits))
    is_play = room.racing and rng.random() < 0.95
    return party.do(*(PLAY[room.game].random_command if is_play else room_business)(room, rng))


@pytest.mark.parametrize("seed", seeds(4, quick=1))
@pytest.mark.parametrize("game", GAMES)
def test_under_random_play_the_changes_add_up_to_each_whole_view(game, seed):
    rng, players = Random(seed), (2, 3, 6, 12)[seed]
    told = Told(Party(game, players, key=b"%d" % seed, clock=30, **PLAY[game].random_options(rng, players)))
    for _ in range(500):
        with suppress(Refused):
            told.tell(random_record(told.party, rng))
    updates = told.whole.messages
    assert len(updates) > 100
    assert in_the_browser(told.welcome, told.small.messages) == updates
    view = told.welcome["view"]
    for message, update in zip(told.small.messages, updates, strict=True):
        view = changed(view, message["changes"])
        # As text, so that the order of keys counts, and false is not 0.
        assert encode(view) == encode(update["view"])


def random_value(rng, depth=3):
    if not depth or rng.random() < 0.2:
        return rng.choice([None, True, 2, 2.5, "", "length"])
    parts = [random_value(rng, depth - 1) for _ in range(rng.randrange(4))]
    return rng.choice([parts, tuple(parts), dict(zip(rng.choice(["abc", "bca"]), parts, strict=False))])


def test_any_value_can_become_any_other():
    rng = Random(0)
    views = [{"part": random_value(rng)} for _ in range(3000)]
    messages = [
        {"seq": seq, "changes": changes(views[seq - 1], views[seq]), "events": [], "timers": []}
        for seq in range(1, len(views))
    ]
    updates = in_the_browser({"seq": 0, "view": views[0]}, messages)
    assert [update["view"] for update in updates] == json.loads(encode(views[1:]))


def test_the_browser_takes_a_change_only_for_the_view_before_it():
    messages = [{"seq": seq, "changes": {"race": seq}} for seq in (9, 7, 8, 8)]
    updates = in_the_browser({"seq": 7, "view": {"race": 7}}, messages)
    assert [update and update["view"] for update in updates] == [None, None, {"race": 8}, None]


def test_after_a_record_that_was_not_told_everyone_gets_the_whole_view():
    told = Told(Party("loop-race"))
    told.party.do("s1", commands.Start())
    for _ in range(2):
        told.tell(told.party.do("s1", commands.Chat("Go")))
    assert [message["type"] for message in told.small.messages] == ["update", "change"]
    assert told.small.heard[0] is told.whole.heard[0]


def test_a_change_is_encoded_once_and_outlasts_its_sockets_seat():
    told = Told(Party("loop-race"))
    kicked = Ear(told.audience, frozenset({"s2"}), changes=True)
    told.audience.unseat({"s2"})
    told.tell(told.party.do("s1", commands.Start()))
    assert kicked.heard[0] is told.small.heard[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_move_of_the_race_with_twelve_players_is_at_most_1000_bytes(game):
    told = Told(Party(game, 12, clock=30))
    party, sizes = told.party, []
    told.tell(party.do("s1", commands.Start()))
    while party.room.racing:
        stage = party.table["stage"]
        told.tell(party.run_out(min(due(party.room), key=lambda wait: wait.seconds)))
        if stage == party.table["stage"] == "racing":
            sizes.append(len(told.small.heard[-1]))
    assert 0 < max(sizes) <= 1000
