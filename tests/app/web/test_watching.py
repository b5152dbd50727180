from contextlib import ExitStack

import pytest

from tests.support.guests import error_code, open_party, start_race


@pytest.mark.slow
def test_the_log_is_paged_oldest_first(server):
    party = open_party(server)
    with party.host.connect() as host:
        for _ in range(510):
            host.do("chat", text="lap")
    first = party.get("/log").json()
    rest = party.get("/log", after=first["records"][-1]["seq"]).json()
    assert (first["more"], rest["more"]) == (True, False)
    assert [record["seq"] for record in first["records"] + rest["records"]] == list(range(1, 513))
    assert error_code(party.get("/log", after=-1)) == (422, "bad_request")


def test_a_replay_shows_what_was_seen_at_the_time_even_after_a_change_of_game(server):
    party = open_party(server, board="sprint")
    seen = [party.host.do("start")]
    while seen[-1]["view"]["racing"]:
        seen.append(party.play_turn())
    party.host.do("new_game", game="loop-race")
    party.host.do("start")
    assert [race["game"] for race in party.get("/races").json()["races"]] == ["quarter-mile", "loop-race"]
    assert party.get("/races/1/frames").json() == {"frames": seen, "more": False}
    assert party.get("/races/1/frames", after=seen[-2]["seq"]).json()["frames"] == seen[-1:]
    assert error_code(party.get("/races/3/frames")) == (404, "unknown_race")


def test_spectators_pick_a_winner_outside_the_log(server):
    party = open_party(server, "loop-race", rows=12, cars_per_player=1)

    def pick(fan, choice, race=1):
        body = {"fan": fan * 32, "name": fan, "race": race, "pick": choice}
        return server.http.post(f"/api/rooms/{party.code}/picks", json=body)

    pick("X", "s2")
    pick("X", "s1")
    assert pick("Y", "s2").json()["counts"] == {"s1": 1, "s2": 1}
    assert error_code(pick("Z", "s9")) == (422, "bad_pick")
    assert party.state["seq"] == 2
    party.host.do("start")
    while party.table["stage"] == "placing":
        party.play_turn()
    assert error_code(pick("Z", "s1")) == (409, "picks_closed")
    party.play_race()
    right, wrong = "XY" if party.table["standings"][0]["seats"] == ["s1"] else "YX"
    assert party.get("/picks").json()["leaderboard"] == [
        {"name": right, "right": 1, "picks": 1},
        {"name": wrong, "right": 0, "picks": 1},
    ]


def test_reactions_arrive_added_up_and_outside_the_log(server):
    party = start_race(server)
    with party.host.connect() as host, ExitStack() as stands:
        for fan in [stands.enter_context(party.watch(max_queue=None)) for _ in range(40)]:
            fan.send({"type": "react", "reaction": "cheer"})
        heard = []
        while sum(heard) < 40:
            heard.append(host.next("reactions")["counts"]["cheer"])
    assert sum(heard) == 40 > len(heard)
    assert party.state["seq"] == 3


@pytest.mark.slow
def test_a_long_race_is_replayed_in_pages_in_any_order(server):
    party = start_race(server)
    with party.host.connect() as host:
        for _ in range(600):
            host.do("chat", text="lap")
    last = party.play_turn()
    late, first, rest = (party.get("/races/1/frames", after=after).json() for after in (603, 0, 502))
    assert late == {"frames": [last], "more": False}
    assert (first["more"], rest["frames"][-1]) == (True, last)
    assert [frame["seq"] for frame in first["frames"] + rest["frames"]] == list(range(3, 605))
