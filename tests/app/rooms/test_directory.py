import asyncio

import pytest

from app.rooms import requests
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
