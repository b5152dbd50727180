"""A room played straight on the engine, with no server."""

import json
from random import Random

import pytest

from app.rooms.codec import encode
from engine.core.game import Mind
from engine.core.refused import Refused
from engine.room import choose, decide, due, open_room, view
from engine.room.commands import Join

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")


class Party:
    """Seats are s1 (the host), s2 and so on. `log` holds each record's events."""

    def __init__(self, game, players=2, key=b"a fixed key", **options):
        self.key = key
        self.mind = Mind(Random(key))
        opened = open_room("BCDFGH", game, options, Join(NAMES[0]), key)
        self.room, self.log = opened.room, [opened.events]
        for name in NAMES[1:players]:
            self.do("", Join(name))

    @property
    def view(self):
        return view(self.room)

    @property
    def table(self):
        return self.view["table"]

    @property
    def plain_table(self):
        """As a client gets it."""
        return json.loads(encode(self.table))

    def events(self, kind):
        return [event for record in self.log for event in record if event.type == kind]

    def do(self, seat, command, **context):
        outcome = decide(self.room, seat, command, self.key, **context)
        self.room = outcome.room
        self.log.append(outcome.events)
        return outcome.events

    def refusal(self, seat, command):
        with pytest.raises(Refused) as refused:
            self.do(seat, command)
        return refused.value

    def run_out(self, wait):
        """Lets one wait run out, as the server would."""
        command = choose(self.room, wait, self.mind)
        return self.do(wait.seat or "", command, by=wait.kind) if command else ()

    def wait(self, kind):
        return next((wait for wait in due(self.room) if wait.kind == kind), None)

    def play_out(self):
        """Leaves the race to its bots and its clock."""
        while self.room.racing:
            self.run_out(min(due(self.room), key=lambda wait: wait.seconds))
