"""The same three loads on Schmorter Speedway and on each peer."""

import asyncio

from bench.speed import process
from bench.speed.load import Figures, close, open_tables, play
from bench.speed.rivals import BoardgameIo, Colyseus
from bench.speed.speedway import QuarterMile, WholeViews
from bench.speed.table import Table

ROOMS, CROWD = 200, 1000


async def _measure(server: process.Process, kind: type[Table], seconds: float) -> Figures:
    await asyncio.sleep(2)
    empty_kb = server.resident_kb()
    tables = await open_tables(lambda: kind(server.port), ROOMS)
    socket_kb = (server.resident_kb() - empty_kb) / sum(len(table.sockets) for table in tables)
    await play(tables, server.cpu_seconds, 2)
    busy = await play(tables, server.cpu_seconds, seconds)
    paced = await play(tables, server.cpu_seconds, 2 * seconds, every=1)
    stadium = await open_tables(lambda: kind(server.port), 1, CROWD)
    await play(stadium, server.cpu_seconds, 2)
    crowd = await play(stadium, server.cpu_seconds, seconds)
    close(tables + stadium)
    return {
        "busy, CPU µs a move": busy.cpu_us,
        "crowd, CPU ms a move": crowd.cpu_us / 1e3,
        "paced, p99 ms": paced.p99_ms,
        "KB a socket": socket_kb,
    }


async def peers(seconds: float) -> Figures:
    figures = {}
    for name, start, kind in (
        ("Speedway", process.speedway(), QuarterMile),
        ("Speedway, whole views", process.speedway(), WholeViews),
        ("boardgame.io", process.peer("boardgame-io.js"), BoardgameIo),
        ("Colyseus", process.peer("colyseus.js"), Colyseus),
    ):
        with start as server:
            measured = await _measure(server, kind, seconds)
        figures |= {f"{what}: {name}": value for what, value in measured.items()}
    return dict(sorted(figures.items()))
