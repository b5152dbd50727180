"""Two servers on one database behave as one."""

import time
from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.guests import error_code, next_turn, open_party, start_race
from tests.support.process import eventually


def present(connected, spectators):
    return lambda message: (message["connected"], message["spectators"]) == (connected, spectators)


def test_two_servers_migrate_once_and_tell_one_history(start_pair):
    a, b = start_pair()
    assert (a.output + b.output).count("Migrated the database") == 1
    party = open_party(a, players=1, board="sprint")
    party.guests.append(party.via(b).join("Bo"))
    with party.watch(max_queue=None) as here, party.via(b).watch(max_queue=None) as there:
        party.host.do("start")
        party.play_race()
        records = party.records[2:]
        for fan in (here, there):
            updates = [fan.next("update") for _ in records]
            assert [{"seq": u["seq"], "events": u["events"]} for u in updates] == records
            assert updates[-1]["view"] == party.view


def test_the_same_turn_sent_to_both_lands_once(start_pair):
    servers = start_pair()
    party = start_race(servers[0], board="marathon")
    with ThreadPoolExecutor(2) as pool:
        for n in range(12):
            table = party.table
            twins = [party.guest(table["to_act"]).via(server) for server in servers]
            same_id = {"id": f"twice-{n}"} if n % 2 else {}
            sent = [pool.submit(twin.attempt, **next_turn(table), **same_id) for twin in twins]
            first, second = sorted(
                (answer.result() for answer in sent), key=lambda answer: answer.status_code
            )
            if same_id:
                assert first.json()["seq"] == second.json()["seq"]
            else:
                assert (first.status_code, error_code(second)) == (200, (409, "stale_turn"))
    assert [event["turn"] for event in party.events("turn_taken")] == list(range(12))


def test_presence_reactions_kicks_and_the_hosts_role_cross_servers(start_pair):
    a, b = start_pair("--host-seconds", 2, "--max-spectators", 2)
    party = open_party(a, players=3)
    far = party.via(b)
    with party.host.connect() as host, far.guests[1].connect() as guest, party.watch(), far.watch() as fan:
        for socket in (host, guest):
            socket.next("presence", where=present(["s1", "s2"], 2))
        with far.watch() as third:
            assert third.first["error"]["code"] == "stands_full"
        fan.send({"type": "react", "reaction": "boo"})
        assert host.next("reactions")["counts"] == {"boo": 1}
        host.do("kick", seat="s3")
        assert error_code(far.guests[2].attempt("chat", text="hey")) == (401, "bad_token")
        # A host who really is away, and since later, is replaced. This one, on the other server, is not.
        with open_party(b).guests[1].connect() as deputy:
            deputy.next("update", where=lambda update: update["view"]["host"] == "s2")
        assert len(party.events("host_changed")) == 1

        # The lease of a killed server runs out, and then so does its host's minute.
        a.kill()
        guest.next("update", where=lambda update: update["view"]["host"] == "s2")
        with far.host.connect() as returned:
            assert returned.first["view"]["host"] == "s1"


def test_bots_act_once_though_both_servers_keep_their_time(start_pair):
    a, b = start_pair()
    party = open_party(a, "loop-race", players=1, pace=0, host_plays=False, rows=12)
    for _ in range(3):
        party.host.do("add_bot")
    with party.watch(max_queue=None), party.via(b).watch(max_queue=None) as fan:
        party.host.do("start")
        last = fan.next("update", where=lambda update: not update["view"]["racing"])
    assert [event["turn"] for event in party.events("turn_taken")] == list(
        range(last["view"]["table"]["turn"])
    )
    assert "refused its own" not in a.output + b.output


def test_a_late_server_falls_in_with_the_running_clock(start_pair):
    a, b = start_pair()
    party = open_party(a, clock=600)
    with party.host.connect():
        party.host.do("start")
        eventually(lambda: party.seconds_left < 598)
        with party.guests[1].via(b).connect() as guest:
            connected = time.monotonic()

            def in_step(message):
                return message["timers"][0]["left"] + time.monotonic() - connected < 599

            assert guest.next("presence", where=in_step)["timers"][0]["kind"] == "clock"


def test_a_rate_is_shared(start_pair):
    a, b = start_pair("--rate-limits", "--chat-rate", "4/hour")
    party = open_party(a)
    answers = [party.host.via(server).attempt("chat", text="hi").status_code for server in (a, b) * 3]
    assert answers == [200] * 4 + [429] * 2


def test_an_expired_room_is_gone_from_both(start_pair, postgres):
    servers = start_pair("--keep-days", 0.0001, "--idle-seconds", 0.5)
    party = open_party(servers[0])
    assert party.via(servers[1]).state["seq"] == 2
    with psycopg.connect(postgres, autocommit=True) as database:
        eventually(lambda: database.execute("SELECT count(*) FROM records").fetchone() == (0,), 60)
    for server in servers:
        assert error_code(party.via(server).get("")) == (410, "room_expired")


def test_workers_share_a_port_and_stop_together(new_server, postgres, redis):
    server = new_server("--database-url", postgres, "--redis-url", redis.url, "--workers", 2)
    eventually(lambda: server.output.count("is serving") == 2, 90)
    party = start_race(server, board="sprint")
    party.play_race()
    assert party.table["stage"] == "result"
    server.stop()
    assert server.process.returncode == 0
    assert server.start().http.get(f"/api/rooms/{party.code}").status_code == 200


def test_a_takeback_is_asked_on_one_server_and_agreed_on_the_other(start_pair):
    a, b = start_pair()
    party = start_race(a, "loop-race", rows=12, cars_per_player=1)
    for _ in range(4):
        party.play_turn()
    before = party.table
    mover = party.guest(before["to_act"])
    rival = next(guest for guest in party.guests if guest != mover).via(b)
    party.play_turn()
    with mover.connect(max_queue=None) as here, rival.connect(max_queue=None) as there:
        mover.do("ask_takeback")
        there.next("update", where=lambda update: update["view"]["takeback"])
        seq = rival.do("answer_takeback", agree=True)["seq"]
        table = here.next("update", where=lambda update: update["seq"] == seq)["view"]["table"]
    assert (table["cars"], table["to_act"]) == (before["cars"], mover.seat)
    party.via(b).play_race()
    eventually(lambda: party.view == party.via(b).view)
