"""A club over weeks and years: what lapses, what is kept, and what carries it."""

import hashlib

import msgspec
import pytest

from app.rooms import milestones
from app.rooms.ledger import Ledger
from app.settings import Settings
from tests.hosting.support import database_of, sql, succeeds
from tests.support.clubs import OldClub, grow_older, open_club, play_evening, results
from tests.support.guests import error_code, open_party
from tests.support.process import eventually


def test_an_evening_ends_by_itself_though_the_server_was_down(new_server):
    server = new_server()
    club, room = open_club(server), open_party(server, board=[2] * 11)
    for party in (club, room):
        party.host.do("start")
        party.play_race()
        party.host.do("start")
    grow_older(server, hours=5.9)
    assert club.view["racing"]
    grow_older(server, hours=0.2)
    (evening,) = results(club)["evenings"]
    first, _ = club.get("/races").json()["races"]
    query = "SELECT at FROM records WHERE room = ? AND seq = ?"
    assert sql(database_of(server), query, club.code, first["last_seq"]) == [(evening["ended_at"],)]
    assert (club.view["phase"], room.view["phase"]) == ("finished", "playing")


def test_an_evening_ends_by_itself_on_a_tv_that_was_left_on(new_server):
    server = new_server("--idle-seconds", 0.2)
    club = open_club(server)
    club.host.do("start")
    club.play_race()
    grow_older(server, hours=6 - 5 / 3600)
    with club.watch() as tv:
        view = tv.first["view"]
        assert view["phase"] == "finished" or tv.next("update")["view"]["phase"] == "finished"


def test_a_club_outlasts_a_rooms_cap_up_to_its_own(new_server):
    party = open_party(new_server("--max-records", 3, "--max-club-records", 6))
    party.host.do("chat", text="Hello")
    assert error_code(party.host.attempt("lock")) == (409, "log_full")
    for name in "ABC":
        party.host.do("name_club", name=name)
    assert error_code(party.host.attempt("lock")) == (409, "log_full")


@pytest.mark.parametrize(
    ("given", "days"),
    [({}, 730), ({"keep_days": 90}, 90), ({"keep_days": 0}, 0), ({"keep_days": 5, "club_keep_days": 9}, 9)],
)
def test_how_long_a_club_is_kept(given, days):
    assert Settings(**given).days_for_clubs == days


@pytest.mark.parametrize(("flags", "goes"), [((0.00002, 730), "room"), ((0, 0.00002), "club")])
def test_rooms_and_clubs_expire_each_in_their_time(new_server, flags, goes):
    server = new_server("--keep-days", flags[0], "--club-keep-days", flags[1], "--idle-seconds", 0.2)
    codes = {"club": open_club(server).code, "room": open_party(server).code}
    deleted = "SELECT code FROM rooms WHERE deleted_at IS NOT NULL"
    eventually(lambda: (codes[goes],) in sql(database_of(server), deleted))
    assert sql(database_of(server), deleted) == [(codes[goes],)]


def everything(party):
    routes = ("", "/results", "/results?season=1", "/races", "/races/2/frames", "/races/6/frames")
    answers = [
        party.server.http.get(f"/api/rooms/{party.code}{route}").raise_for_status() for route in routes
    ]
    return [answer.json() for answer in answers]


def test_after_an_upgrade_a_club_opens_and_replays_without_its_earlier_log(new_server):
    server = new_server()
    party = OldClub(5, season=3).stored_in(server)
    play_evening(party, "loop-race")
    database = database_of(server)
    eventually(lambda: len(sql(database, "SELECT seq FROM milestones")) == 5)
    from_milestones = everything(party)
    assert len(sql(database, "SELECT seq FROM milestones WHERE ledger IS NOT NULL")) == 1
    grow_older(server, hours=0)
    assert everything(party) == from_milestones
    sql(database, "DELETE FROM snapshots")
    sql(database, "UPDATE records SET events = 'unreadable' WHERE seq = 20")
    server.restart()
    assert everything(party) == from_milestones


@pytest.mark.slow
def test_a_replay_from_a_milestone_is_the_replay_from_the_start(server):
    party = OldClub(4, code="DFGHJK").stored_in(server)
    frames = [party.get(f"/races/{race}/frames").json() for race in (4, 3)]
    sql(database_of(server), "UPDATE milestones SET start = x'00' WHERE room = ?", party.code)
    assert [party.get(f"/races/{race}/frames").json() for race in (4, 3)] == frames


@pytest.mark.parametrize("way", ["export", "backup", "postgresql"])
def test_a_club_moves_with_its_milestones(new_server, tmp_path, way, request):
    old = new_server()
    party = OldClub(4, season=3).stored_in(old)
    party.host.do("strike_evening", evening=1)
    link, file = party.guests[1].post("seat/link", None).json()["pass"], tmp_path / "moved"
    there = ("--database-url", request.getfixturevalue("postgres")) if way == "postgresql" else ()
    new = new_server(*there, start=False)
    out, back = (("export", party.code), "import") if way == "export" else (("backup",), "restore")
    succeeds(*out, file, "--data-dir", old.data_dir)
    succeeds(back, file, "--data-dir", new.data_dir, *there)
    succeeds("backup", tmp_path / "after", "--data-dir", new.data_dir, *there)
    assert len(sql(tmp_path / "after", "SELECT seq FROM milestones")) == 3
    moved = party.via(new.start())
    assert [results(moved, season=n) for n in (1, 2)] == [results(party, season=n) for n in (1, 2)]
    assert moved.host.post("claims", {"pass": link}).json()["seat"] == "s2"
    play_evening(moved)


def test_the_milestones_version_goes_with_the_ledgers_fields():
    """If a stored log gives a new field anything but its default, raise the version. Then note the digest."""
    _, parts = msgspec.json.schema_components([Ledger[None]])
    fields = sorted(
        (name, list(part.get("properties", part.get("prefixItems", ())))) for name, part in parts.items()
    )
    assert (milestones.VERSION, hashlib.sha256(repr(fields).encode()).hexdigest()[:8]) == (1, "b328fc57")
