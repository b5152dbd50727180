"""The host's say over who is in the room, and over what the crowd may do."""

import pytest

from app.rooms.codes import new_token
from tests.support.fans import answer, as_fan, ask_to_join_stands, join_stands
from tests.support.guests import error_code, open_party
from tests.support.process import eventually

REMOVED = (403, "removed")
SHORT = {"quarter-mile": {"board": [1] * 11}, "loop-race": {"rows": 12, "cars_per_player": 1}}


def people(party, guest=None):
    headers = {"Authorization": f"Bearer {(guest or party.host).token}"}
    return party.server.http.get(f"/api/rooms/{party.code}/people", headers=headers)


def listed(party):
    return {person["name"]: person for person in answer(people(party))["people"]}


def pick(party, secret, name, **more):
    body = {"fan": secret, "name": name, "race": party.view["race"], "pick": "7", **more}
    return party.server.http.post(f"/api/rooms/{party.code}/picks", json=body)


def race(party):
    party.host.do("start")
    party.play_race()


def tipsters(party):
    return sorted(row["name"] for row in answer(party.get("/picks"))["leaderboard"])


def test_the_host_alone_gets_everyone_once(server):
    party = open_party(server, players=4, queue=True, max_players=2)
    party.guests[3].do("leave")
    join_stands(party, "Fay")
    pick(party, new_token(), "Tip")
    pick(party, join_stands(party, "Both").token, "Both")
    roles = [(person["name"], person["role"]) for person in answer(people(party))["people"]]
    assert sorted(roles) == [
        *(("Ann", "driver"), ("Bo", "driver"), ("Both", "fan"), ("Cy", "queue")),
        *(("Di", "past"), ("Fay", "fan"), ("Tip", "tipster")),
    ]
    assert error_code(people(party, party.guests[1])) == (403, "not_host")


@pytest.mark.parametrize("game", SHORT)
@pytest.mark.parametrize("long_gone", [False, True])
def test_a_removed_drivers_name_is_left_in_the_raw_log_alone(server, game, long_gone):
    party = open_party(server, game, players=1, races=1, rotate=True, **SHORT[game])
    rude = party.join("Rudeword")
    rude.do("chat", text="hello")
    race(party)
    if long_gone:
        rude.do("leave")
        party.host.do("new_game", game=game)
    party.host.do("kick", seat=listed(party)["Rudeword"]["seat"], forget=True)
    for route in ("", "/chat", "/races", "/races/1/frames", "/picks", "/stands"):
        assert "Rudeword" not in str(answer(party.get(route))), route
    assert list(listed(party)) == ["Ann"]
    assert "Rudeword" in party.get("/download").text


def test_a_tipster_is_renamed_for_good_and_then_removed(server):
    party, secret = open_party(server, **SHORT["quarter-mile"]), new_token()
    answer(pick(party, secret, "Rudeword"))
    answer(pick(party, new_token(), "Polite"))
    race(party)
    rude = listed(party)["Rudeword"]["fan"]
    assert error_code(party.guests[1].attempt("rename", fan=rude, name="Mine")) == (403, "not_host")
    party.host.do("rename", fan=rude, name="Table 4")
    answer(pick(party, secret, "Rudeword again"))
    assert tipsters(party) == ["Polite", "Table 4"]
    party.host.do("remove_fan", fan=rude)
    assert (tipsters(party), "Table 4" in listed(party)) == (["Polite"], False)
    assert error_code(pick(party, secret, "Rudeword")) == REMOVED
    assert error_code(party.host.attempt("remove_fan", fan=rude)) == (409, "unknown_fan")


def test_a_fan_who_picks_goes_from_the_tipsters_too(server):
    party = open_party(server, **SHORT["quarter-mile"])
    fan = join_stands(party, "Rudeword")
    answer(pick(party, fan.token, "Rudeword"))
    race(party)
    party.host.do("rename", fan=fan.id, name="Fay")
    assert tipsters(party) == ["Fay"]
    party.host.do("remove_fan", fan=fan.id)
    assert tipsters(party) == []


@pytest.mark.parametrize("was", ["driver", "fan", "tipster"])
def test_a_removed_browser_gets_back_in_only_by_the_door(server, was):
    party, old = open_party(server, preset="race_night"), new_token()
    if was == "driver":
        party.host.do("kick", seat=party.join("Rude", token=old).seat)
    else:
        pick(party, old, "Rude") if was == "tipster" else join_stands(party, "Rude", token=old)
        party.host.do("remove_fan", fan=listed(party)["Rude"]["fan"])
    new = new_token()
    assert error_code(party.ask_to_join("Back", token=new, former=[old])) == REMOVED
    assert error_code(ask_to_join_stands(party, "Back", token=new, former=[old])) == REMOVED
    assert error_code(pick(party, new, "Back", former=[old])) == REMOVED
    party.host.do("configure", options={"door": "ask"})
    assert error_code(party.ask_to_join("Back", token=new, former=[old])) == (403, "at_door")
    party.host.post("fans/door", {"fans": [join_stands(party, "Back", token=new).id], "agree": True})
    assert as_fan(party.join("Back", token=new, former=[old])).account["name"] == "Back"


def test_a_friend_who_was_kicked_can_join_again(server):
    party = open_party(server)
    party.host.do("kick", seat="s2")
    assert party.ask_to_join("Bo", former=[party.guests[1].token]).status_code == 201


def test_picks_wait_at_the_door_unless_they_come_from_the_queue(server):
    party = open_party(server, players=3, queue=True, max_players=2)
    party.host.do("configure", options={"door": "ask"})
    assert error_code(pick(party, new_token(), "Tip")) == (403, "at_door")
    answer(party.guests[2].post("picks", {"fan": new_token(), "name": "Cy", "race": 1, "pick": "7"}))


def test_the_server_holds_picks_and_reactions_off(server):
    party = open_party(server, picks=False, reactions=False)
    assert error_code(pick(party, new_token(), "Tip")) == (409, "picks_closed")
    with party.watch() as fan:
        fan.send({"type": "react", "reaction": "boo"})
        fan.send({"type": "ping"})
        fan.next("pong")
        party.host.do("configure", options={"reactions": True})
        fan.send({"type": "react", "reaction": "cheer"})
        assert fan.next("reactions")["counts"] == {"cheer": 1}


@pytest.mark.slow
def test_seats_change_by_who_is_connected_and_the_next_race_starts_by_itself(server):
    party = open_party(server, players=4, rotate=True, max_players=2, next_race=5, **SHORT["quarter-mile"])
    with party.guests[3].connect() as socket:
        race(party)
        socket.next("update", where=lambda update: [t["kind"] for t in update["timers"]] == ["next_race"])
        eventually(lambda: party.view["racing"])
        seats = {seat["name"]: seat["stand_in"] for seat in party.view["seats"]}
    assert (len(seats), seats["Di"], sum(seats.values())) == (2, False, 1)
