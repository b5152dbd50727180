"""Redis or PostgreSQL goes away, and comes back."""

import signal

import pytest

from app.rooms.presence import LEASE_SECONDS, RENEW_SECONDS
from tests.cluster.relay import Relay
from tests.support.guests import error_code, next_turn, open_party, start_race
from tests.support.operating import OPERATED, Operator
from tests.support.process import eventually
from tests.support.services import Postgres


@pytest.mark.parametrize("fate", ["killed", "frozen"])
def test_without_redis_play_goes_on_from_the_log_and_recovers(start_pair, redis, fate):
    a, b = start_pair("--rate-limits", "--host-seconds", 4)
    party = open_party(a, board="marathon")
    party.guests[1] = party.guests[1].via(b)
    # When b's clock plays here, the lease on the host's presence is over, and the host's grace after it.
    timed = open_party(b, clock=int(LEASE_SECONDS + RENEW_SECONDS) + 4)
    with party.host.connect() as host, party.guests[1].connect() as guest:
        guest.next("presence", where=lambda message: message["connected"] == ["s1", "s2"])
        redis.kill() if fate == "killed" else redis.process.send_signal(signal.SIGSTOP)
        played = [party.host.do("start"), *(party.play_turn() for _ in range(8))]
        for socket in (host, guest):
            assert [socket.next("update")["seq"] for _ in played] == [update["seq"] for update in played]

        with timed.watch() as fan:
            timed.host.do("start")
            fan.next("update", where=lambda update: update["view"]["table"]["turn"] == 1)
        redis.start() if fate == "killed" else redis.process.send_signal(signal.SIGCONT)
        eventually(lambda: all(server.output.count("Connected to Redis") == 2 for server in (a, b)))
        with party.watch():
            guest.next("presence", where=lambda m: (m["connected"], m["spectators"]) == (["s1", "s2"], 1))
        assert len(party.events("host_changed")) == 1


@pytest.fixture
def own_postgres():
    running = Postgres().start()
    yield running
    running.remove()


def test_without_postgresql_commands_are_refused_and_then_resume(own_postgres, start_pair):
    a, b = start_pair(database=own_postgres.new_database())
    party = start_race(a)
    bots = open_party(b, players=1, pace=0.2, host_plays=False, board=[30] * 11)
    for do in ("add_bot", "add_bot", "start"):
        bots.host.do(do)
    before = party.play_turn()
    table = before["view"]["table"]
    turn, roller = {"id": "the same", **next_turn(table)}, party.guest(table["to_act"])
    with roller.connect() as socket, bots.watch(max_queue=None) as fan:
        own_postgres.stop()
        assert socket.do(**turn)["error"]["code"] == "storage_down"
        assert error_code(roller.via(b).attempt(**turn)) == (503, "storage_down")
        for server in (a, b):
            eventually(lambda server=server: server.http.get("/healthz").status_code == 503)

        own_postgres.start()
        assert [server.http.get("/healthz").status_code for server in (a, b)] == [200, 200]
        assert socket.do(**turn)["seq"] == before["seq"] + 1
        stalled_at = bots.state["seq"]
        fan.next("update", where=lambda update: update["seq"] > stalled_at)


@pytest.fixture
def relay(postgres_server):
    with Relay(postgres_server.port) as relay:
        yield relay


@pytest.fixture
def party(new_server, postgres, relay):
    """A race on PostgreSQL alone: one server, and no Redis."""
    url = postgres.replace(f":{relay.target_port}/", f":{relay.port}/")
    return start_race(new_server("--database-url", url))


@pytest.mark.parametrize("cut", ["before", "after"])
def test_a_commit_whose_answer_is_lost_is_neither_dropped_nor_doubled(party, relay, cut):
    with party.watch() as fan:
        relay.cut = cut
        played = [party.play_turn(), party.play_turn()]
        assert relay.cut is None
        assert [update["seq"] for update in played] == [4, 5]
        assert [fan.next("update")["events"] for _ in played] == [update["events"] for update in played]
    assert len(party.events("rolled")) == 2


def test_a_hung_database_gets_a_refusal_and_the_repeat_lands_once(party, relay):
    with party.guest(party.table["to_act"]).connect() as roller:
        relay.flowing.clear()
        assert roller.do("roll", id="once", turn=0)["error"]["code"] == "storage_down"
        relay.flowing.set()
        assert roller.do("roll", id="once", turn=0)["seq"] == 4
    assert len(party.events("rolled")) == 1


def test_the_operators_overview_is_given_while_postgresql_is_down(own_postgres, new_server):
    operator = Operator(new_server(*OPERATED, "--database-url", own_postgres.new_database()))
    with start_race(operator.server).watch():
        own_postgres.stop()
        overview = operator.overview()
        assert (overview["storage"]["health"], overview["on"]["spectators"]) == ("down", 1)
        assert error_code(operator.ask("GET", "/backup")) == (503, "storage_down")
