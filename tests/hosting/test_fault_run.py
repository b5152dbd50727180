"""The short forms of `python -m bench.faults storm` and `mishaps`."""

import json

import pytest

from app.store.records import Record
from bench.faults.audit import audit
from bench.faults.mishaps import run_mishaps
from bench.faults.players import Table
from bench.faults.punters import Punter, audit_bets
from bench.faults.storm import run_storm
from tests.support.fans import join_stands, night, open_betting, run_race, stands
from tests.support.guests import open_party

pytestmark = pytest.mark.posix


@pytest.mark.parametrize("cluster", [False, True], ids=["sqlite", "cluster"])
def test_faults_lose_and_double_nothing(cluster):
    storm = run_storm(cluster, rooms=8, kills=2, readers=2, pace=0.1)
    assert storm.faults == []
    assert storm.moves >= 8 * 6
    assert storm.slips > 0


@pytest.mark.parametrize("cluster", [False, True], ids=["sqlite", "cluster"])
def test_one_guest_or_one_fault_stops_no_other_room(cluster):
    storm = run_mishaps(cluster, rooms=4, pace=0.2)
    assert storm.faults == []
    assert storm.moves >= 4 * 7


def test_the_audit_finds_what_it_looks_for(server):
    told = [{"type": "rolled", "dice": [3, 4]}]
    table = Table(open_party(server), acknowledged={"a": 1, "b": 2, "c": 4}, heard={1: told, 2: []})
    records = [Record("", seq, 0, "s1", sent, None, json.dumps(told)) for seq, sent in enumerate("abb", 1)]
    assert [fault.partition(":")[0] for fault in audit(table, records)] == [
        "the move acknowledged as record 4 is lost",
        "a move is stored 2 times",
        "record 2 is not stored as it was told",
        "it does not load with its 3 records",
    ]


def test_the_audit_finds_a_slip_that_was_lost(server):
    party = night(server)
    punter = Punter(Table(party), join_stands(party, "Cy"), [], 0)
    open_betting(party)
    punter.slips[1] = punter.fan.bet({"8": 5})["stakes"]
    run_race(party, 7)
    records = [
        Record("", each["seq"], 0, "", None, None, json.dumps(each["events"])) for each in party.records
    ]
    assert list(audit_bets([punter], records, stands(party))) == []
    punter.slips[1] = {"8": 6}
    assert len(list(audit_bets([punter], records, stands(party)))) == 2
