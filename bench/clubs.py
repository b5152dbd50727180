"""python -m bench.clubs: a club with ten years of weekly evenings, beside a new room."""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import chain, permutations
from pathlib import Path
from statistics import median

import typer

from bench.speed.process import cpu_seconds
from tests.hosting.support import database_of, sql, succeeds
from tests.support.clubs import OldClub
from tests.support.guests import Party, next_turn, open_party
from tests.support.process import Server

GAMES = {"quarter-mile": {"trade_time": 0}, "loop-race": {}}


def _cpu_ms(server: Server, work: Callable[[], object]) -> float:
    before = cpu_seconds(server.process.pid)
    work()
    return (cpu_seconds(server.process.pid) - before) * 1000


def _opening(party: Party) -> float:
    """On a server that has started afresh, and has opened one other room."""
    party.server.restart()
    time.sleep(3)  # Templates compile in the background.
    open_party(party.server).get("")
    return _cpu_ms(party.server, lambda: party.state)


def _evening(party: Party, moves: int) -> float:
    """CPU for each move, with its share of starting the evening and its races."""

    def play() -> None:
        party.host.do("new_game", game="quarter-mile", options=GAMES["quarter-mile"])
        for guest in party.guests:
            view = guest.do("sit_out", on=False)["view"] if party.view["club"] else guest.do("dress")["view"]
        for _ in range(moves):
            view = view if view["racing"] else party.host.do("start")["view"]
            view = party.guest(view["table"]["to_act"]).do(**next_turn(view["table"]))["view"]
        party.host.do("finish")

    return _cpu_ms(party.server, play) / moves


def _lobby_bytes(party: Party) -> int:
    party.host.do("new_game", game="quarter-mile")
    for guest in party.guests if party.view["club"] else ():
        guest.do("sit_out", on=False)
    return len(party.get("").content)


def _beside_new_rooms(old: Party, members: int, moves: int) -> None:
    young = OldClub(1, members, options=GAMES, code="CDFGHJ").stored_in(old.server)
    parties = {"the old club": old, "a club of one evening": young}
    parties["a new room"] = open_party(old.server, players=min(members, 12))
    costs: dict[str, list[float]] = {name: [] for name in parties}
    # In every order, since whoever goes first fills the cache of odds for the others.
    for name in chain(*permutations(parties), *permutations(parties)):
        costs[name].append(_evening(parties[name], moves))
    for name, cost in costs.items():
        took = f"{median(cost):.2f} ms of CPU a move over HTTP ({min(cost):.2f} to {max(cost):.2f})"
        print(f"{name}: {took}, {_lobby_bytes(parties[name]):,} bytes of view")


def _moving(party: Party, folder: Path) -> None:
    file, there = folder / "club.json", Server(folder / "there")
    succeeds("export", party.code, file, "--data-dir", party.server.data_dir)
    began = time.process_time()
    succeeds("import", file, "--data-dir", there.data_dir)
    took = time.process_time() - began
    print(f"export: {file.stat().st_size / 2**20:.0f} MiB, imported in {took:.0f} s of CPU")
    try:
        print(f"opening it there: {_opening(party.via(there.start())):.0f} ms of CPU")
        assert party.via(there).get("/results").json() == party.get("/results").json()
    finally:
        there.stop()


def main(weeks: int = 520, members: int = 6, races: int = 4, moves: int = 300, export: bool = True) -> None:
    """Both games by turns on their default boards, with two seasons a year."""
    club = OldClub(weeks, members, races, options=GAMES)
    print(f"{weeks} evenings of {members} members: {len(club.records):,} records")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder, "here")).start()
        try:
            party = club.stored_in(server)
            server.http.timeout = 600
            print(f"opening with no cache at all: {_cpu_ms(server, lambda: party.state):,.0f} ms of CPU")
            print(f"opening: {_opening(party):.0f} ms of CPU")
            sql(database_of(server), "UPDATE snapshots SET version = 'before the upgrade'")
            print(f"opening after an upgrade: {_opening(party):.0f} ms of CPU")
            for name, route in {
                "the first season's results": "/results?season=1",
                "this season's results": "/results",
                "a page of a replay from half-way": f"/races/{weeks * races // 2}/frames",
            }.items():
                fetch = partial(server.http.get, f"/api/rooms/{party.code}{route}")
                cost, size = _cpu_ms(server, fetch), len(fetch().raise_for_status().content)
                print(f"{name}: {cost:.0f} ms of CPU, {size:,} bytes")
            _beside_new_rooms(party, members, moves)
            if export:
                _moving(party, Path(folder))
        finally:
            server.stop()


typer.run(main)
