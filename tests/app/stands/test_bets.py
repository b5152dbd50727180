"""Betting through the API, from the slip to the payout."""

import time

import pytest

from app.store.opening import existing_database
from app.store.stands import has_stands
from tests.hosting.support import database_of
from tests.support.changes import changed
from tests.support.fans import as_fan, join_stands, night, open_betting, purses, run_race, stands
from tests.support.guests import Socket, error_code, open_party
from tests.support.process import eventually, speedway


def worked_example(server):
    party = night(server)
    a, b, c = (join_stands(party, name) for name in "ABC")
    open_betting(party)
    seq = party.state["seq"]
    assert a.bet({"7": 30}) == {"stakes": {"7": 30}, "purse": 70}
    b.bet({"7": 10, "4": 20})
    c.bet({"9": 45})
    assert party.state["seq"] == seq
    return party, a, b, c


def test_the_worked_example_and_its_undoing(server):
    party, a, *_ = worked_example(server)
    page = stands(party)
    assert (page["race"], page["open"]) == (1, True)
    assert {r["id"]: (r["staked"], r["pays"]) for r in page["runners"] if r["staked"]} == {
        "4": (20, 5.25),
        "7": (40, 2.62),
        "9": (45, 2.33),
    }
    run_race(party, 7)
    page = stands(party)
    assert [(fan["name"], fan["purse"], fan["place"]) for fan in page["fans"]] == [
        *[("A", 148, 1), ("B", 96, 2), ("C", 55, 3), ("Ann", 100, None), ("Bo", 100, None)]
    ]
    assert (page["race"], page["carried"], page["runners"]) == (2, 1, [])
    assert a.bet({"7": 30}, race=1)["purse"] == 148

    party.host.do("undo_roll", turn=party.table["turn"])
    assert (purses(party)["A"], stands(party)["carried"]) == (70, 0)
    run_race(party, 9)
    assert purses(party)["C"] == 160

    party.host.do("new_game", game="loop-race")
    assert set(purses(party).values()) == {100}


@pytest.mark.parametrize(
    ("slip", "refusal"),
    [
        ({"stakes": {"7": 60, "8": 41}}, (409, "too_much")),
        ({"stakes": {"7": 10**30}}, (409, "too_much")),
        *(({"stakes": {"7": stake}}, (422, "bad_bet")) for stake in (1.5, -1, "5", True, None, [])),
        ({"stakes": {"2": 5}}, (422, "bad_bet")),
        ({"stakes": {"7": 5}, "race": 2}, (409, "bets_closed")),
        ({"stakes": [5]}, (422, "bad_request")),
    ],
)
def test_a_bad_slip_changes_nothing(one_bet, slip, refusal):
    party, fan = one_bet
    before = stands(party)
    assert error_code(fan.attempt(**slip)) == refusal
    assert stands(party) == before


@pytest.fixture(scope="module")
def one_bet(server):
    return worked_example(server)[:2]


def test_slips_can_be_resent_in_any_order_but_not_changed_late(server):
    party = night(server)
    fan = join_stands(party, "A")
    assert error_code(fan.attempt({"7": 1})) == (409, "bets_closed")
    open_betting(party)
    fan.bet({"7": 100}, n=1)
    standing = fan.bet({"8": 100, "7": 0}, n=3)
    assert fan.bet({"9": 5}, n=2) == standing == {"stakes": {"8": 100}, "purse": 0}
    party.host.do("close_bets")
    assert fan.bet({"8": 100}, n=3) == fan.bet({"8": 100}) == standing
    assert error_code(fan.attempt({"8": 99}, n=4)) == (409, "bets_closed")

    run_race(party, 7)
    open_betting(party)
    assert {"purse": 10, "lent": 10, "net": -100, "n": None}.items() <= fan.account.items()
    fan.bet({"7": 10})
    party.host.do("finish")
    assert (purses(party)["A"], stands(party)["carried"]) == (10, 100)


def test_a_socket_hears_the_tote_and_its_own_account(server):
    party, a, *_ = worked_example(server)
    with a.listen() as socket, party.watch() as quiet:
        assert socket.next("account")["fan"]["stakes"] == {"7": 30}
        assert socket.next("tote")["pool"] == 105
        for stake in range(11, 31):
            a.bet({"7": stake}, race=1)
        run_race(party, 7)
        heard = [socket.receive()]
        while not heard[-1].get("payout"):
            heard.append(socket.receive())
        totes = [message for message in heard if message["type"] == "tote"]
        account = [message["fan"] for message in heard if message["type"] == "account"][-1]
        assert len(totes) < 20
        assert (account["won"], account["place"]) == (78, 1)
        assert {"winner": "7", "pool": 105, "staked": 40, "carried": 1}.items() <= heard[-1]["payout"].items()
        assert [(fan["name"], fan["won"]) for fan in heard[-1]["payout"]["best"]] == [("A", 78), ("B", 26)]
        quiet.send({"type": "ping"})
        assert quiet.next("tote", "account", "pong")["type"] == "pong"


def test_changes_add_up_to_the_whole_tote(server):
    party, a, *_ = worked_example(server)
    with party.watch() as small:
        small.send({"type": "stands", "changes": True})
        tote = small.next("tote")
        a.bet({"8": 9})
        join_stands(party, "D")
        run_race(party, 8)
        while not tote["payout"]:
            tote = changed(tote, small.next("tote", "tote_change")["changes"])
        with a.listen() as whole:
            assert tote == whole.next("tote")


def test_the_stands_keep_to_the_views_race_with_no_betting_too(server):
    party = open_party(server)
    party.host.do("start")
    assert stands(party)["race"] == 1
    party.host.do("finish")
    assert stands(party)["race"] == 2


def test_a_room_that_asks_for_no_stands_stores_none(server):
    party = open_party(server, players=3)
    party.host.do("kick", seat="s3")
    party.join("Di")
    with Socket(server, party.code, {"token": "x" * 32}) as stranger:
        assert stranger.first["error"]["code"] == "bad_token"
    with existing_database(database_of(server)) as database, database.connect() as connection:
        assert not has_stands(connection, party.code)


def test_loop_race_pays_those_who_backed_the_first_car_home(server):
    party = open_party(server, "loop-race", bet_time=600, laps=1)
    open_betting(party)
    for guest in party.guests:
        as_fan(guest).bet({guest.seat: 10})
    party.host.do("close_bets")
    party.play_race()
    best = stands(party)["fans"][0]
    assert (best["seat"], best["net"]) == (party.events("car_finished")[0]["seat"], 10)


@pytest.mark.slow
def test_a_pause_holds_the_time_and_then_it_runs_out(server):
    party = night(server, bet_time=5)
    open_betting(party)
    with party.watch():
        eventually(lambda: party.seconds_left < 4)
        party.host.do("pause")
        time.sleep(0.2)
        party.host.do("pause", paused=False)
        assert party.seconds_left < 4
        eventually(lambda: not stands(party)["open"])


def test_bets_outlive_a_kill_and_travel_with_an_export(new_server, tmp_path):
    here, there = new_server(), new_server(start=False)
    party, a, *_ = worked_example(here)
    before = stands(party)
    here.restart()
    assert stands(party) == before
    assert party.seconds_left > 590
    file = tmp_path / "room.json"
    assert speedway("export", party.code, file, "--data-dir", here.data_dir).returncode == 0
    assert speedway("import", file, "--data-dir", there.data_dir).returncode == 0
    moved = party.via(there.start())
    assert stands(moved) == before
    run_race(moved, 7)
    assert a.via(there).account["purse"] == 148
