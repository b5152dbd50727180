"""An outside bot for either game: python examples/bot.py http://localhost:8000/r/KTWRXM

It takes a seat, plays until the evening ends, and uses nothing but the public interface.
"""

import json
import sys
import uuid
from typing import Any
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def choose(table: dict[str, Any], me: str) -> dict[str, Any] | None:
    """Rolls when it has the dice; in Loop Race it always takes the furthest spot."""
    if table["stage"] == "trading" and me in table["hands"] and me not in table["ready"]:
        return {"do": "ready"}
    if table["to_act"] != me or table.get("flat_tire"):
        return None
    if table.get("moves"):
        move = max(table["moves"], key=lambda move: move["distance"])
        return {"do": "move", "turn": table["turn"], "path": move["path"]}
    if table.get("spots"):
        return {"do": "place", "turn": table["turn"], **table["spots"][0]}
    return {"do": "roll", "turn": table["turn"]}


def play(room_link: str) -> None:
    server, _, code = room_link.rpartition("/r/")
    name, as_json = json.dumps({"name": "Outsider"}).encode(), {"Content-Type": "application/json"}
    with urlopen(Request(f"{server}/api/rooms/{code}/seats", name, as_json)) as answer:
        me = json.load(answer)

    with connect(f"ws{server.removeprefix('http')}/ws/{code}") as socket:
        socket.send(json.dumps({"type": "hello", "token": me["token"]}))
        for message in map(json.loads, socket):
            view = message.get("view")
            if view and view["phase"] == "finished":
                return
            # If it sends a turn twice, the turn's number gets the second one refused.
            if view and view["racing"] and (command := choose(view["table"], me["seat"])):
                socket.send(json.dumps({"type": "command", "id": uuid.uuid4().hex, **command}))


if __name__ == "__main__":
    play(sys.argv[1])
