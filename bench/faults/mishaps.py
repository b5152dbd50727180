"""Rooms play on beside one rude guest, and through one fault after another of storage and other servers."""

import json
from contextlib import ExitStack

import httpx
import psycopg

from app.store.housekeeping import delete_room
from app.store.opening import connected
from bench.faults.stage import Cluster, staged
from bench.faults.storm import Storm
from bench.holds.requests import ACCENTS
from tests.support.altered import with_clock_ahead
from tests.support.damage import chatter, page_holding, zero_page
from tests.support.guests import Socket, open_party
from tests.support.process import SPEEDWAY, speedway
from tests.support.stalling import stalled_download

_GUESSES, _REQUESTS = 20, 40
# Small limits are soon reached. The others are out of the way, since all players come from one address.
_FLAGS = (
    *("--rate-limits", "--guess-rate", f"{_GUESSES}/hour", "--request-rate", f"{_REQUESTS}/hour"),
    *("--room-rate", "9999/hour", "--join-rate", "9999/hour"),
    *("--command-rate", "9999/second", "--chat-rate", "9999/second"),
    *("--max-records", 2000, "--max-spectators", 3),
)


def _expect(storm: Storm, what: str, found: object, wanted: object) -> str:
    if found != wanted:
        storm.faults.append(f"{what}: {found}, where {wanted} is right")
    return what


def _outcome(response: httpx.Response) -> str:
    return "ok" if response.is_success else response.json()["error"]["code"]


def endless_accents(storm: Storm) -> str:
    trial = json.dumps({"options": {"teams": {"s1": ACCENTS}}}, ensure_ascii=False)
    answer = storm.stage.servers[0].http.post(
        "/api/games/loop-race/preview", content=trial, headers={"Content-Type": "application/json"}
    )
    return _expect(storm, "32,000 accents as a team's name", _outcome(answer), "bad_option")


def flooded_log(storm: Storm) -> str:
    party = open_party(storm.stage.servers[0])
    for _ in range(5):
        pest = party.join("Pest")
        with pest.connect() as socket:
            while socket.do("dress", piece="toy")["type"] == "ack":
                pass
        pest.do("leave")
    found = [_outcome(party.host.attempt(do)) for do in ("lock", "start")]
    return _expect(storm, "a guest floods the log, and rejoins for more", found, ["ok", "ok"])


def full_stands(storm: Storm) -> str:
    party = open_party(storm.stage.servers[0])
    chatter(party, "", lines=200)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(party.watch())
            stack.enter_context(stalled_download(party))
        found = stack.enter_context(Socket(party.server, party.code, {"tv": True})).first["type"]
    return _expect(storm, "a TV comes to full stands, while downloads stall", found, "welcome")


def spent_rates(storm: Storm) -> str:
    server = storm.stage.servers[0]
    invited, seated = open_party(server, players=1), open_party(server)
    for _ in range(_GUESSES):
        server.http.get("/api/rooms/AAAAAA")
    for _ in range(_REQUESTS):
        seated.get("/log")
    answers = (invited.ask_to_join("Bo"), seated.get("/invite"), seated.host.post("passes", {"seat": "s1"}))
    return _expect(storm, "a guest spends the address's rates", list(map(_outcome, answers)), ["ok"] * 3)


def clock_a_year_ahead(storm: Storm) -> str:
    resting = open_party(storm.stage.servers[0])
    for command in (with_clock_ahead(365), SPEEDWAY):
        storm.stage.servers[0].command = command
        storm.stage.servers[0].restart()
        storm.every_room_moves()
    return _expect(storm, "a start with the clock a year ahead", _outcome(resting.host.attempt("lock")), "ok")


def file_taken_away(storm: Storm) -> str:
    file, server = storm.stage.database, storm.stage.servers[0]
    party, away = open_party(server), file.with_name("away")
    file.rename(away)
    found = [_outcome(party.host.attempt("lock")), _outcome(server.http.get("/healthz"))]
    away.rename(file)
    return _expect(storm, "the database file goes, and comes back", found, ["storage_down"] * 2)


def zeroed_page(storm: Storm) -> str:
    """Before the others begin, so that the page is one room's alone."""
    file, server = storm.stage.database, storm.stage.servers[0]
    party, saved = open_party(server), file.with_name("salvaged")
    chatter(party, "the middle")
    server.stop()
    zero_page(file, page_holding(file, "the middle"))
    found = [_outcome(server.start().http.get(f"/api/rooms/{party.code}"))]
    server.stop()
    for command in (("backup", saved, "--salvage"), ("restore", saved)):
        found.append(speedway(*command, "--data-dir", server.data_dir).returncode)
    server.start()
    return _expect(storm, "a zeroed page, salvaged and restored", found, ["room_damaged", 0, 0])


def held_lock(storm: Storm) -> str:
    party = open_party(storm.stage.servers[0])
    with psycopg.connect(storm.stage.database) as holder, party.host.connect() as host:
        holder.execute("INSERT INTO records VALUES (%s, 3, 0, '', NULL, NULL, '[]')", (party.code,))
        host.send({"type": "command", "id": "held", "do": "lock"})
        storm.every_room_moves()
        holder.rollback()
        host.next("ack", "refused")
        found = host.do("lock", id="held").get("seq")
    return _expect(storm, "another server holds a room's next record", found, 3)


def newer_event(storm: Storm) -> str:
    party, row = open_party(storm.stage.servers[0]), json.dumps([{"type": "from_next_year"}])
    with psycopg.connect(storm.stage.database) as newer:
        newer.execute("INSERT INTO records VALUES (%s, 3, 0, '', NULL, NULL, %s)", (party.code, row))
    return _expect(storm, "a newer server's event", _outcome(party.host.attempt("lock")), "server_outdated")


def deleted_room(storm: Storm) -> str:
    party = open_party(storm.stage.servers[0])
    with connected(storm.stage.database) as database, database.begin() as operator:
        delete_room(operator, party.code)
    return _expect(storm, "a move in a deleted room", _outcome(party.host.attempt("lock")), "room_expired")


def run_mishaps(cluster: bool, rooms: int, pace: float) -> Storm:
    of_storage = (held_lock, newer_event, deleted_room) if cluster else (file_taken_away,)
    faults = (endless_accents, flooded_log, full_stands, *of_storage, clock_a_year_ahead, spent_rates)
    with staged(cluster, *_FLAGS) as stage:
        storm = Storm(stage, rooms, pace)
        if not cluster:
            print(zeroed_page(storm), flush=True)
        with storm.playing():
            for fault in faults:
                print(
                    f"{fault(storm)}: every room had moved {storm.every_room_moves():.1f} s after", flush=True
                )
        # The audit looks every room up, and must not wait behind the guesses.
        for server in stage.servers:
            server.flags.append("--no-rate-limits")
        print(storm.check())
    return storm


def mishaps(cluster: Cluster = False, rooms: int = 50, pace: float = 1) -> None:
    """Check that one guest or one fault stops no other room, and that no acknowledged move is lost."""
    if faults := run_mishaps(cluster, rooms, pace).faults:
        raise SystemExit("\n".join(faults))
