"""Who is a fan: signing up, driving, the door, and the host's say."""

import uuid

from engine.room.seating import MAX_QUEUE
from tests.support.fans import (
    answer,
    as_fan,
    ask_to_join_stands,
    join_stands,
    night,
    open_betting,
    purses,
    run_race,
    stands,
)
from tests.support.guests import Guest, Socket, error_code
from tests.support.process import eventually


def test_a_token_gives_one_fan_and_a_name_is_nobody_elses(server):
    party, token = night(server), uuid.uuid4().hex
    assert join_stands(party, "ann", token=token) == join_stands(party, "Other", token=token)
    join_stands(party, "Ann")
    party.host.do("add_bot")
    assert list(purses(party)) == ["Ann", "Bo", "ann 2", "Ann 3"]
    assert error_code(ask_to_join_stands(party, " ")) == (422, "bad_name")
    with Socket(server, party.code, {"token": token}) as socket:
        assert socket.first["type"] == "welcome"
    stranger = join_stands(night(server), "Cy")
    stranger.code = party.code
    assert error_code(stranger.attempt({})) == (401, "bad_token")


def test_one_purse_in_the_stands_in_a_seat_and_back(server):
    party = night(server)
    fan = join_stands(party, "Cy")
    open_betting(party)
    fan.bet({"7": 40})
    assert fan.drive() == fan.drive() == {"seat": "s3", "in_line": None}
    driver = Guest(server, party.code, "s3", fan.token)
    driver.do("rename", name="Cyril")
    run_race(party, 8)
    open_betting(party)
    driver.do("leave")
    assert fan.bet({"7": 10})["purse"] == 50
    assert fan.drive()["seat"] == "s3"
    assert purses(party) == {"Cyril": 50, "Ann": 100, "Bo": 100}


def test_a_fan_waits_in_line_for_a_full_queue(server):
    party = night(server, max_players=2)
    first, second, third = (join_stands(party, name) for name in "ABC")
    assert error_code(first.send("POST", "fans/drive", {})) == (409, "room_full")
    party.host.do("configure", options={"queue": True})
    queued = [party.join(f"Q{n}") for n in range(MAX_QUEUE)]
    assert [fan.drive()["in_line"] for fan in (first, second, third, first)] == [1, 2, 3, 1]
    second.drive(on=False)
    queued[0].do("leave")
    eventually(lambda: party.view["queue"][-1]["name"] == "A")
    eventually(lambda: third.account["in_line"] == 1)
    with Socket(server, party.code, {"token": first.token}) as socket:
        assert socket.first["seat"] == first.account["seat"]


def test_a_removed_slip_is_struck_out_only_while_betting_is_open(server):
    party = night(server, players=3)
    early, late, driver = join_stands(party, "Early"), join_stands(party, "Late"), as_fan(party.guests[2])
    open_betting(party)
    for fan in (early, late, driver):
        fan.bet({"8": 30})
    as_fan(party.host).bet({"7": 10})
    assert error_code(party.guests[1].attempt("remove_fan", fan=early.id)) == (403, "not_host")
    for fan in (early, driver):
        party.host.do("remove_fan", fan=fan.id)
    assert party.events("left") == [{"type": "left", "seat": "s3", "kicked": True}]
    party.host.do("close_bets")
    for _ in range(2):
        party.host.do("remove_fan", fan=late.id, id="twice")
    run_race(party, 7)
    assert (purses(party), stands(party)["removed_net"]) == ({"Ann": 130, "Bo": 100}, -30)
    assert error_code(party.host.attempt("remove_fan", fan=late.id)) == (409, "unknown_fan")
    assert early.account["state"] == "removed"
    for refused in (
        driver.attempt({}),
        ask_to_join_stands(party, "Back", token=early.token),
        party.ask_to_join("Back", token=early.token),
    ):
        assert error_code(refused) == (403, "removed")


def test_the_host_renames_a_fan_or_the_seat_that_they_have(server):
    party = night(server)
    fan, driver = join_stands(party, "Rude"), as_fan(party.guests[1])
    open_betting(party)
    assert error_code(party.guests[1].attempt("rename", fan=fan.id, name="X")) == (403, "not_host")
    party.host.do("rename", fan=fan.id, name="Ruder")
    party.host.do("rename", fan=fan.id, name="Ann")
    assert party.host.do("rename", fan=driver.id, name="Bob")["view"]["seats"][1]["name"] == "Bob"
    assert list(purses(party)) == ["Ann", "Bob", "Ann 2"]
    assert "Rude" not in party.get("/races/1/frames").text


def test_the_door_keeps_newcomers_waiting_for_the_host(server):
    party, token = night(server), uuid.uuid4().hex
    party.host.do("configure", options={"door": "ask"})
    host, guest = map(as_fan, party.guests)
    welcome, unwelcome = join_stands(party, "Cy"), join_stands(party, "Di")
    assert error_code(party.ask_to_join("Ed", token=token)) == (403, "at_door")
    assert error_code(welcome.attempt({})) == (403, "at_door")
    assert error_code(guest.send("GET", "fans/door")) == (403, "not_host")
    assert [fan["name"] for fan in answer(host.send("GET", "fans/door"))["fans"]] == ["Cy", "Di", "Ed"]
    host.send("POST", "fans/door", {"fans": [welcome.id], "agree": True})
    host.send("POST", "fans/door", {"fans": [welcome.id, unwelcome.id], "agree": False})
    assert list(purses(party)) == ["Ann", "Bo", "Cy"]
    party.host.do("configure", options={"door": "open"})
    party.join("Ed", token=token)
    assert list(purses(party)) == ["Ann", "Bo", "Cy", "Ed"]


def test_a_crowd_on_one_address_meets_no_rate_and_watchers_keep_no_fan_out(new_server):
    flags = ("--rate-limits", "--max-spectators", 1, "--join-rate", "1/hour", "--bet-rate", "2/hour")
    party = night(new_server(*flags))
    crowd = [join_stands(party, "Fan") for _ in range(201)]
    assert len(stands(party)["fans"]) == 203
    open_betting(party)
    assert [crowd[0].attempt({"7": 1}).status_code for _ in range(3)] == [200, 200, 429]
    crowd[1].bet({"7": 1})
    with party.watch(), party.watch() as turned_away, crowd[2].listen() as fan:
        assert (turned_away.first["type"], fan.first["type"]) == ("refused", "welcome")
