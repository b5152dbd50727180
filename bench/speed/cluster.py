"""Two servers on PostgreSQL and Redis: what a move costs each part, and how long a failover takes."""

import asyncio
import os
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from bench.speed import process
from bench.speed.load import Figures, close, open_tables, play
from bench.speed.speedway import QuarterMile
from bench.speed.table import Table
from tests.support.nginx import Nginx
from tests.support.services import Postgres, Redis


@dataclass(frozen=True)
class _Cluster:
    servers: list[process.Process]
    database_url: str
    meters: dict[str, Callable[[], float]]


def _family_cpu_seconds(parent: int) -> float:
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return sum(process.cpu_seconds(int(pid)) for pid in (parent, *children))


@contextmanager
def _cluster() -> Iterator[_Cluster]:
    with ExitStack() as stack:
        postgres, redis = Postgres().start(), Redis().start()
        stack.callback(postgres.remove)
        stack.callback(redis.kill)
        url = postgres.new_database()
        flags = ("--database-url", url, "--redis-url", redis.url)
        servers = [stack.enter_context(process.speedway(*flags)) for _ in range(2)]
        meters = {
            "both servers": lambda: sum(server.cpu_seconds() for server in servers),
            "PostgreSQL": lambda: _family_cpu_seconds(postgres.pid),
            "Redis": lambda: process.cpu_seconds(redis.process.pid),
        }
        yield _Cluster(servers, url, meters)


def _stored_bytes_a_record(url: str) -> float:
    with psycopg.connect(url) as database:
        size, count = database.execute(
            "SELECT pg_total_relation_size('records'), count(*) FROM records"
        ).fetchall()[0]
    return float(size / count)


async def cluster(seconds: float) -> Figures:
    """Every room has three sockets on each server, and moves every 2 seconds."""
    with _cluster() as running:
        ports = [server.port for server in running.servers]
        tables = await open_tables(lambda: QuarterMile(*ports), 500)
        await play(tables, time.process_time, 4, every=2)
        before = {name: meter() for name, meter in running.meters.items()}
        played = await play(tables, time.process_time, max(20, seconds), every=2)
        figures = {
            f"{name}, CPU µs a move": (meter() - before[name]) / played.moves * 1e6
            for name, meter in running.meters.items()
        }
        close(tables)
        return figures | {
            "p99 ms": played.p99_ms,
            "bytes a record": _stored_bytes_a_record(running.database_url),
        }


async def failover(_: float) -> Figures:
    """Kills the server of 50 rooms, and times until each has come back through nginx and moved."""
    with _cluster() as running, tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        doomed, survivor = running.servers
        proxy = Nginx(Path(folder), doomed.port, survivor.port).start()
        stack.callback(proxy.stop)
        tables = await open_tables(lambda: QuarterMile(doomed.port), 50)
        await play(tables, time.process_time, 2, every=0.2)
        os.kill(doomed.pid, signal.SIGKILL)
        began = time.perf_counter()

        async def come_back(table: Table) -> None:
            table.close()
            table.ports, table.sockets = (proxy.port,), []
            await Table.seat(table, spectators=2)
            await table.move()

        await asyncio.gather(*map(come_back, tables))
        took = time.perf_counter() - began
        close(tables)
    return {"seconds until all 50 rooms have moved": took}
