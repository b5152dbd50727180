"""The costliest requests that are known. Each function sets the scene, and yields them by name."""

import json
import random
import socket
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import TypeAlias

from app.rooms.stands_codec import part
from app.store.opening import connected
from app.store.picks import Pick
from app.store.tables import PICKS, STANDS
from engine.loop_race.field_file import HEADING
from engine.quarter_mile.board import LANES, MAX_LENGTH
from engine.stands.fans import MAX_FANS
from engine.stands.state import Fan, Wallet
from tests.hosting.support import database_of
from tests.support.clubs import OldClub, play_evening
from tests.support.coaching import reviewed, short_race
from tests.support.fans import join_stands, night, open_betting, run_race
from tests.support.guests import Party, next_turn, open_party
from tests.support.long_log import lengthen
from tests.support.operating import Operator, fill
from tests.support.process import Server

Requests: TypeAlias = Iterator[tuple[str, Callable[[], object]]]

ACCENTS = "a" + "\u0301" * 16_000 + "\u0316" * 16_000
_BLOCKS = [{"row": row, "lane": lane, "kind": "sweep"} for row in range(1, 46) for lane in (0, 1, 3, 4)]
_LARGEST = {
    "loop-race": {"rows": 60, "lanes": 6, "laps": 3, "cars_per_player": 1, "blocks": _BLOCKS},
    "quarter-mile": {"board": [MAX_LENGTH] * len(LANES)},
}
_TURNS = 500


def first_visits(server: Server) -> Requests:
    time.sleep(2)  # Templates compile in the background as the server starts.
    yield "the first page", lambda: server.http.get("/").raise_for_status()
    party = open_party(server)
    yield "the first room page", lambda: server.http.get(f"/r/{party.code}").raise_for_status()
    for path in ("/rules/quarter-mile", "/print", "/api/games", "/openapi.json", "/metrics"):
        yield f"the first {path}", lambda path=path: server.http.get(path).raise_for_status()
    invite, host = f"/api/rooms/{party.code}/invite", {"Host": "a" * 253}
    yield (
        "a QR code for the longest host name",
        lambda: server.http.get(invite, headers=host).raise_for_status(),
    )


def texts(server: Server) -> Requests:
    def post(route: str, body: str | dict) -> Callable[[], object]:
        content = body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)
        return lambda: server.http.post(route, content=content, headers={"Content-Type": kind})

    party, kind = open_party(server), "text/plain"
    for name, file in {
        "32,000 accents": ACCENTS,
        "65,000 empty lines": "\n" * 65_000,
        "32,000 short lines": "a\n" * 32_000,
        "4,000 blocks": "block:row1lane1\n" * 4000,
        "invisible lines": ("\u200b" * 20 + "\n") * 1000,
    }.items():
        yield f"a field file of {name}", post("/api/games/loop-race/file", f"{HEADING}\n{file}")
    kind = "application/json"
    yield (
        "32,000 accents as a team",
        post("/api/games/loop-race/preview", {"options": {"teams": {"s1": ACCENTS}}}),
    )
    yield "32,000 accents as a name", post(f"/api/rooms/{party.code}/seats", {"name": ACCENTS})
    yield "JSON of 16,000 objects", post("/api/rooms", {"game": "loop-race", "name": [{}] * 16_000})
    yield "2,000 accents in chat", lambda: party.host.do("chat", text=ACCENTS[15_000:17_000] + "a")


def sockets(server: Server) -> Requests:
    def flood(frame: bytes) -> None:
        with party.watch(max_queue=None) as fan:
            fan.raw.socket.sendall(frame * 40_000)
            fan.raw.ping().wait(60)

    party, mask = open_party(server), bytes(4)
    yield "40,000 empty messages at once", lambda: flood(b"\x81\x80" + mask)
    yield "40,000 pings at once", lambda: flood(b"\x89\x80" + mask)


def raw_requests(server: Server) -> Requests:
    def send(data: bytes) -> None:
        with socket.create_connection(("127.0.0.1", server.port), 60) as client, suppress(ConnectionError):
            client.sendall(data)
            client.recv(1)

    chunked = b"POST /api/rooms HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
    yield "13,000 pipelined requests", lambda: send(b"GET /a HTTP/1.1\r\n\r\n" * 13_000)
    yield "60,000 headers", lambda: send(b"GET / HTTP/1.1\r\n" + b"a:\r\n" * 60_000 + b"\r\n")
    yield "40,000 chunks", lambda: send(chunked + b"1\r\na\r\n" * 40_000 + b"0\r\n\r\n")
    yield "a query of 15,000 fields", lambda: send(b"GET /print?" + b"a=1&" * 15_000 + b" HTTP/1.1\r\n\r\n")


def largest_races(server: Server) -> Requests:
    for game, options in _LARGEST.items():
        trial = {"options": options, "players": 12}
        route = f"/api/games/{game}/preview"
        yield f"{game}: a preview", lambda r=route, t=trial: server.http.post(r, json=t).raise_for_status()
        yield from _race(game, open_party(server, game, players=12, **options))


def _race(game: str, party: Party) -> Requests:
    def play() -> None:
        view = party.view
        while view["racing"] and view["table"]["turn"] < _TURNS:
            view = party.guest(view["table"]["to_act"]).do(**next_turn(view["table"]))["view"]

    yield f"{game}: the start", lambda: party.host.do("start")
    yield f"{game}: any of {_TURNS} turns", play
    yield f"{game}: a replay page", lambda: party.get("/races/1/frames").raise_for_status()
    party.server.restart()
    yield f"{game}: opening the room", lambda: party.state


