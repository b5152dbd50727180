"""A seat is asked for on one server and answered for on another."""

from tests.support.asking import Asker, standing
from tests.support.guests import error_code, open_party
from tests.support.process import eventually


def test_an_ask_crosses_servers_and_so_does_its_undoing(start_pair):
    a, b = start_pair()
    party = open_party(a)
    ann, bo = party.guests
    with ann.connect() as host, Asker(party.via(b), "s2") as stranger, Asker(party.via(b), "s2") as asker:
        host.next("asks", where=lambda message: len(message["asks"]) == 2)
        stranger.answered_by(ann, agree=False)
        asker.answered_by(ann)
        assert (stranger.outcome(), asker.outcome()) == ("turned_down", "granted")
        host.next("asks", where=lambda message: not message["asks"])
    asker.guest.do("chat", text="Back")
    bo.post("seat/handover", {"undo": True})
    assert standing(asker.guest)["state"] == "revoked"
    assert error_code(asker.guest.attempt("leave")) == (401, "bad_token")
    assert [line["name"] for line in party.via(b).get("/chat").json()["lines"]] == ["Bo"]


def test_a_fans_corrected_name_reaches_the_other_server(start_pair):
    a, b = start_pair()
    party = open_party(a, "loop-race", players=3, rows=12, cars_per_player=1)
    picks = f"/api/rooms/{party.code}/picks"
    for fan, pick in (("x", "s1"), ("y", "s3")):
        a.http.post(picks, json={"fan": fan * 32, "name": "Zed", "race": 1, "pick": pick})
    party.guests[2].do("leave")
    party.host.do("start")
    party.play_race()

    def names():
        return [tipster["name"] for tipster in b.http.get(picks).json()["leaderboard"]]

    assert names() == ["Zed"]
    a.http.post(f"{picks}/name", json={"fan": "x" * 32, "name": "Abe"})
    eventually(lambda: names() == ["Abe"])
