"""Behind nginx with no sticky sessions, a server dies in the middle of a race."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import open_party


def played_by(who):
    return lambda update: any(event.get("by") == who for event in update["events"])


@pytest.mark.parametrize("ending", ["kill", "stop"])
def test_its_players_carry_on_elsewhere_with_their_bots_and_clock(start_pair, new_nginx, ending):
    doomed, survivor = start_pair()
    proxy = new_nginx(doomed, survivor)
    party = open_party(proxy, "loop-race", players=1, pace=0.2, clock=5, cars_per_player=1)
    for _ in range(3):
        party.host.do("add_bot")
    with party.host.via(doomed).connect() as socket:
        socket.do("start")
        seen = [socket.next("update", where=lambda update: update["view"]["table"]["to_act"])]
        getattr(doomed, ending)()
        with pytest.raises(ConnectionClosed):
            seen.extend(iter(lambda: socket.next("update"), None))

    with party.host.connect() as socket:
        assert socket.first["seat"] == "s1"
        assert socket.first["seq"] >= seen[-1]["seq"]
        socket.next("update", where=played_by("clock"))
        socket.next("update", where=played_by("bot"))
    stored = {record["seq"]: record["events"] for record in party.records}
    assert [stored[update["seq"]] for update in seen] == [update["events"] for update in seen]
    turns = [event["turn"] for event in party.events("turn_taken")]
    assert turns == list(range(len(turns)))
