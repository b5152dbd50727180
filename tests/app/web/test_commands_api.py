"""Commands over HTTP: each lands once, or is refused and changes nothing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.guests import error_code, open_party, start_race


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_a_whole_evening(server, game):
    party = start_race(server, game, 3)
    party.play_race()
    assert party.table["stage"] == "result"
    assert party.host.do("finish")["view"]["phase"] == "finished"
    assert [record["seq"] for record in party.records] == list(range(1, party.state["seq"] + 1))
    assert not any(guest.token in party.get("/download").text + party.get("").text for guest in party.guests)


@pytest.fixture(scope="module")
def party(server):
    party = open_party(server)
    party.host.do("start", starter="s1")
    return party


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"id": "a", "do": "roll", "turn": 0}, (409, "not_your_turn")),
        ({"id": "a", "do": "roll", "turn": 5}, (409, "stale_turn")),
        ({"id": "a", "do": "roll", "turn": 5, "dice": "both"}, (409, "stale_turn")),
        ({"id": "a", "do": "roll", "turn": False}, (422, "bad_command")),
        ({"id": "a", "do": "roll"}, (422, "bad_command")),
        ({"id": "a", "do": "finish"}, (403, "not_host")),
        ({"id": "a", "do": "move", "turn": 0, "path": "F"}, (422, "unknown_command")),
        ({"id": "a", "do": "replace_host"}, (422, "unknown_command")),
        ({"id": "a", "do": ["chat"]}, (422, "bad_command")),
        ({"id": "a", "do": "chat", "text": "x" * 501}, (422, "bad_text")),
        ({"id": "é", "do": "chat", "text": "hi"}, (422, "bad_command")),
        ({"id": "a" * 65, "do": "chat", "text": "hi"}, (422, "bad_command")),
        ({"do": "chat", "text": "hi"}, (422, "bad_command")),
        ([], (422, "bad_command")),
    ],
)
def test_a_refusal_changes_nothing(party, body, refusal):
    before = party.state
    assert error_code(party.guests[1].post("commands", body)) == refusal
    assert party.state == before


def test_the_token_is_checked_first(party):
    response = party.server.http.post(f"/api/rooms/{party.code}/commands", json={"do": "nonsense"})
    assert error_code(response) == (401, "bad_token")


def test_a_repeated_id_gets_its_first_answer(server):
    party = open_party(server)
    party.host.do("start", starter="s1")
    first = party.host.do("roll", id="once", turn=0)
    party.guests[1].do("chat", id="once", text="ids are each seat's own")
    again = party.host.do("roll", id="once", turn=0)
    assert (again["seq"], again["events"]) == (first["seq"], first["events"])
    assert party.state["seq"] == first["seq"] + 1


def test_a_double_click_by_a_player_due_to_roll_again_is_one_roll(server):
    party = open_party(server)
    party.host.do("start", starter="s1")
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: party.host.attempt("roll", turn=0), range(6)))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert (len(party.events("rolled")), party.table["to_act"]) == (1, "s1")


def test_an_accept_that_crosses_a_replaced_offer_moves_nothing(server):
    party = start_race(server, trade_time=60)
    hands = party.table["hands"]

    def offer(card):
        made = party.host.do("offer", to="s2", give={"cards": [card]}, take={"cards": hands["s2"][:1]})
        return made["view"]["table"]["offers"][-1]["id"]

    first = offer(hands["s1"][0])
    party.host.do("decline", offer=first)
    offer(hands["s1"][1])
    assert party.guests[1].attempt("accept", offer=first).status_code == 409
    assert party.table["hands"] == hands


def test_a_full_log_refuses_chat_and_new_races_but_never_moves(new_server):
    party = start_race(new_server("--max-records", 5))
    party.play_race()
    assert error_code(party.host.attempt("chat", text="hi")) == (409, "log_full")
    assert error_code(party.host.attempt("start")) == (409, "log_full")
    assert party.host.do("finish")["view"]["phase"] == "finished"
