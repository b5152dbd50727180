import asyncio

import pytest

from app.rooms import caretaker, requests
from app.rooms.caretaker import running_rooms
from app.settings import Settings
from app.store.opening import open_database
from app.store.store import StorageDown
from engine.room.commands import Join


def test_a_room_that_has_left_memory_takes_no_socket_and_no_command(tmp_path):
    """Either would go unheard by the copy that the next visit loads."""
    chat = {"id": "1", "do": "chat", "text": "hello?"}

    async def visit(database):
        async with running_rooms(Settings(data_dir=tmp_path), database) as rooms:
            code, seat = await rooms.create("loop-race", {}, Join("Ann"), "t" * 32)
            old = await rooms.find(code)
            rooms.release(old)
            with pytest.raises(StorageDown):
                old.admit(object(), frozenset())
            with pytest.raises(StorageDown):
                await requests.command(old, seat, chat)
            return await requests.command(await rooms.find(code), seat, chat)

    with open_database(tmp_path, None, alone=True) as database:
        assert asyncio.run(visit(database)).seq == 2


def in_an_idle_room(folder, work):
    """The caretaker makes its rounds only when `work` tells it to."""

    async def run(database):
        async with running_rooms(Settings(data_dir=folder), database) as rooms:
            code, _ = await rooms.create("loop-race", {}, Join("Ann"), "t" * 32)
            await asyncio.create_task(rooms.find(code))
            rooms.services.settings.idle_seconds = 0
            await work(rooms, code)
            await asyncio.sleep(0)
            await caretaker._look_in(rooms)
            assert code not in rooms

    with open_database(folder, None, alone=True) as database:
        asyncio.run(run(database))


def test_a_room_stays_while_its_lock_passes_from_one_waiter_to_the_next(tmp_path):
    async def work(rooms, code):
        [live] = rooms
        chat = {"id": "1", "do": "chat", "text": "hello?"}
        # The first write lets go of the lock, and the round comes before the second has woken to take it.
        first, second = requests.command(live, "s1", chat), requests.command(live, "s1", {**chat, "id": "2"})
        waiter = asyncio.ensure_future(second)
        await first
        await caretaker._look_in(rooms)
        assert (await waiter).seq == 3

    in_an_idle_room(tmp_path, work)


def test_a_room_stays_for_as_long_as_a_visitor_has_it_in_hand(tmp_path):
    async def work(rooms, code):
        async def visit():
            live = await rooms.find(code)
            await caretaker._look_in(rooms)
            return await requests.command(live, "s1", {"id": "1", "do": "lock"})

        assert (await asyncio.create_task(visit())).seq == 2

    in_an_idle_room(tmp_path, work)
