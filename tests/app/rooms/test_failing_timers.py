"""A wait whose action goes wrong must not leave the race hanging."""

import asyncio

import pytest

from app.rooms import live as live_module
from app.rooms import requests, timers
from app.rooms.caretaker import running_rooms
from app.settings import Settings
from app.store.opening import open_database
from engine.room import choose
from engine.room.commands import Back, Join


def race_of_bots(folder):
    """Returns once four turns have been played."""

    async def race(database):
        async with running_rooms(Settings(data_dir=folder), database) as rooms, asyncio.timeout(30):
            options = {"pace": 0, "host_plays": False}
            code, host = await rooms.create("loop-race", options, Join("Ann"), "t" * 32)
            live = await rooms.find(code)
            for n, do in enumerate(("add_bot", "add_bot", "start")):
                await requests.command(live, host, {"id": str(n), "do": do})
            while live.room.turn < 4:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    with open_database(folder, None, alone=True) as database:
        asyncio.run(race(database))


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(timers, "_RETRY_SECONDS", 0.01)


@pytest.mark.parametrize("fault", [lambda: 1 / 0, Back], ids=["it raises", "it is refused"])
def test_it_is_tried_again_and_logged_once(tmp_path, monkeypatch, caplog, fault):
    faults = [fault] * 3
    monkeypatch.setattr(live_module, "choose", lambda *given: faults.pop()() if faults else choose(*given))
    race_of_bots(tmp_path)
    assert caplog.text.count("failed at its bot") == 1


def test_a_bot_that_always_fails_has_its_turn_played_as_the_clock_would(tmp_path, monkeypatch, caplog):
    def choose_but_for_bots(room, wait, mind):
        assert wait.kind != "bot"
        return choose(room, wait, mind)

    monkeypatch.setattr(live_module, "choose", choose_but_for_bots)
    race_of_bots(tmp_path)
    assert caplog.text.count("failed at its bot") >= 4
