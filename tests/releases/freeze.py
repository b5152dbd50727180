"""Keeps what a release stores, for `test_releases.py` to open in every later one.

python -m tests.releases.freeze FOLDER_OF_THE_RELEASES_CODE tests/releases/NAME
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.support import database_of
from tests.support.guests import open_party
from tests.support.process import SPEEDWAY, Server, clean_environment

DRAWN_FIELD = {
    "rows": 12,
    "lanes": 4,
    "direction": "clockwise",
    "blocks": [
        {"row": 7, "lane": 0, "kind": "sweep"},
        {"row": 5, "lane": 2, "kind": "forward"},
        {"row": 3, "lane": 1, "kind": "still"},
    ],
}
RECORDS_TO_A_SNAPSHOT = 500


def pick(party, name):
    view = party.view
    body = {"fan": "f" * 32, "name": name, "race": view["race"], "pick": view["contenders"][0]["id"]}
    party.host.post("picks", body).raise_for_status()


def real_dice(server):
    """Two undone rolls, one of which had won; a loan; and a second race that ends in a typed roll."""
    party = open_party(server, players=3, dice="real", board=[2] * 11, stake=4, dealer=True, paul=False)

    def roll(*rolls):
        for dice in rolls:
            party.host.do("roll", turn=party.table["turn"], dice=dice)

    pick(party, "Zoë")
    party.host.do("start", salt="pepper")
    roll((6, 6))
    party.host.do("undo_roll")
    roll((1, 1), (1, 2), (1, 3), (1, 4), (2, 3))
    party.guests[1].do("chat", text="oops 🎲")
    party.host.do("offer", to="s2", give={"cards": party.table["hands"]["s1"][:1]})
    party.guests[1].do("accept", offer=party.table["offers"][0]["id"])
    roll((3, 4), (3, 4))
    party.host.do("undo_roll")
    roll((4, 4), (4, 4))
    party.host.do("start")
    roll((6, 6), (5, 6))
    return party


def teams(server):
    """A whole evening of teams on a drawn field, and a second that is in mid-race."""
    line_up = {"s1": "Us", "s2": "Them", "s3": "Us", "s4": "Them"}
    party = open_party(server, "loop-race", 4, races=2, teams=line_up, **DRAWN_FIELD)
    for _ in range(2):
        pick(party, "Max")
        party.host.do("start")
        party.play_race()
    party.host.do("new_game", game="loop-race")
    party.host.do("start")
    for _ in range(6):
        party.play_turn()
    return party


def switched(server):
    """Both games in turn, a snapshot, and a player who has left. It is between races."""
    party = open_party(server, "loop-race", 3, **DRAWN_FIELD)
    party.host.do("new_game", game="quarter-mile", options={"board": [1] * 11, "trade_time": 0})
    for number in range(RECORDS_TO_A_SNAPSHOT):
        party.host.do("lock", id=str(number), locked=False)
    party.host.do("start")
    party.play_race()
    party.guests.pop().do("leave")
    return party


def freeze(code, folder, scratch):
    server = Server(scratch, cwd=code).start()

    def speedway(*arguments):
        command = [*SPEEDWAY, *map(str, arguments), "--data-dir", server.data_dir]
        subprocess.run(command, cwd=code, env=clean_environment(), check=True)

    try:
        parties = {play.__name__: play(server) for play in (real_dice, teams, switched)}
        rooms = {
            name: {
                "code": party.code,
                "tokens": {guest.seat: guest.token for guest in party.guests},
                "pass": party.host.post("passes", {"seat": "s2"}).json()["pass"]
                if name == "switched"
                else None,
                "answers": {route: party.get(route).json() for route in ("", "/races", "/picks")},
            }
            for name, party in parties.items()
        }
        for name in ("real_dice", "teams"):
            (folder / f"{name}.log.json").write_bytes(parties[name].get("/download").content)
            speedway("export", parties[name].code, folder / f"{name}.export.json")
        field = open_party(server, "loop-race", **DRAWN_FIELD).view["preview"]["file"]
        speedway("backup", scratch / "backup.sqlite3")
    finally:
        server.stop()
    for file in (database_of(server), scratch / "backup.sqlite3"):
        (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    (folder / "field.txt").write_text(field)
    (folder / "rooms.json").write_text(json.dumps(rooms, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    release, kept = (Path(argument).resolve() for argument in sys.argv[1:])
    kept.mkdir()
    with TemporaryDirectory() as temporary:
        freeze(release, kept, Path(temporary))
