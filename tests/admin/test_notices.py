"""A notice to every room."""

import pytest

from tests.support.guests import error_code, open_party
from tests.support.operating import OPERATED, Operator
from tests.support.process import eventually


def notice_on_arrival(party):
    with party.watch() as socket:
        socket.send({"type": "ping"})
        return socket.next("notice", "pong").get("notice")


def test_every_room_hears_it_and_latecomers_too_until_it_is_taken_down(operator):
    one, two = open_party(operator.server), open_party(operator.server, "loop-race")
    with one.host.connect() as player, two.watch() as spectator:
        operator.notify(text=" Back\nsoon\u202e ", restart_in=300)
        for heard in (
            player.next("notice")["notice"],
            spectator.next("notice")["notice"],
            notice_on_arrival(one),
        ):
            assert heard["text"] == "Back soon"
            assert 240 < heard["restart_in"] <= 300
        assert operator.overview()["notice"]["text"] == "Back soon"
        operator.ask("DELETE", "/notice").raise_for_status()
        assert player.next("notice")["notice"] is None
    assert notice_on_arrival(one) is None


@pytest.mark.parametrize(
    "body", [{}, {"text": " \u200b"}, {"text": "x" * 201}, {"restart_in": -1}, {"text": 1}]
)
def test_a_bad_notice_is_refused(operator, body):
    assert error_code(operator.ask("POST", "/notice", json=body)) == (422, "bad_request")


def test_a_restart_ends_the_notice_of_it_and_no_other(new_server):
    server = new_server(*OPERATED)
    operator, party = Operator(server), open_party(server)
    operator.notify(text="Pizza is here")
    server.restart()
    assert eventually(lambda: notice_on_arrival(party))["text"] == "Pizza is here"
    operator.notify(restart_in=60)
    server.restart()
    eventually(lambda: operator.overview()["names_searchable"])
    assert notice_on_arrival(party) is None
