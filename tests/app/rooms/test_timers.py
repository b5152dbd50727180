"""Bots, clocks and absent hosts, with the server keeping the time."""

from pathlib import Path

import pytest

from tests.support.guests import open_party, start_race
from tests.support.process import Server, eventually

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    flags = ("--host-seconds", 1, "--unattended-seconds", 1, "--idle-seconds", 0.3, "--metrics")
    server = Server(tmp_path_factory.mktemp("hasty"), *flags).start()
    yield server
    server.stop()


def has(kind, **fields):
    return lambda update: any(e["type"] == kind and fields.items() <= e.items() for e in update["events"])


def against_bots(server, game, level="normal", **options):
    party = open_party(server, game, players=1, **options)
    party.host.do("add_bot", level=level)
    party.host.do("add_bot", level=level)
    return party


def test_bots_play_a_race_with_every_house_rule(server):
    rules = {"brian": True, "dealer": True, "dwi": True, "trade_time": 1, "board": "sprint"}
    party = against_bots(server, "quarter-mile", pace=0, **rules)
    with party.host.connect(max_queue=None) as host:
        host.do("auto_roll")
        host.do("start")
        assert host.next("update", where=has("race_ended"))["view"]["table"]["stage"] == "result"


@pytest.mark.posix
def test_hard_bots_think_in_a_humble_process_that_goes_with_the_server(new_server):
    server = new_server()
    party = against_bots(server, "loop-race", "hard", pace=0, host_plays=False)
    with party.watch() as fan:
        party.host.do("start")
        fan.next("update", where=has("turn_taken", turn=3))
        threads = Path(f"/proc/{server.process.pid}/task")

        def humble():
            children = [pid for file in threads.glob("*/children") for pid in file.read_text().split()]
            stats = [Path(f"/proc/{pid}/stat") for pid in children]
            return [stat for stat in stats if stat.read_text().rpartition(") ")[2].split()[16] == "19"]

        worker = eventually(humble)[0]
        server.kill()
    eventually(lambda: not worker.exists() or ") Z " in worker.read_text(), 120)


def test_the_clock_plays_one_turn_and_chat_does_not_restart_it(server):
    party = open_party(server, clock=5)
    with party.host.connect() as host:
        party.host.do("start", starter="s2")
        (first,) = host.next("update")["timers"]
        eventually(lambda: party.seconds_left < first["left"] - 0.1)
        party.host.do("chat", text="tick")
        (later,) = host.next("update")["timers"]
        assert (first["kind"], first["seat"], first["seconds"]) == ("clock", "s2", 5)
        assert later["left"] < first["left"] - 0.1
        assert has("turn_taken", seat="s2", by="clock", turn=0)(host.next("update"))


def test_an_absent_host_is_replaced_and_gets_the_role_back(hasty):
    party = open_party(hasty, players=3)
    with party.guests[2].connect() as third:
        assert third.next("update")["view"]["host"] == "s3"
        assert third.do("lock")["type"] == "ack"
        with party.host.connect() as host:
            assert host.first["view"]["host"] == "s1"


def test_a_pub_host_is_never_replaced(hasty):
    pub, home = open_party(hasty, players=3, preset="pub"), open_party(hasty)
    with pub.guests[1].connect(), home.guests[1].connect() as guest:
        guest.next("update", where=has("host_changed"))
        assert pub.view["host"] == "s1"


def test_connecting_takes_a_seat_back_from_its_stand_in(server):
    party = start_race(server, pace=10)
    assert party.host.do("stand_in", seat="s2")["view"]["seats"][1]["stand_in"]
    with party.guests[1].connect() as back:
        assert not back.first["view"]["seats"][1]["stand_in"]


def test_bots_stop_in_an_empty_room_which_leaves_memory_and_wakes_on_a_visit(hasty):
    party = against_bots(hasty, "loop-race", pace=0.3, host_plays=False, laps=10)
    party.host.do("start")
    eventually(lambda: "\nspeedway_rooms 0.0" in hasty.http.get("/metrics").text)
    asleep = party.state
    assert asleep["view"]["racing"]
    with party.watch() as fan:
        assert fan.first["seq"] == asleep["seq"]
        assert has("turn_taken", by="bot")(fan.next("update"))
