"""Rooms play on while servers are killed, the disk fills, readers stall and every socket is cut."""

import asyncio
import random
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event, Thread

import httpx
import typer

from app.store.opening import existing_database
from app.store.records import records_after
from bench.faults.audit import audit
from bench.faults.players import Player, Table
from bench.faults.punters import Punter, audit_bets
from bench.faults.stage import Cluster, Stage, staged
from engine.games import GAMES
from tests.support.fans import join_stands
from tests.support.guests import open_party, start_race
from tests.support.process import eventually
from tests.support.stalling import stalled_spectator

_PATIENCE_SECONDS = 180
_MOST_CHAT_LINES = 10_000
_BURST = 5
_FANS_A_ROOM = 3
_SHORT_RACES = {"quarter-mile": {"board": [2] * 11}, "loop-race": {"rows": 12, "laps": 1}}


class Storm:
    def __init__(self, stage: Stage, rooms: int, pace: float, nights: int = 0) -> None:
        """`nights` of the rooms have betting."""
        games, ports = list(GAMES), [server.port for server in stage.servers]
        self.stage, self.pace = stage, pace
        self.tables: list[Table] = []
        self.punters: list[Punter] = []
        for n in range(rooms):
            game = games[n % len(games)]
            options = {"bet_time": 600, **_SHORT_RACES[game]} if n < nights else {}
            self.tables.append(table := Table(start_race(stage.servers[0], game, **options)))
            for _ in range(_FANS_A_ROOM if options else 0):
                self.punters.append(Punter(table, join_stands(table.party, "Fan"), ports, pace))
        self.players = [Player(t, guest, ports, pace) for t in self.tables for guest in t.party.guests]
        self.faults: list[str] = []

    @property
    def moves(self) -> int:
        return sum(len(table.acknowledged) for table in self.tables)

    @property
    def slips(self) -> int:
        return sum(punter.acknowledged for punter in self.punters)

    @contextmanager
    def playing(self) -> Iterator[None]:
        """The players have a thread of their own, so that the faults can be plain blocking code."""

        async def play() -> None:
            self._loop = asyncio.get_running_loop()
            async with httpx.AsyncClient(timeout=60, trust_env=False) as http, asyncio.TaskGroup() as group:
                tasks = [group.create_task(player.play()) for player in self.players]
                tasks += [group.create_task(punter.play(http)) for punter in self.punters]
                await asyncio.to_thread(over.wait)
                for task in tasks:
                    task.cancel()

        over, thread = Event(), Thread(target=lambda: asyncio.run(play()))
        thread.start()
        try:
            self.every_room_moves()
            yield
        finally:
            over.set()
            thread.join()

    def kill(self, times: int) -> str:
        with typer.progressbar(range(times), label="Killing", file=sys.stderr) as kills:
            for n in kills:
                self._note_errors()
                self.stage.servers[n % len(self.stage.servers)].restart()
                enough = self.moves + len(self.tables)
                self._wait(lambda enough=enough: self.moves >= enough)
                time.sleep(random.uniform(0, self.pace))
        self.every_room_moves()
        return f"{times} × kill -9"

    def fill_disk(self) -> str:
        before = [table.refusals["storage_down"] for table in self.tables]
        with self.stage.disk_full():
            self._wait(
                lambda: all(t.refusals["storage_down"] > n for t, n in zip(self.tables, before, strict=True))
            )
            if self.stage.servers[0].http.get("/healthz").status_code != 503:
                self.faults.append("/healthz did not tell of the full disk")
        return f"full disk: every room was refused, and had moved again {self.every_room_moves():.1f} s after"

    def stall_readers(self, readers: int) -> str:
        party, before, lines = open_party(self.stage.servers[-1]), self.stage.megabytes(), 0
        with ExitStack() as stack, party.host.connect() as host:
            for _ in range(readers):
                stack.enter_context(stalled_spectator(party))
            moves, peak = self.moves, before
            while self.stage.figure("speedway_spectators") and lines < _MOST_CHAT_LINES:
                for line in range(lines, lines + _BURST):
                    host.send({"type": "command", "id": str(line), "do": "chat", "text": "🇳🇱" * 500})
                for _ in range(_BURST):
                    host.next("ack")
                lines += _BURST
                peak = max(peak, self.stage.megabytes())
        if lines >= _MOST_CHAT_LINES:
            self.faults.append("stalled readers were never dropped")
        return (
            f"{readers} stalled readers: dropped after {lines:,} long chat lines, costing at most "
            f"{peak - before:.0f} MiB, while other rooms made {self.moves - moves:,} moves"
        )

    def cut_everyone_off(self) -> str:
        welcomes, began = [player.welcomes for player in self.players], time.monotonic()
        for player in self.players:
            self._loop.call_soon_threadsafe(player.cut_off)
        self._wait(lambda: all(p.welcomes > n for p, n in zip(self.players, welcomes, strict=True)))
        took = time.monotonic() - began
        self.every_room_moves()
        return f"{len(self.players)} sockets cut at once: all back in {took:.1f} s"

    def check(self) -> str:
        self._note_errors()
        self.stage.restart()
        with existing_database(self.stage.database) as database, database.connect() as connection:
            for table in self.tables:
                records = records_after(connection, table.party.code, 0)
                found = list(audit(table, records))
                if punters := [punter for punter in self.punters if punter.table is table]:
                    found += audit_bets(punters, records, table.party.get("/stands").json())
                self.faults += [f"{table.party.code}: {fault}" for fault in found]
        refusals = sum((table.refusals for table in self.tables), Counter())
        told = f"{self.moves:,} acknowledged moves and {self.slips:,} slips"
        return f"{told}, {len(self.faults)} faults; refusals: {dict(refusals)}"

    def _note_errors(self) -> None:
        self.faults += [server.output for server in self.stage.servers if "Traceback" in server.output]

    def every_room_moves(self) -> float:
        """Waits for that, and returns the seconds that it took."""
        before, began = [len(table.acknowledged) for table in self.tables], time.monotonic()

        def waiting() -> list[Table]:
            return [t for t, n in zip(self.tables, before, strict=True) if len(t.acknowledged) == n]

        with suppress(AssertionError):
            self._wait(lambda: not waiting())
        for table in waiting():
            players = "; ".join(str(player) for player in self.players if player.table is table)
            table.faults.append(f"it stood still for {_PATIENCE_SECONDS} s: {players}; {table.refusals}")
        return time.monotonic() - began

    def _wait(self, check: Callable[[], bool]) -> None:
        eventually(check, _PATIENCE_SECONDS)


def run_storm(cluster: bool, rooms: int, kills: int, readers: int, pace: float) -> Storm:
    with staged(cluster) as stage:
        storm = Storm(stage, rooms, pace, nights=max(2, rooms // 10))
        with storm.playing():
            print(storm.fill_disk(), flush=True)
            print(storm.stall_readers(readers), flush=True)
            print(storm.cut_everyone_off(), flush=True)
            print(storm.kill(kills), flush=True)
        print(storm.check())
    return storm


def storm(
    cluster: Cluster = False, rooms: int = 200, kills: int = 50, readers: int = 20, pace: float = 2
) -> None:
    """Check that no acknowledged move or bet is lost or doubled, that rooms load, and that money adds up."""
    if faults := run_storm(cluster, rooms, kills, readers, pace).faults:
        raise SystemExit("\n".join(faults))
