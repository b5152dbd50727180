"""Whole games as they were stored. Every later version must replay them to the same result."""

import json
from pathlib import Path

import pytest

from app.rooms.codec import encode, read_event
from engine.core.state import Room
from engine.games import GAMES
from engine.room import apply, view
from tests.support.contract import check_shape

LOGS = sorted(Path(__file__).parent.glob("*/logs/*.json"))


def test_each_game_has_some():
    assert {log.parents[1].name.replace("_", "-") for log in LOGS} == set(GAMES)


@pytest.mark.parametrize("file", LOGS, ids=lambda file: f"{file.parents[1].name}-{file.stem}")
def test_a_stored_game_replays_to_its_result(file):
    log, room = json.loads(file.read_text()), Room()
    for record in log["records"]:
        room = apply(room, [read_event(event, room.game) for event in record["events"]])
        check_shape("View", view(room))
        for event in record["events"]:
            check_shape("Event", event)
        assert view(room)["code"] == log["code"]
    table = json.loads(encode(view(room)))["table"]
    assert {name: table[name] for name in log["final"]} == log["final"]
