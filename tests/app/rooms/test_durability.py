"""What was acknowledged is there after a crash."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Socket, next_turn, open_party, start_race
from tests.support.process import eventually


def play_until_cut_off(party, acknowledged, round_):
    tokens = {"tokens": [guest.token for guest in party.guests]}
    with Socket(party.server, party.code, tokens) as socket, suppress(ConnectionClosed):
        view = socket.first["view"]
        for n in count():
            turn = (
                {"as": view["table"]["to_act"], **next_turn(view["table"])}
                if view["racing"]
                else {"do": "start"}
            )
            command = {"id": f"{round_}-{n}", "as": "s1", **turn}
            socket.send({"type": "command", **command})
            update = socket.next("update", "refused")
            view = update["view"]
            acknowledged[socket.next("ack")["seq"]] = (command, update["events"])


def test_kill_9_under_load_loses_no_acknowledged_move(new_server):
    server = new_server()
    parties = [start_race(server, game, 3) for game in ("quarter-mile", "loop-race") * 3]
    acknowledged = [{} for _ in parties]
    for round_ in (1, 2, 3):
        with ThreadPoolExecutor(len(parties)) as pool:
            tables = [
                pool.submit(play_until_cut_off, *pair, round_)
                for pair in zip(parties, acknowledged, strict=True)
            ]
            try:
                eventually(lambda enough=40 * round_: min(map(len, acknowledged)) >= enough, 120)
            finally:
                server.kill()
        for table in tables:
            table.result()
        server.start()
        for party, moves in zip(parties, acknowledged, strict=True):
            stored = {record["seq"]: record["events"] for record in party.records}
            assert {seq: stored.get(seq) for seq in moves} == {
                seq: events for seq, (_, events) in moves.items()
            }
            command, _ = moves[max(moves)]
            assert party.guest(command["as"]).do(**command)["seq"] == max(moves)


@pytest.mark.parametrize("snapshot", ["as saved", "spoilt"])
def test_a_long_room_comes_back_whole_with_its_last_256_ids(new_server, snapshot):
    server = new_server()
    party = start_race(server)
    with party.host.connect() as host:
        for n in range(600):
            host.send({"type": "command", "id": str(n), "do": "chat", "text": "lap"})
            host.next("ack")
    before = party.state
    server.stop()
    with closing(sqlite3.connect(server.data_dir / "speedway.sqlite3")) as database, database:
        spoil = "state" if snapshot == "as saved" else "substr(state, 1, 90)"
        assert database.execute(f"UPDATE snapshots SET state = {spoil}").rowcount == 1
    server.start()
    assert party.state == before
    assert party.host.do("chat", id="344", text="again")["seq"] == 348
    assert party.host.do("chat", id="343", text="forgotten")["seq"] == 604


def test_downtime_costs_nobody_a_turn(new_server):
    server = new_server()
    party = open_party(server, clock=600)
    party.host.do("start")
    rolled = party.play_turn()
    server.kill()
    with closing(sqlite3.connect(server.data_dir / "speedway.sqlite3")) as database, database:
        database.execute("UPDATE records SET at = at - 3600")
    server.start()
    with party.host.connect() as host:
        assert host.first["view"] == rolled["view"]
        assert host.first["timers"][0]["left"] > 590
