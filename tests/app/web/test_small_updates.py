import pytest

from engine.games import GAMES
from tests.support.changes import changed
from tests.support.guests import start_race

ASKING = {"changes": True}


@pytest.mark.parametrize("game", GAMES)
def test_only_a_socket_that_asks_gets_changes_and_they_follow_from_its_own_welcome(server, game):
    party = start_race(server, game)
    # Between visits the room moves on with nobody listening.
    for _ in range(3):
        party.play_turn()
        with party.watch(hello=ASKING) as page, party.watch() as released:
            view = page.first["view"]
            for _ in range(3):
                party.play_turn()
                change, update = page.next("change", "update"), released.next("change", "update")
                assert list(update) == ["type", "seq", "events", "view", "timers"]
                view = changed(view, change.pop("changes"))
                assert change | {"type": "update", "view": view} == update