def advice(server: Server) -> Requests:
    party = open_party(server, players=12, brian=True, **_LARGEST["quarter-mile"])
    party.host.do("start")
    yield "advice on the opening trade", lambda: party.host.post("advice", {"seat": "s1"}).raise_for_status()


def crowds(server: Server) -> Requests:
    party, draw = open_party(server), random.Random(1)
    names = ["".join(chr(draw.randrange(0x400, 0x500)) for _ in range(24)) for _ in range(1999)]
    with connected(database_of(server)) as database, database.begin() as connection:
        picks = [Pick(party.code, 1, str(n), name, "quarter-mile", "7") for n, name in enumerate(names)]
        connection.execute(PICKS.insert(), [pick._asdict() for pick in picks])
    pick = {"fan": uuid.uuid4().hex, "name": "Fan", "race": 1, "pick": "7"}
    yield "the 2,000th pick", lambda: party.host.post("picks", pick).raise_for_status()
    people, as_host = f"/api/rooms/{party.code}/people", {"Authorization": f"Bearer {party.host.token}"}
    yield "the host's list of 2,000", lambda: server.http.get(people, headers=as_host).raise_for_status()


def race_nights(server: Server) -> Requests:
    party, draw = night(server), random.Random(1)
    open_betting(party)
    join_stands(party, "Fan")
    server.stop()
    with connected(database_of(server)) as database, database.begin() as connection:
        for n in range(10, MAX_FANS + 8):
            name = "".join(chr(draw.randrange(0x400, 0x500)) for _ in range(24))
            stakes = {str(lane): draw.randint(1, 10) for lane in (4, 7, 8, 9, 10, 11, 12)}
            fan = Fan(
                f"f{n}", name, wallet=Wallet(100 - sum(stakes.values()), stakes=stakes), tokens=(str(n),)
            )
            connection.execute(STANDS.insert(), part(party.code, 1, fan)._asdict())
    server.start()
    yield "loading 2,000 fans", lambda: party.get("/stands").raise_for_status()
    yield "the 2,000th fan", lambda: join_stands(party, "Fan")
    yield "paying 2,000 fans", lambda: (run_race(party, 7), party.get("/stands"))
    yield "undoing that", lambda: (party.host.do("undo_roll"), party.get("/stands"))
    run_race(party, 7)
    yield "opening to 2,000 fans", lambda: (open_betting(party), party.get("/stands"))


def long_logs(server: Server) -> Requests:
    party = open_party(server)
    lengthen(party, 10_000)
    yield "a page of the longest chat lines", lambda: party.get("/log").raise_for_status()
    yield "the same, as chat", lambda: party.get("/chat").raise_for_status()
    yield "a download of 40 MB", lambda: party.get("/download").raise_for_status()


def puzzles(server: Server) -> Requests:
    def try_every_move(day: date) -> None:
        """Each wrong one is played out to its end, which is the most that a try can cost."""
        route, spots = f"/api/puzzles/{day}", []
        answer = {"verdict": "right", "table": server.http.get(route).json()["table"]}
        while answer["verdict"] == "right":
            for move in answer["table"]["moves"]:
                spot = {"distance": move["distance"], "lane": move["lane"]}
                server.http.post(f"{route}/tries", json={"spots": [*spots, spot]}).raise_for_status()
            spots.append(server.http.post(f"{route}/hints", json={"spots": spots}).json())
            answer = server.http.post(f"{route}/tries", json={"spots": spots}).json()

    sundays = [date(2024, 1, 7) + timedelta(weeks=week) for week in range(53)]
    yield "the first /puzzle", lambda: server.http.get("/puzzle").raise_for_status()
    yield "any try at a year of Sundays' puzzles", lambda: [try_every_move(day) for day in sundays]


def reviews(server: Server) -> Requests:
    party = short_race(server, 12, rows=60, lanes=6, laps=10)
    yield "working out the review of ten laps by 12 cars", lambda: reviewed(party)
    yield "the same, once stored", lambda: reviewed(party)


def old_clubs(server: Server) -> Requests:
    """Ten years in one season, with a full grid."""
    options = {"quarter-mile": {"trade_time": 0, "board": [2] * len(LANES)}}
    party = OldClub(520, members=13, races=4, season=1000, options=options).stored_in(server)
    yield "a ten-year club: opening it with no cache", lambda: party.state
    server.restart()
    time.sleep(2)
    yield "a ten-year club: opening it", lambda: party.state
    for route in ("/results", "/results/s1", "/races", "/races/1000/frames", "/picks", "/chat"):
        yield f"a ten-year club: {route}", lambda route=route: party.get(route).raise_for_status()
    yield "a ten-year club: one more evening", lambda: play_evening(party)


def operating(server: Server) -> Requests:
    operator, party = Operator(server), open_party(server)
    fill(database_of(server), 5000)
    yield "the first /admin", lambda: server.http.get("/admin").raise_for_status()
    yield "the operator's overview", operator.overview
    yield "the operator's first page of rooms", operator.rooms
    yield "a search for 300 accents", lambda: operator.rooms(q=ACCENTS[:300])
    yield "a notice to every room", lambda: operator.notify(restart_in=60)
    yield "deleting a room", lambda: operator.ask("DELETE", f"/rooms/{party.code}").raise_for_status()
    yield "downloading a backup", lambda: operator.ask("GET", "/backup").raise_for_status()


SCENES = (
    first_visits,
    texts,
    sockets,
    raw_requests,
    largest_races,
    advice,
    crowds,
    race_nights,
    long_logs,
    puzzles,
    reviews,
    old_clubs,
    operating,
)
