"""Advice is asked for by a route, and changes nothing."""

import pytest

from tests.support.guests import error_code, open_party, start_race


def ask(party, **body):
    return party.server.http.post(f"/api/rooms/{party.code}/advice", json={"seat": "s1"} | body)


def test_a_suggested_deal_can_be_weighed_and_then_sent_as_it_is(server):
    party = start_race(server, players=4)
    seq = party.state["seq"]
    deal = ask(party).json()["advice"]["deals"][0]
    terms = {part: deal[part] for part in ("to", "give", "take")}
    weighed = ask(party, what_if={"do": "offer", **terms}).json()
    assert (weighed["seq"], weighed["advice"]["what_if"]) == (seq, deal["effects"])
    assert party.table["offers"] == []
    party.host.do("offer", **terms)
    assert list(ask(party, seat=deal["to"]).json()["advice"]["offers"].values()) == [deal["effects"]]


def test_there_is_none_outside_a_race_with_odds(server):
    for party in (
        open_party(server),
        start_race(server, "loop-race"),
        start_race(server, odds=False),
        start_race(server, dealer=True),
    ):
        assert ask(party).json()["advice"] is None


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"seat": "s9"}, (409, "not_in_race")),
        ({"what_if": {"do": "offer", "to": "s2", "give": {"cards": ["AS"]}}}, (422, "bad_offer")),
        ({"what_if": {"do": "offer", "to": 2}}, (422, "bad_command")),
    ],
)
def test_a_senseless_question_is_refused(server, body, refusal):
    assert error_code(ask(start_race(server), **body)) == refusal
