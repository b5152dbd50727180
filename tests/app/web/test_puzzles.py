"""The daily puzzle's routes, and which puzzle a day has."""

import hashlib
from datetime import UTC, date, datetime, timedelta

import pytest

from app.web.puzzles.calendar import find_puzzle, puzzle_on
from engine.core.refused import Refused
from engine.puzzles.puzzle import write_puzzle
from tests.support.guests import error_code, open_party

DAY = "/api/puzzles/2025-03-05"


def post(server, route, *spots):
    return server.http.post(f"{DAY}/{route}", json={"spots": list(spots)})


def spot(move):
    return {"distance": move["distance"], "lane": move["lane"]}


def test_a_days_puzzle_never_changes():
    days = (date(2025, 1, 1) + timedelta(days=n) for n in range(3000))
    lines = "\n".join(write_puzzle(puzzle_on(day)) for day in days)
    assert (
        hashlib.sha256(lines.encode()).hexdigest()
        == "49ac40c86aa9c35fbf6bcef76ea34d2473c8c7849dc0309635e1f049c395d6fe"
    )


def test_tomorrow_is_the_last_day_that_is_out():
    today = date(2028, 2, 28)
    assert find_puzzle("2028-02-29", today) == puzzle_on(date(2028, 2, 29))
    assert find_puzzle("0001-01-01", today).moves == 2
    with pytest.raises(Refused, match="not out yet"):
        find_puzzle("2028-03-01", today)


def test_a_puzzle_is_a_rooms_table_with_the_solver_to_act(server):
    party = open_party(server, "loop-race")
    party.host.do("start")
    answer = server.http.get(f"/api/puzzles/{datetime.now(UTC).date() + timedelta(days=1)}").json()
    table = answer["table"]
    assert table.keys() == party.table.keys()
    assert (table["car"], table["field"]["laps"], table["stage"]) == ("c1", 1, "racing")
    assert {block["kind"] for block in table["blocks"]} <= {"still"}
    assert None not in [car["distance"] for car in table["cars"]]


def test_hints_lead_to_the_line(server):
    puzzle, spots, verdicts = server.http.get(DAY).json(), [], []
    assert post(server, "tries").json()["table"] == puzzle["table"]
    for _ in range(puzzle["moves"]):
        spots.append(post(server, "hints", *spots).json())
        answer = post(server, "tries", *spots).json()
        verdicts.append(answer["verdict"])
    assert verdicts == ["right", "right", "solved"]
    assert answer["table"]["cars"][0]["place"] == 1
    for route in ("tries", "hints"):
        refusal = post(server, route, *spots, spots[0]).json()["error"]
        assert refusal["message"] == "That try was over after move 3."


def test_the_furthest_move_is_refuted(server):
    furthest = spot(server.http.get(DAY).json()["table"]["moves"][0])
    answer = post(server, "tries", furthest).json()
    assert (answer["verdict"], answer["table"]) == ("wrong", answer["goes"][-1]["table"])
    assert spot(answer["goes"][0]["events"][0]) == furthest
    assert answer["flaw"]
    assert error_code(post(server, "hints", furthest)) == (422, "bad_try")


@pytest.mark.parametrize(
    ("day", "refusal"),
    [
        *(
            (day, (422, "bad_date"))
            for day in ("2025-02-29", "20250305", "2025-W10-3", "0000-01-01", "today")
        ),
        ("٢٠٢٥-٠٣-٠٥", (422, "bad_date")),
        ("9999-12-31", (404, "not_found")),
    ],
)
def test_a_bad_day_is_refused(server, day, refusal):
    assert error_code(server.http.get(f"/api/puzzles/{day}")) == refusal
    assert error_code(server.http.post(f"/api/puzzles/{day}/tries", json={"spots": []})) == refusal


@pytest.mark.parametrize(
    ("spots", "code"),
    [
        ([{"distance": 2, "lane": 0}], "bad_try"),
        ([{"distance": 10**30, "lane": -1}], "bad_try"),
        ([{"distance": "12", "lane": 0}], "bad_request"),
        ([{"distance": 12, "lane": 0}] * 6, "bad_request"),
    ],
)
def test_a_bad_try_is_refused(server, spots, code):
    assert error_code(post(server, "tries", *spots)) == (422, code)


def test_puzzles_have_a_rate_of_their_own(new_server):
    server = new_server("--rate-limits", "--request-rate", "3/hour")
    statuses = [post(server, route).status_code for route in ("tries", "hints", "tries", "tries")]
    assert statuses == [200, 200, 200, 429]
    assert server.http.post("/api/games/loop-race/preview", json={}).status_code == 200
