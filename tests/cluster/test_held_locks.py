"""Another server holds a room's next place in the log, and says no more."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.cluster.relay import Relay
from tests.support.guests import next_turn, start_race
from tests.support.process import eventually


def is_waited_for(postgres):
    with psycopg.connect(postgres) as database:
        return database.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()


def test_a_room_is_freed_from_a_server_that_vanished_before_its_commit(new_server, postgres_server, postgres):
    with Relay(postgres_server.port) as relay, ThreadPoolExecutor() as threads:
        doomed = new_server("--database-url", postgres.replace(f":{relay.target_port}/", f":{relay.port}/"))
        party = start_race(new_server("--database-url", postgres))
        relay.cut = "vanish"
        threads.submit(party.via(doomed).play_turn)
        eventually(lambda: relay.cut is None)
        doomed.kill()
        assert party.play_turn()["seq"] == 4
    assert len(party.events("rolled")) == 1


def test_other_rooms_play_on_however_long_the_lock_is_held(new_server, postgres):
    server = new_server("--database-url", postgres)
    stuck, other = start_race(server), start_race(server, board="sprint")
    table = stuck.table
    roller, turn = stuck.guest(table["to_act"]), {"id": "once", **next_turn(table)}
    with psycopg.connect(postgres) as holder, ThreadPoolExecutor() as threads:
        holder.execute("INSERT INTO records VALUES (%s, 4, 0, '', NULL, NULL, '[]')", (stuck.code,))
        waiting = threads.submit(roller.attempt, **turn)
        eventually(lambda: is_waited_for(postgres))
        other.play_race()
        assert server.http.get("/healthz").status_code == 200
        assert waiting.result().status_code == 503
        holder.rollback()
    assert roller.do(**turn)["seq"] == 4
