"""What each release stored opens whole, and plays on. `freeze.py` made these folders: never edit them."""

import gzip
import json
from pathlib import Path

import pytest

from app.cli.verify import PARTLY_CHECKED
from tests.hosting.support import database_of, succeeds
from tests.releases.freeze import DRAWN_FIELD
from tests.support.guests import Guest, Party
from tests.support.process import speedway

RELEASES = sorted(rooms.parent for rooms in Path(__file__).parent.glob("*/rooms.json"))
FOR_EVER = ("--keep-days", "0")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


def rooms_of(release):
    return json.loads((release / "rooms.json").read_text())


def unpack(release, name, to):
    to.parent.mkdir(exist_ok=True)
    to.write_bytes(gzip.decompress((release / f"{name}.gz").read_bytes()))
    return to


def as_released(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: as_released(value, then[name]) for name, value in now.items() if name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def back_in(server, room):
    guests = [Guest(server, room["code"], seat, token) for seat, token in room["tokens"].items()]
    return Party(server, room["code"], guests)


def play_on(party, folder):
    """To the end of a race, after which every race must replay and pass the check of the dice."""
    if not party.view["racing"]:
        party.host.do("start")
    if party.view["options"].get("dice") == "real":
        for dice in ((1, 1), (1, 2), (3, 4), (3, 4)):
            party.host.do("roll", turn=party.table["turn"], dice=dice)
    party.play_race()
    for race in party.get("/races").json()["races"]:
        last = party.get(f"/races/{race['race']}/frames").json()["frames"][-1]
        assert (last["seq"], last["view"]["table"]["stage"]) == (race["last_seq"], "result")
    (folder / "log.json").write_bytes(party.get("/download").content)


def check_whole(server, release, folder, restored=False):
    for room in rooms_of(release).values():
        party = back_in(server, room)
        for route, answer in room["answers"].items():
            assert as_released(party.get(route).json(), answer) == answer
        if room["pass"]:
            assert party.host.post("claims", {"pass": room["pass"]}).json()["seat"] == "s2"
        play_on(party, folder)
        checked = speedway("verify", folder / "log.json")
        # A restore gives a race under way new dice.
        assert checked.returncode == (PARTLY_CHECKED if restored and was_racing(room) else 0), checked.stdout


def was_racing(room):
    return room["answers"][""]["view"]["racing"]


def test_the_first_release_is_kept():
    assert "189ff64" in [folder.name for folder in RELEASES]


def test_its_database_opens(release, new_server, tmp_path):
    server = new_server(*FOR_EVER, start=False)
    unpack(release, "speedway.sqlite3", database_of(server))
    check_whole(server.start(), release, tmp_path)


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_its_backup_is_restored(release, kind, new_server, tmp_path, request):
    there = () if kind == "sqlite" else ("--database-url", request.getfixturevalue("postgres"))
    server = new_server(*FOR_EVER, *there, start=False)
    succeeds(
        "restore", unpack(release, "backup.sqlite3", tmp_path / "b"), "--data-dir", server.data_dir, *there
    )
    check_whole(server.start(), release, tmp_path, restored=True)


@pytest.mark.parametrize("name", ["real_dice", "teams"])
def test_its_export_is_imported(release, name, new_server, tmp_path):
    server, room = new_server(*FOR_EVER), rooms_of(release)[name]
    succeeds("import", release / f"{name}.export.json", "--data-dir", server.data_dir)
    party, answers = back_in(server, room), room["answers"]
    assert party.records[:-1] == json.loads((release / f"{name}.log.json").read_text())["records"]
    assert as_released(party.table, answers[""]["view"]["table"]) == answers[""]["view"]["table"]
    assert as_released(party.get("/picks").json(), answers["/picks"]) == answers["/picks"]
    play_on(party, tmp_path)


def test_its_typed_rolls_are_undone_to_the_deal_and_the_room_still_moves(release, new_server, tmp_path):
    old, new = new_server(*FOR_EVER, start=False), new_server(*FOR_EVER, start=False)
    unpack(release, "speedway.sqlite3", database_of(old))
    party = back_in(old.start(), rooms_of(release)["real_dice"])
    for _ in range(2):
        party.host.do("undo_roll", turn=party.table["turn"])
    assert (party.view["undo"], party.table["discards"]) == (None, [])
    succeeds("export", party.code, tmp_path / "room.json", "--data-dir", old.data_dir)
    succeeds("import", tmp_path / "room.json", "--data-dir", new.data_dir)
    assert party.via(new.start()).table == party.table


@pytest.mark.parametrize(("name", "fair"), [("real_dice", 1), ("teams", 2)])
def test_its_log_is_verified(release, name, fair):
    assert succeeds("verify", release / f"{name}.log.json").count(": fair.") == fair


def test_its_field_file_is_read(release, server):
    answer = server.http.post("/api/games/loop-race/file", content=(release / "field.txt").read_bytes())
    assert DRAWN_FIELD.items() <= answer.json()["options"].items()


def test_its_rooms_get_their_results_from_the_log_and_can_become_clubs(release, new_server):
    server, evenings = new_server(*FOR_EVER, start=False), 0
    unpack(release, "speedway.sqlite3", database_of(server))
    server.start()
    for room in rooms_of(release).values():
        party, then = back_in(server, room), room["answers"][""]["view"]["evenings"]
        now = party.get("/results").json()["evenings"]
        assert [evening["game"] for evening in now] == [evening["game"] for evening in then]
        evenings += len(now)
        party.host.do("name_club", name="Thursdays")
        assert party.get("/results").json()["evenings"][: len(now)] == now
    assert evenings
