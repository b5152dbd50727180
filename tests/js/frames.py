"""Prints, as JSON, the frames that a page would get for each frozen log, and for a busy lobby."""

import json
import sys

from app.rooms.codec import encode, encode_events, read_event
from engine.core.state import Room
from engine.room import apply, commands, view
from tests.engine.party import Party
from tests.support.process import ROOT


def frames(records):
    room = Room()
    for seq, events in enumerate(records, 1):
        room = apply(room, [read_event(event, room.game) for event in events])
        yield {"seq": seq, "events": events, "view": json.loads(encode(view(room)))}


def busy_lobby():
    party = Party("quarter-mile", max_players=3, queue=True)
    for seat, command in [
        ("", commands.Join("נועה")),
        ("", commands.Join("Di")),
        ("s2", commands.Chat("<b>Hello</b>")),
        ("s1", commands.Chat("Hello yourself")),
        ("s2", commands.Rename("Bob")),
        ("s2", commands.AutoRoll()),
        ("s1", commands.Lock()),
        ("s1", commands.Lock(locked=False)),
        ("s1", commands.Kick("s3")),
        ("s1", commands.MakeHost("s2")),
        ("s1", commands.Leave()),
        ("s2", commands.NewGame("loop-race")),
    ]:
        party.do(seat, command)
    return [json.loads(encode_events(events)) for events in party.log]


if __name__ == "__main__":
    logs = {"lobby": busy_lobby()}
    for file in sorted(ROOT.glob("tests/engine/*/logs/*.json")):
        logs[file.stem] = [record["events"] for record in json.loads(file.read_text())["records"]]
    json.dump({name: list(frames(records)) for name, records in logs.items()}, sys.stdout)
