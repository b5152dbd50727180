"""Asking for the coach's review."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.rooms.reviews import MOST_FOR_A_ROOM
from tests.support.coaching import ask, reviewed, short_race, studies, watched_coach
from tests.support.guests import error_code, start_race
from tests.support.process import eventually

TURNS = ("car_placed", "car_moved", "car_restarted")


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


@pytest.fixture
def coached(new_server, gate):
    return new_server(command=watched_coach(gate))


def turns_in(party):
    return [each["seq"] for each in party.records if any(event["type"] in TURNS for event in each["events"])]


def test_a_race_is_reviewed_once_however_many_ask_and_across_a_restart(coached):
    party = short_race(coached)
    with ThreadPoolExecutor(8) as askers:
        assert {response.status_code for response in askers.map(lambda _: ask(party), range(8))} == {202}
    review = reviewed(party)
    assert [move["seq"] for move in review["moves"]] == turns_in(party)
    assert review["turning_point"] in turns_in(party)
    assert studies(coached) == 1
    coached.restart()
    assert ask(party).json() == review


def test_a_review_that_a_restart_cut_short_is_begun_again(coached, gate):
    party = short_race(coached)
    gate.touch()
    assert ask(party).json() == {"progress": 0}
    eventually(lambda: studies(coached))
    coached.kill()
    gate.unlink()
    coached.start()
    assert reviewed(party)["moves"]


def test_moves_that_were_taken_back_are_left_out(coached):
    party = start_race(coached, "loop-race", rows=12, cars_per_player=1)
    for _ in range(4):
        party.play_turn()
    mover = party.guest(party.table["to_act"])
    taken_back = party.play_turn()["seq"]
    mover.do("ask_takeback")
    next(guest for guest in party.guests if guest != mover).do("answer_takeback", agree=True)
    party.play_race()
    standing = [seq for seq in turns_in(party) if seq != taken_back]
    assert [move["seq"] for move in reviewed(party)["moves"]] == standing


def test_one_room_cannot_fill_the_queue(coached, gate):
    party, races = short_race(coached), range(1, MOST_FOR_A_ROOM + 2)
    for _ in races[1:]:
        party.host.do("start")
        party.play_race()
    other = short_race(coached)
    gate.touch()
    assert [ask(party, race).status_code for race in races] == [202] * len(races)
    ask(other)
    gate.unlink()
    reviewed(other)
    assert studies(coached) == MOST_FOR_A_ROOM + 1


def test_only_a_finished_loop_race_has_a_review(server):
    party = start_race(server, "loop-race")
    assert error_code(ask(party)) == (409, "race_under_way")
    assert [error_code(ask(party, race)) for race in (0, 2)] == [(404, "unknown_race")] * 2
    party.host.do("finish")
    assert error_code(ask(party)) == (409, "no_review")
    assert error_code(ask(start_race(server))) == (409, "no_review")


def study_of(server):
    def idling():
        files = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [int(pid) for file in files for pid in file.read_text().split()]
        return next((pid for pid in children if os.sched_getscheduler(pid) == os.SCHED_IDLE), None)

    return eventually(idling)


@pytest.mark.skipif(not hasattr(os, "SCHED_IDLE"), reason="It is Linux's")
def test_the_work_gives_way_to_all_else_and_its_death_is_reported(new_server):
    server = new_server()
    party = short_race(server, 4)
    ask(party)
    study = study_of(server)
    assert os.getpriority(os.PRIO_PROCESS, study) == 19
    os.kill(study, signal.SIGKILL)
    eventually(lambda: ask(party).status_code != 202)
    assert error_code(ask(party)) == (503, "review_failed")

    ask(short_race(server, 4))
    study = study_of(server)
    server.stop()
    assert not Path(f"/proc/{study}").exists()
