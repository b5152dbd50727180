"""Whoever runs a server, at its routes."""

import json
import random

from app.rooms.codes import codes_for
from app.rooms.journal import make_record
from app.store.opening import connected
from app.store.tables import RECORDS, ROOMS
from engine.room import open_room
from engine.room.commands import Join

PASSWORD = "pit-lane-closed-42"
OPERATED = ("--admin-password", PASSWORD)


class Operator:
    def __init__(self, server, password=PASSWORD):
        self.server = server
        self.headers = {"Authorization": f"Bearer {password}".encode()}

    def ask(self, method, route, headers=None, **options):
        headers = self.headers | (headers or {})
        return self.server.http.request(method, f"/api/admin{route}", headers=headers, **options)

    def overview(self):
        return self.ask("GET", "/overview").raise_for_status().json()

    def rooms(self, **query):
        return self.ask("GET", "/rooms", params=query).raise_for_status().json()

    def codes(self, **query):
        return [room["code"] for room in self.rooms(**query)["rooms"]]

    def notify(self, **notice):
        return self.ask("POST", "/notice", json=notice).raise_for_status().json()["notice"]


def fill(database, count):
    """Stores lobbies behind the server's back, and returns their codes. Every host is an Ann."""
    chance, key, codes = random.Random(count), b"k" * 32, {}
    for code in codes_for(f"filler {count}"):
        codes[code] = "Ann " + "".join(chance.choices("abcdefghiklmnoprstu", k=6)).title()
        if len(codes) == count:
            break
    model = make_record(open_room("BBBBBB", "quarter-mile", {}, Join("Host"), key))
    records = [
        model._replace(
            room=code, events=model.events.replace("BBBBBB", code).replace('"Host"', json.dumps(name))
        )
        for code, name in codes.items()
    ]
    with connected(database) as engine, engine.begin() as connection:
        connection.execute(ROOMS.insert(), [{"code": code, "key": key} for code in codes])
        connection.execute(RECORDS.insert(), [record._asdict() for record in records])
    return sorted(codes)
