"""Whose picks count, and under what name."""

import pytest

from app.rooms.picks import _told_apart
from app.store.picks import Tipster
from tests.support.guests import error_code, open_party


@pytest.fixture
def party(server):
    return open_party(server, "loop-race", players=3, rows=12, cars_per_player=1)


def pick(party, fan, name, choice):
    body = {"fan": fan * 32, "name": name, "race": party.view["race"], "pick": choice}
    return party.server.http.post(f"/api/rooms/{party.code}/picks", json=body).json()


def rename(party, fan, name):
    return party.server.http.post(f"/api/rooms/{party.code}/picks/name", json={"fan": fan * 32, "name": name})


def race(party):
    party.host.do("start")
    party.play_race()


def tries(party):
    return {tipster["name"]: tipster["picks"] for tipster in party.get("/picks").json()["leaderboard"]}


def test_a_pick_for_a_player_who_left_before_the_start_does_not_count(party):
    pick(party, "x", "Xi", "s3")
    pick(party, "y", "Yan", "s2")
    party.guests[2].do("leave")
    assert party.get("/picks").json()["counts"] == {"s2": 1}
    race(party)
    assert tries(party) == {"Yan": 1}


def test_a_pick_counts_for_a_player_who_raced_and_left_afterwards(party):
    pick(party, "x", "Xi", "s3")
    race(party)
    party.guests[2].do("leave")
    assert tries(party) == {"Xi": 1}


def test_a_corrected_name_shows_at_once(party):
    pick(party, "x", "Zed", "s1")
    race(party)
    assert tries(party) == {"Zed": 1}
    pick(party, "x", "Abe", "s1")
    assert tries(party) == {"Abe": 1}
    party.host.do("finish")
    assert rename(party, "x", "Abel").json()["name"] == "Abel"
    assert tries(party) == {"Abel": 1}
    assert error_code(rename(party, "x", " ")) == (422, "bad_name")


def test_two_spectators_of_one_name_are_told_apart(party):
    for fan, name in [("x", "Tom"), ("y", "Тom")] * 2:
        pick(party, fan, name, "s1")
    assert rename(party, "y", "Тom").json()["name"] == "Тom 2"
    race(party)
    assert tries(party) == {"Tom": 1, "Тom 2": 1}


def test_so_are_two_who_were_stored_under_one_name():
    stored = [Tipster(name, 1, 1) for name in ("Sam", "Sam", "Sam 2")]
    assert [tipster.name for tipster in _told_apart(stored)] == ["Sam", "Sam 3", "Sam 2"]
