"""The routes that need no room."""

import pytest

from tests.support.guests import error_code, open_party


def preview(server, game, **body):
    return server.http.post(f"/api/games/{game}/preview", json=body)


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_a_game_lists_the_defaults_that_a_room_gets(server, game):
    made = server.http.post("/api/rooms", json={"game": game, "name": "Ann"}).json()
    options = server.http.get(f"/api/rooms/{made['code']}").json()["view"]["options"]
    assert server.http.get("/api/games").json()[game]["defaults"] == options


def test_a_preview_is_what_the_lobby_would_show(server):
    shown = open_party(server, "loop-race", 9, rows=30).view["preview"]
    answer = preview(server, "loop-race", options={"rows": 30}, players=9).json()
    assert answer | {"teams": None} == shown | {"teams": None}


def test_a_preview_names_the_row_that_a_room_would_refuse(server):
    wall = [{"row": 7, "lane": lane} for lane in range(3)]
    problem = preview(server, "loop-race", options={"blocks": wall}).json()["problem"]
    assert (problem["code"], problem["row"]) == ("road_shut", 7)


@pytest.mark.parametrize(
    ("game", "body", "code"),
    [
        ("chess", {}, "unknown_game"),
        ("loop-race", {"options": {"stake": 1}}, "unknown_option"),
        ("loop-race", {"options": {"rows": 1}}, "bad_option"),
        ("quarter-mile", {"players": 13}, "bad_request"),
    ],
)
def test_a_bad_preview_is_refused(server, game, body, code):
    assert error_code(preview(server, game, **body)) == (422, code)


def test_a_file_gives_options(server):
    text = preview(server, "loop-race", options={"rows": 14, "laps": 3}).json()["file"]
    options = server.http.post("/api/games/loop-race/file", content=text.encode("utf-16")).json()["options"]
    assert (options["rows"], options["laps"], options["blocks"]) == (
        14,
        3,
        [{"row": 7, "lane": 1, "kind": "still"}],
    )
    assert error_code(server.http.post("/api/games/loop-race/file", content=b"\xff")) == (422, "bad_file")
    assert error_code(server.http.post("/api/games/quarter-mile/file", content=text)) == (404, "not_found")
