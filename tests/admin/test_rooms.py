"""Listing, finding and deleting rooms."""

import json
import time

import pytest
from sqlalchemy import event
from websockets.exceptions import ConnectionClosed

from app.rooms.codes import digest
from app.store import searching
from app.store.opening import open_database
from tests.hosting.support import database_of, sql, succeeds
from tests.support.guests import error_code, open_party, start_race
from tests.support.operating import OPERATED, Operator, fill
from tests.support.process import eventually


def test_who_is_on_and_in_each_room(operator):
    racing, idle = start_race(operator.server, "loop-race"), open_party(operator.server)
    idle.host.do("add_bot")
    with racing.host.connect(), racing.host.connect(), racing.watch():
        overview = operator.overview()
        assert overview["on"] == {"rooms": 1, "races": 1, "players": 1, "spectators": 1}
        (room,) = operator.rooms(on=True)["rooms"]
    assert time.time() - 60 < room.pop("last_move_at") <= time.time()
    assert [(seat["name"], seat["on"]) for seat in room.pop("seats")] == [
        (seat["name"], seat["id"] == racing.host.seat) for seat in racing.view["seats"]
    ]
    assert room == {
        "code": racing.code,
        "game": "loop-race",
        "phase": "playing",
        "club": None,
        "players": 2,
        "spectators": 1,
    }
    assert [seat["bot"] for seat in operator.rooms(q=idle.code)["rooms"][0]["seats"]] == [False, False, True]
    storage = overview["storage"]
    assert (storage["kind"], storage["health"]) == ("sqlite", "ok")
    assert min(storage["bytes"], storage["free_bytes"], storage["rooms"]) > 0


def test_no_token_key_or_chat_is_given(operator):
    party = open_party(operator.server)
    party.host.do("chat", text="between ourselves")
    [(key,)] = sql(database_of(operator.server), "SELECT key FROM rooms WHERE code = ?", party.code)
    with party.host.connect():
        told = json.dumps([operator.overview(), operator.rooms(q=party.code)])
    assert party.code in told
    for secret in (party.host.token, digest(party.host.token), key.hex(), "ourselves"):
        assert secret not in told
    assert operator.codes(q="between") == []


def test_a_room_is_found_by_its_code_its_link_and_any_name_used_in_it(operator):
    party = open_party(operator.server)
    party.join("Zoë O'Rude-Smith")
    party.join("山田太郎").do("rename", name="100%_sure")
    code = party.code
    by_code = (code.lower(), f"{code[:3]}-{code[3:5]}", f"https://example.org/games/r/{code}/tv?lang=de")
    for typed in (*by_code, "zoe", "RUDE", "smi", "Zoë O'Rude-Smith", "山田", "100%_s"):
        assert operator.codes(q=typed) == [code], typed
    for typed in ("%", "_", "' OR 1=1 --", "\x00", "ude", "\u0301" * 300):
        assert operator.codes(q=typed) == [], typed
    assert error_code(operator.ask("GET", "/rooms", params={"after": "\x00"})) == (422, "bad_request")
    made = operator.server.http.post("/api/rooms", json={"game": "loop-race", "name": "Unvisited"}).json()
    assert operator.codes(q="unvis") == [made["code"]]


def test_a_club_is_found_by_its_name_and_lists_those_who_sit_out(operator):
    party = open_party(operator.server, players=3)
    party.host.do("name_club", name="Thursday Throttlers")
    party.guests[1].do("sit_out", on=True)
    (room,) = operator.rooms(q="thrott")["rooms"]
    assert (room["code"], room["club"], room["players"]) == (party.code, "Thursday Throttlers", 3)


def test_endless_renaming_does_not_swell_the_index(operator):
    party = open_party(operator.server)
    for number in range(150):
        party.guests[1].do("rename", name=" ".join(digest(str(number))[:12]))
        if number % 10 == 0:
            assert party.code in operator.codes(q=party.code)
    [(rows,)] = sql(database_of(operator.server), "SELECT count(*) FROM names WHERE room = ?", party.code)
    assert 5000 <= rows < 6000


def test_rooms_from_before_the_setting_are_paged_and_searched_without_waking(new_server):
    server = new_server(*OPERATED, "--metrics", start=False)
    with open_database(server.data_dir, None, alone=True):
        codes = fill(database_of(server), 60)
    sql(database_of(server), 'UPDATE records SET events = \'[{"name":"\' WHERE room = ?', codes[0])
    operator = Operator(server.start())
    eventually(lambda: operator.overview()["names_searchable"])
    for search, wanted in (("", codes), ("ann", codes[1:])):
        listed, more = [""], True
        while more:
            page = operator.rooms(q=search, after=listed[-1])
            listed, more = listed + [room["code"] for room in page["rooms"]], page["more"]
        assert listed[1:] == wanted
    assert "speedway_rooms 0.0" in server.http.get("/metrics").text

    damaged, sound, *_ = operator.rooms()["rooms"]
    assert (damaged["game"], sound["game"]) == (None, "quarter-mile")
    assert operator.ask("DELETE", f"/rooms/{codes[0]}").status_code == 200
    assert operator.codes()[0] == codes[1]


def test_no_query_of_a_page_reads_or_sorts_a_whole_table(tmp_path):
    asked = []
    with open_database(tmp_path, None, alone=True) as database, database.connect() as connection:
        codes = fill(tmp_path / "speedway.sqlite3", 3)
        event.listen(connection, "before_cursor_execute", lambda *call: asked.append(call[2:4]))
        searching.codes_after(connection, "", 26)
        searching.codes_after(connection, "B", 26, "KT", "KTZZZZ")
        searching.codes_with_name(connection, "ann", "", 26)
        searching.log_ends(connection, codes[:1])
        plans = [
            connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {q}", values).all() for q, values in asked[:]
        ]
    assert [[step.detail.split()[0] for step in plan] for plan in plans] == [["SEARCH"]] * 5


@pytest.mark.parametrize("by", ["route", "command"])
def test_a_room_is_deleted_under_its_players_and_the_rest_play_on(operator, by):
    server = operator.server
    rude, other = start_race(server), start_race(server)
    rude.join("Rudolph")
    assert operator.codes(q="rudolph") == [rude.code]
    with rude.host.connect() as socket, other.host.connect() as neighbour:
        if by == "route":
            assert operator.ask("DELETE", f"/rooms/{rude.code.lower()}").json() == {"code": rude.code}
        else:
            succeeds("rooms", "delete", rude.code, "--data-dir", server.data_dir)
        with pytest.raises(ConnectionClosed):
            socket.next("never")
        other.play_turn()
        assert neighbour.next("update")
    with rude.host.connect() as socket:
        assert socket.first["error"]["code"] == "room_expired"
    assert operator.codes(q="rudolph") == operator.codes(q=rude.code) == []
    assert sql(database_of(server), "SELECT * FROM records WHERE room = ?", rude.code) == []
    assert error_code(operator.ask("DELETE", f"/rooms/{rude.code}")) == (410, "room_expired")
    assert error_code(operator.ask("DELETE", "/rooms/nonsense")) == (404, "unknown_room")


def test_a_move_sent_just_after_the_command_is_refused(operator):
    party = open_party(operator.server)
    succeeds("rooms", "delete", party.code, "--data-dir", operator.server.data_dir)
    assert error_code(party.host.attempt("start")) == (410, "room_expired")
