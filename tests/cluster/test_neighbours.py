"""What else may write to the same PostgreSQL or Redis: a newer server, the operator, another site."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from app.store.housekeeping import delete_room
from app.store.opening import connected
from tests.support.altered import NEWER_VERSION
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import eventually


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("nothing more")
    return closed.value.rcvd.code


def test_a_server_sends_away_the_players_of_a_room_that_a_newer_one_has_written_to(
    new_server, postgres, redis
):
    shared = ("--database-url", postgres, "--redis-url", redis.url)
    old, new = new_server(*shared), new_server(*shared, command=NEWER_VERSION)
    party, other = open_party(old), start_race(old)
    with party.host.connect() as socket:
        party.via(new).host.do("honk")
        assert close_code(socket) == 1012
    with party.host.connect() as socket:
        assert (socket.first["error"]["code"], close_code(socket)) == ("server_outdated", 1013)
    assert error_code(party.host.attempt("start")) == (503, "server_outdated")
    assert old.http.get(f"/r/{party.code}").headers["Refresh"]
    assert "damaged" not in old.output
    assert "cannot be read" not in old.output
    party.via(new).host.do("start")
    other.play_turn()


@pytest.mark.parametrize(
    "event",
    [
        {"type": "dressed", "seat": "s1", "colour": 1, "piece": "rocket"},
        {"type": "game_chosen", "game": "rally", "options": {}},
    ],
)
def test_a_new_value_in_an_old_event_is_newer_too(new_server, postgres, event):
    party = open_party(new_server("--database-url", postgres))
    with psycopg.connect(postgres) as database:
        row = (party.code, json.dumps([event]))
        database.execute("INSERT INTO records VALUES (%s, 3, 0, '', NULL, NULL, %s)", row)
    assert error_code(party.host.attempt("lock")) == (503, "server_outdated")


def rows_of(postgres, code):
    with psycopg.connect(postgres) as database:
        return database.execute("SELECT seq FROM records WHERE room = %s", (code,)).fetchall()


@pytest.mark.parametrize("order", ["after the deletion", "during the deletion"])
def test_a_deleted_room_takes_no_move(new_server, postgres, order):
    party = open_party(new_server("--database-url", postgres))
    with connected(postgres) as database, database.connect() as operator, ThreadPoolExecutor() as threads:
        delete_room(operator, party.code)
        if order == "after the deletion":
            operator.commit()
        chat = threads.submit(party.host.attempt, "chat", text="Private")
        waits = "SELECT 1 FROM pg_locks WHERE NOT granted"
        eventually(lambda: chat.done() or operator.exec_driver_sql(waits).first())
        operator.commit()
        assert error_code(chat.result()) == (410, "room_expired")
    assert rows_of(postgres, party.code) == []


def test_what_the_first_release_left_in_a_deleted_room_is_cleared(new_server, postgres):
    server = new_server("--database-url", postgres)
    gone, kept = open_party(server), open_party(server)
    with psycopg.connect(postgres) as database:
        database.execute("UPDATE rooms SET deleted_at = 1 WHERE code = %s", (gone.code,))
    server.restart()
    eventually(lambda: not rows_of(postgres, gone.code))
    assert kept.state["seq"] == 2


@pytest.mark.parametrize("number", [0, 1])
def test_two_sites_on_one_redis_do_not_hear_each_other(new_server, postgres_server, postgres, redis, number):
    production = new_server("--database-url", postgres, "--redis-url", f"{redis.url}/0")
    party, copy = open_party(production), postgres + "_staging"
    production.stop()
    with psycopg.connect(f"{postgres.rpartition('/')[0]}/postgres", autocommit=True) as database:
        database.execute(f"CREATE DATABASE {copy.rpartition('/')[2]} TEMPLATE {postgres.rpartition('/')[2]}")
    staging = new_server("--database-url", copy, "--redis-url", f"{redis.url}/{number}")
    production.start()
    eventually(lambda: all("Connected to Redis" in server.output for server in (production, staging)))
    with party.host.connect() as real, party.via(staging).host.connect() as tester:
        for _ in range(20):
            tester.do("chat", text="Testing")
        assert real.do("lock")["seq"] == 3
    production.restart()
    assert party.state["seq"] == 3
