"""A game that the product has never heard of, added by one line and played through a real server."""

import subprocess

import pytest

from tests.support.altered import WITH_A_THIRD_GAME
from tests.support.contract import validator
from tests.support.guests import error_code, open_party, start_race
from tests.support.process import ROOT, Server, eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    own = Server(tmp_path_factory.mktemp("third"), command=WITH_A_THIRD_GAME).start()
    yield own
    own.stop()
    assert "Traceback" not in own.output, own.output


def test_roll_means_whichever_game_is_on_the_table(server, tmp_path):
    party = start_race(server, "hill-climb", top=50)
    with party.host.connect() as socket:
        assert socket.do("roll", turn=party.table["turn"], boost=50)["type"] == "ack"
    (climb,) = party.events("rolled")
    assert party.table["heights"] == {"s1": climb["metres"], "s2": 0}
    assert party.events("race_ended")[0]["winners"] == ["s1"]

    party.host.do("rename", name="Anna")
    party.host.do("new_game", game="quarter-mile", options={"trade_time": 0})
    party.host.do("start")
    party.play_turn()
    assert len(party.events("rolled")[1]["dice"]) == 2

    # Each of these reads both games' `rolled` back from one log.
    before = party.state
    server.restart()
    assert party.state == before
    assert party.get("/races/1/frames").json()["frames"][-1]["events"][0] == climb
    (log := tmp_path / "log.json").write_bytes(party.get("/download").content)
    verified = subprocess.run([*WITH_A_THIRD_GAME, "verify", log], cwd=ROOT, capture_output=True, text=True)
    assert (verified.returncode, verified.stderr) == (0, "")


def test_each_roll_is_read_by_its_own_fields(server):
    hill, mile = start_race(server, "hill-climb"), start_race(server, "quarter-mile")
    assert error_code(hill.host.attempt("roll", turn=hill.table["turn"], boost="x")) == (422, "bad_command")
    mile.guest(mile.table["to_act"]).do("roll", turn=mile.table["turn"], boost="x")
    assert hill.host.attempt("ready").json()["error"] == {
        "code": "unknown_command",
        "message": "There is no “ready” in Hill Climb.",
        "key": "refused-unknown-command",
        "params": {},
    }


def test_it_gets_the_rooms_bots_and_auto_roll(server):
    party = open_party(server, "hill-climb", players=1, pace=0)
    for command in ("add_bot", "auto_roll", "start"):
        party.host.do(command)
    eventually(lambda: party.events("race_ended"))
    assert {event["climber"] for event in party.events("rolled")} == {"s1", "s2"}


def test_the_api_describes_it_and_keeps_the_other_games_names(server):
    schemas = server.http.get("/openapi.json").json()["components"]["schemas"]
    assert "dice" in schemas["Roll"]["properties"]
    assert "boost" in schemas["HillClimbRoll"]["properties"]
    party = start_race(server, "hill-climb")
    answer = party.host.do("roll", turn=party.table["turn"])
    validator("Update", schemas).validate(answer)
    validator("Command", schemas).validate({"id": "1", "do": "roll", "turn": 0})
