"""Opening many tables, and playing them for a while."""

import asyncio
import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from bench.speed.table import Table

Figures: TypeAlias = dict[str, float]

_AT_ONCE = 10
_STALL_SECONDS = 60


@dataclass(frozen=True)
class Played:
    moves: int
    cpu_us: float
    """A move."""
    p99_ms: float


async def open_tables(make: Callable[[], Table], count: int, spectators: int = 2) -> list[Table]:
    tables = [make() for _ in range(count)]
    for first in range(0, count, _AT_ONCE):
        await asyncio.gather(*(table.seat(spectators) for table in tables[first : first + _AT_ONCE]))
    return tables


async def play(
    tables: Sequence[Table], cpu_seconds: Callable[[], float], seconds: float, every: float = 0
) -> Played:
    """Each table moves once in `every` seconds; with 0, as fast as it can."""
    delays: list[float] = []
    cpu, began = cpu_seconds(), time.perf_counter()

    async def keep_moving(table: Table) -> None:
        due = began + random.random() * every
        while max(due, time.perf_counter()) < began + seconds:
            if every:
                await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.move())
            due += every

    await asyncio.wait_for(asyncio.gather(*map(keep_moving, tables)), seconds + _STALL_SECONDS)
    p99 = sorted(delays)[math.ceil(len(delays) * 0.99) - 1]
    return Played(len(delays), (cpu_seconds() - cpu) / len(delays) * 1e6, p99 * 1e3)


def close(tables: Sequence[Table]) -> None:
    for table in tables:
        table.close()
