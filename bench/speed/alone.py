"""Loads that only Schmorter Speedway is put under."""

import asyncio
import tempfile
import time

import msgspec

from bench.speed import process
from bench.speed.client import Socket, connect, request
from bench.speed.load import Figures, close, open_tables, play
from bench.speed.speedway import LargestLoopRace, QuarterMile


async def loop(seconds: float) -> Figures:
    """A move with 12 cars on the largest field, beside a roll."""
    figures = {}
    for name, kind in (("Quarter Mile", QuarterMile), ("Loop Race", LargestLoopRace)):
        with process.speedway() as server:
            tables = await open_tables(lambda kind=kind, port=server.port: kind(port), 200)
            await play(tables, server.cpu_seconds, 2)
            figures[f"{name}, CPU µs a move"] = (await play(tables, server.cpu_seconds, seconds)).cpu_us
            close(tables)
    return figures


async def scale(seconds: float) -> Figures:
    """A move every 2 seconds in each room, for long enough to take in a round of pings."""
    figures, tables = {}, []
    with process.speedway() as server:
        for rooms in (200, 2000):
            tables += await open_tables(lambda: QuarterMile(server.port), rooms - len(tables))
            await play(tables, server.cpu_seconds, 4, every=2)
            played = await play(tables, server.cpu_seconds, max(20, seconds), every=2)
            figures[f"{rooms} rooms, CPU µs a move"] = played.cpu_us
            figures[f"{rooms} rooms, p99 ms"] = played.p99_ms
        figures["2000 rooms, MB"] = server.resident_kb() / 1024
        close(tables)
    return figures


async def _hard_bots(port: int, updates: list[bytes]) -> Socket:
    options = {"host_plays": False, "pace": 0, "laps": 10}
    room = await request(port, "/api/rooms", {"game": "loop-race", "name": "Marshal", "options": options})
    socket = await connect(port, f"/ws/{room['code']}", lambda _, message: updates.append(message))
    socket.send_text(msgspec.json.encode({"type": "hello", "token": room["token"]}))
    for number, do in enumerate(["add_bot"] * 4 + ["start"]):
        socket.send_text(
            msgspec.json.encode({"type": "command", "id": str(number), "do": do, "level": "hard"})
        )
    return socket


async def bots(seconds: float) -> Figures:
    """Other rooms' delay, while 20 rooms of hard bots think without pause on the server's core."""
    with process.speedway() as server:
        tables = await open_tables(lambda: QuarterMile(server.port), 20)
        await play(tables, server.cpu_seconds, 1)
        quiet = await play(tables, server.cpu_seconds, 2 * seconds, every=0.2)
        updates: list[bytes] = []
        sockets = [await _hard_bots(server.port, updates) for _ in range(20)]
        await asyncio.sleep(2)
        updates.clear()
        busy = await play(tables, server.cpu_seconds, 2 * seconds, every=0.2)
        bot_moves = sum(b'"by":"bot"' in update for update in updates)
        close(tables)
        for socket in sockets:
            socket.transport.abort()
    return {
        "p99 ms, no bots": quiet.p99_ms,
        "p99 ms, bots thinking": busy.p99_ms,
        "bots' moves a second": bot_moves / (2 * seconds),
    }


async def startup(_: float) -> Figures:
    """From starting the process to a healthy answer, with 10,000 stored rooms."""
    room = {"game": "quarter-mile", "name": "Driver"}
    with tempfile.TemporaryDirectory() as data_dir:
        with process.speedway(data_dir=data_dir) as server:
            for _ in range(10_000 // 50):
                made = await asyncio.gather(*(request(server.port, "/api/rooms", room) for _ in range(50)))
                assert all("code" in answer for answer in made)
        began = time.perf_counter()
        with process.speedway(data_dir=data_dir) as server:
            assert await request(server.port, "/healthz") == {"status": "ok"}
            return {"seconds to ready": time.perf_counter() - began}
