"""People in a room, over the public HTTP API and socket."""

import json
import uuid
from dataclasses import dataclass, replace

from websockets.sync.client import connect

from tests.engine.party import NAMES
from tests.support.process import Server


def error_code(response):
    return response.status_code, response.json()["error"]["code"]


class Socket:
    """A client that has said hello. `first` is the answer: a welcome or a refusal."""

    def __init__(self, server, code, hello=None, **options):
        # Pings would draw on `random` from a thread, which fails any Hypothesis test that is running.
        url = f"ws://127.0.0.1:{server.port}/ws/{code}"
        self.raw = connect(url, proxy=None, ping_interval=None, **options).__enter__()
        self.raw.send(json.dumps({"type": "hello", **(hello or {})}))
        self.first = self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.raw.close()

    def send(self, message):
        self.raw.send(json.dumps(message))

    def receive(self):
        return json.loads(self.raw.recv(timeout=30))

    def next(self, *types, where=lambda message: True):
        """Reads on to the next message of one of these types."""
        while not ((message := self.receive())["type"] in types and where(message)):
            pass
        return message

    def do(self, do, **arguments):
        """Sends a command, and returns its ack or refusal."""
        self.send({"type": "command", "id": uuid.uuid4().hex, "do": do, **arguments})
        return self.next("ack", "refused")


@dataclass
class Guest:
    server: Server
    code: str
    seat: str
    token: str

    def post(self, route, body):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.server.http.post(f"/api/rooms/{self.code}/{route}", json=body, headers=headers)

    def attempt(self, do, **arguments):
        return self.post("commands", {"id": uuid.uuid4().hex, "do": do, **arguments})

    def do(self, do, **arguments):
        response = self.attempt(do, **arguments)
        assert response.status_code == 200, response.text
        return response.json()

    def connect(self, **options):
        return Socket(self.server, self.code, {"token": self.token}, **options)

    def via(self, server):
        return replace(self, server=server)


class Party:
    """A room and its guests. The first is the host."""

    def __init__(self, server, code, guests):
        self.server, self.code, self.guests = server, code, guests

    @property
    def host(self):
        return self.guests[0]

    @property
    def state(self):
        response = self.get("")
        assert response.status_code == 200, response.text
        return response.json()

    @property
    def view(self):
        return self.state["view"]

    @property
    def table(self):
        return self.view["table"]

    @property
    def seconds_left(self):
        """On the one countdown that is running."""
        with self.watch() as fan:
            (timer,) = fan.first["timers"]
        return timer["left"]

    @property
    def records(self):
        return self.get("/download").json()["records"]

    def events(self, kind):
        return [event for record in self.records for event in record["events"] if event["type"] == kind]

    def get(self, route, **params):
        return self.server.http.get(f"/api/rooms/{self.code}{route}", params=params)

    def ask_to_join(self, name, **more):
        return self.server.http.post(f"/api/rooms/{self.code}/seats", json={"name": name, **more})

    def join(self, name, **more):
        response = self.ask_to_join(name, **more)
        assert response.status_code == 201, response.text
        self.guests.append(Guest(self.server, self.code, **response.json()))
        return self.guests[-1]

    def guest(self, seat):
        return next(guest for guest in self.guests if guest.seat == seat)

    def watch(self, **options):
        return Socket(self.server, self.code, **options)

    def via(self, server):
        return Party(server, self.code, [guest.via(server) for guest in self.guests])

    def play_turn(self):
        """Whoever is to act rolls, or takes the furthest spot."""
        table = self.table
        return self.guest(table["to_act"]).do(**next_turn(table))

    def play_race(self):
        """Plays the race under way to its result."""
        while self.view["racing"]:
            self.play_turn()


def next_turn(table):
    if "cars" not in table:
        return {"do": "roll", "turn": table["turn"]}
    spot = max(table["moves"] or table["spots"], key=lambda spot: spot["distance"])
    if table["moves"]:
        return {"do": "move", "turn": table["turn"], "path": spot["path"]}
    return {"do": "place", "turn": table["turn"], "distance": spot["distance"], "lane": spot["lane"]}


def open_party(server, game="quarter-mile", players=2, **options):
    """A room in its lobby. Quarter Mile skips the pause to trade unless `trade_time` is given."""
    options = ({"trade_time": 0} if game == "quarter-mile" else {}) | options
    response = server.http.post("/api/rooms", json={"game": game, "name": NAMES[0], "options": options})
    assert response.status_code == 201, response.text
    made = response.json()
    party = Party(server, made["code"], [Guest(server, made["code"], made["seat"], made["token"])])
    for name in NAMES[1:players]:
        party.join(name)
    return party


def start_race(server, game="quarter-mile", players=2, **options):
    party = open_party(server, game, players, **options)
    party.host.do("start")
    return party
