"""What long use costs: many abandoned rooms, and one very long log."""

import time
from concurrent.futures import ThreadPoolExecutor

from app.rooms.codec import encode_events
from app.rooms.codes import digest
from app.store.opening import connected
from app.store.records import Record, create_room
from bench.faults.stage import Cluster, Stage, staged
from engine.games import GAMES
from engine.room import commands
from tests.engine.party import Party as EngineParty
from tests.support.guests import Guest, Party, Socket, next_turn, open_party, start_race
from tests.support.process import Server, eventually

_STEPS = 5
_ROUNDS = 4
_OPTIONS = {"quarter-mile": {"trade_time": 0}}


def _make_and_abandon(server: Server, game: str) -> None:
    with open_party(server, game, players=1).host.connect() as host:
        assert [host.do(do)["type"] for do in ("add_bot", "start")] == ["ack", "ack"]


def abandoned(cluster: Cluster = False, rooms: int = 10_000) -> None:
    """Measure memory while rooms are made, started against a bot, and left."""
    # Shorter waits than usual, so that rooms come and go within the run.
    with staged(cluster, "--idle-seconds", 1, "--unattended-seconds", 2) as stage:
        games, servers, step = list(GAMES), stage.servers, rooms // _STEPS

        def one(n: int) -> None:
            _make_and_abandon(servers[n // len(games) % len(servers)], games[n % len(games)])

        print(f"{0:6,} rooms: {stage.megabytes():.1f} MiB")
        for made in range(step, rooms + 1, step):
            with ThreadPoolExecutor(8) as threads:
                list(threads.map(one, range(step)))
            eventually(lambda: stage.figure("speedway_rooms") == 0, 120)
            print(f"{made:6,} rooms: {stage.megabytes():.1f} MiB, and none in memory", flush=True)


def _store_long_room(stage: Stage, game: str, records: int) -> Party:
    """Race after race, played straight on the engine."""
    played = EngineParty(game, players=4, **_OPTIONS.get(game, {}))
    while played.room.seq < records:
        played.do("s1", commands.PlayFor(played.room.turn) if played.room.racing else commands.Start())
    code, seats = played.room.code, [seat.id for seat in played.room.seats]
    guests = [Guest(stage.servers[0], code, seat, token=seat) for seat in seats]
    log = []
    for seq, events in enumerate(played.log, 1):
        seat, joining = seats[(seq - 1) % len(seats)], seq <= len(seats)
        sent = (None, digest(seat)) if joining else (f"id-{seq}", None)
        log.append(Record(code, seq, time.time(), seat, *sent, encode_events(events).decode()))
    with connected(stage.database) as database, database.begin() as connection:
        create_room(connection, played.key, log)
    return Party(stage.servers[0], code, guests)


def _time_opening(stage: Stage, party: Party) -> str:
    open_party(party.server).get("")  # So that the server's own first request is not counted.
    cpu, began = stage.cpu_seconds(), time.monotonic()
    party.get("").raise_for_status()
    return f"{time.monotonic() - began:.2f} s ({stage.cpu_seconds() - cpu:.2f} s of CPU)"


def _cpu_for_moves(stage: Stage, party: Party, moves: int) -> float:
    with Socket(party.server, party.code, {"tokens": [guest.token for guest in party.guests]}) as socket:
        view, before = socket.first["view"], stage.cpu_seconds()
        for n in range(moves):
            table = view["table"]
            wish = {"as": table["to_act"], **next_turn(table)} if view["racing"] else {"do": "start"}
            socket.send({"type": "command", "id": f"{before}-{n}", **wish})
            view = socket.next("update", "refused")["view"]
        return stage.cpu_seconds() - before


def long_room(
    cluster: Cluster = False, game: str = "quarter-mile", records: int = 20_000, moves: int = 2000
) -> None:
    """Measure opening a room with a long log, and its cost a move beside a new room's."""
    with staged(cluster) as stage:
        old = _store_long_room(stage, game, records)
        print(f"{records:,} records open with no snapshot in {_time_opening(stage, old)}", flush=True)
        old.host.do("lock")  # Its commit waits for the snapshot's.
        stage.restart()
        print(f"and with one in {_time_opening(stage, old)}", flush=True)
        costs = {"long": 0.0, "new": 0.0}
        for _ in range(_ROUNDS):
            for name, party in (("long", old), ("new", start_race(old.server, game, players=4))):
                costs[name] += _cpu_for_moves(stage, party, moves // _ROUNDS)
        for name, seconds in costs.items():
            print(f"a move in the {name} room takes {seconds / moves * 1000:.2f} ms of the servers' CPU")
