"""python -m bench.operating: the operator's list and search, among few rooms and among many."""

import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import typer

from tests.hosting.support import database_of
from tests.support.operating import OPERATED, Operator, fill
from tests.support.process import Server

_FEW = 100
_MOST_SLOWER = 2.0


def _median_ms(request: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        request()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def _measure(operator: Operator, codes: list[str], rounds: int) -> dict[str, float]:
    """Each request lists as many rooms among few as among many."""
    middle = codes[len(codes) // 2]
    rare = operator.rooms(q=middle)["rooms"][0]["seats"][0]["name"]
    requests: dict[str, Callable[[], object]] = {
        "the first page": operator.rooms,
        "a page near the end": lambda: operator.rooms(after=codes[-30]),
        "search: a code": lambda: operator.rooms(q=middle),
        "search: a name in one room": lambda: operator.rooms(q=rare),
        "search: a name in every room": lambda: operator.rooms(q="ann", after=middle),
        "search: a name in no room": lambda: operator.rooms(q="nobody at all"),
        "the overview": operator.overview,
    }
    return {name: _median_ms(request, rounds) for name, request in requests.items()}


def main(rooms: int = 100_000, rounds: int = 50, database_url: str = "") -> None:
    """Print each request's median time in ms, over loopback."""
    codes: list[str] = []
    results = []
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), *OPERATED, *(("--database-url", database_url) if database_url else ()))
        operator = Operator(server.start())
        try:
            for count in (_FEW, rooms):
                server.stop()
                codes = sorted(codes + fill(database_url or database_of(server), count - len(codes)))
                server.start()
                began = time.perf_counter()
                while not operator.overview()["names_searchable"]:
                    time.sleep(0.5)
                print(f"The names of {count:,} rooms were read in {time.perf_counter() - began:.0f} s.")
                results.append(_measure(operator, codes, rounds))
        finally:
            server.stop()
    few, many = results
    print(f"{'rooms':30}{_FEW:>10,}{rooms:>10,}")
    for name in few:
        print(f"{name:30}{few[name]:10.1f}{many[name]:10.1f}")
    if slower := [name for name in few if many[name] > few[name] * _MOST_SLOWER]:
        raise SystemExit(f"Over {_MOST_SLOWER:g} times as slow among many: {', '.join(slower)}.")


typer.run(main)
