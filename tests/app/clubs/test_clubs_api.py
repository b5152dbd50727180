import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.asking import Asker, standing
from tests.support.clubs import open_club, play_evening, results
from tests.support.guests import Guest, error_code, open_party


def claim(party, secret):
    response = party.server.http.post(f"/api/rooms/{party.code}/claims", json={"pass": secret})
    return Guest(party.server, party.code, **response.json()) if response.is_success else error_code(response)


def delete(guest):
    return guest.server.http.delete(
        f"/api/rooms/{guest.code}", headers={"Authorization": f"Bearer {guest.token}"}
    )


def test_a_new_room_has_empty_results_and_wrong_questions_are_refused(server):
    party = open_party(server)
    assert results(party).items() >= {"club": None, "season": 1, "evenings": [], "table": []}.items()
    assert party.get("/results/s2").json()["row"] is None
    assert error_code(party.get("/results", season=2)) == (404, "unknown_season")
    assert error_code(party.get("/results/s9")) == (404, "unknown_member")
    for name in (" ", "x" * 41):
        assert error_code(party.host.attempt("name_club", name=name)) == (422, "bad_name")
    assert (
        error_code(party.host.post("seat/link", None))
        == error_code(delete(party.host))
        == (409, "not_a_club")
    )


@pytest.mark.slow
def test_a_locked_screen_benches_nobody(server):
    party = open_club(server)
    play_evening(party)
    party.host.do("new_game", game="quarter-mile")
    assert party.view["club"]["missing"] == ["s3", "s2"]
    party.guests[1].connect().close()
    seq = party.state["seq"]
    party.guests[1].connect().close()
    assert party.state["seq"] == seq
    view = party.host.do("start")["view"]
    assert ([seat["id"] for seat in view["seats"]], view["club"]["missing"]) == (["s1", "s2"], ["s3"])


@pytest.mark.slow
def test_a_benched_member_is_approved_on_a_new_phone(server):
    party = open_club(server)
    party.host.do("sit_out", seat="s3")
    with party.host.connect(), Asker(party, "s3") as asker:
        asker.answered_by(party.host)
        assert asker.outcome() == "granted"
    assert asker.guest.do("sit_out", on=False)["view"]["club"]["bench"] == []


def test_a_private_link_lasts_until_it_is_replaced_or_revoked(server):
    party = open_club(server)
    bo = party.guests[1]
    first = bo.post("seat/link", None).json()["pass"]
    phones = [claim(party, first), claim(party, first)]
    assert [phone.seat for phone in phones] == party.view["club"]["linked"] * 2 == ["s2", "s2"]
    second = bo.post("seat/link", None).json()["pass"]
    assert claim(party, first) == (403, "bad_pass")
    assert error_code(party.guests[2].attempt("revoke_link", seat="s2")) == (403, "not_host")
    bo.do("revoke_link", devices=True)
    assert claim(party, second) == (403, "bad_pass")
    assert [standing(each)["state"] for each in (bo, *phones)] == ["seated", "revoked", "revoked"]


@pytest.mark.slow
def test_a_merged_phone_goes_on_as_the_member(server):
    party = open_club(server)
    play_evening(party)
    twin = party.guests[2]
    with twin.connect() as socket:
        party.host.do("merge_members", seat="s3", into="s2")
        with pytest.raises(ConnectionClosed, match="1013"):
            socket.next("nothing")
    with twin.connect() as socket:
        assert socket.first["seat"] == "s2"
    assert sorted(row["member"] for row in results(party)["table"]) == ["s1", "s2"]
    assert party.get("/results/s3").json()["member"] == "s2"


def test_only_the_owner_deletes_a_club(server):
    party = open_club(server)
    party.host.do("make_host", seat="s2")
    assert error_code(delete(party.guests[1])) == (403, "not_owner")
    assert delete(party.host).status_code == 204
    assert error_code(party.get("/results")) == (410, "room_expired")
