"""One operator's page for several servers."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting.support import succeeds
from tests.support.guests import error_code, start_race
from tests.support.operating import OPERATED, Operator
from tests.support.process import eventually


def test_the_server_with_the_password_answers_for_one_without(new_server, postgres, redis, tmp_path):
    shared = ("--database-url", postgres, "--redis-url", redis.url)
    private, public = (new_server(*shared, *own, start=False).launch() for own in (OPERATED, ()))
    operator = Operator(private.wait_until_ready())
    both, afar = start_race(public.wait_until_ready()), start_race(public, "loop-race")
    afar.join("Faraway")
    with both.host.connect(), both.host.via(private).connect() as near, afar.watch() as far:
        on = {"rooms": 2, "races": 2, "players": 1, "spectators": 1}
        eventually(lambda: operator.overview()["on"] == on)
        assert [server["people"] for server in operator.overview()["servers"]] == [1, 2]
        assert operator.codes(on=True) == sorted([both.code, afar.code])
        assert eventually(lambda: operator.codes(q="faraway")) == operator.codes(q=afar.code) == [afar.code]

        operator.notify(text="Last race")
        assert [each.next("notice")["notice"]["text"] for each in (near, far)] == ["Last race"] * 2

        (file := tmp_path / "download").write_bytes(operator.ask("GET", "/backup").content)
        assert "Faraway" in succeeds("export", afar.code, "--backup", file)

        operator.ask("DELETE", f"/rooms/{afar.code}").raise_for_status()
        with pytest.raises(ConnectionClosed):
            far.next("never")
    assert error_code(afar.get("")) == (410, "room_expired")
    both.play_turn()
    public.stop()
    eventually(lambda: len(operator.overview()["servers"]) == 1)
    assert operator.overview()["storage"]["health"] == "ok"
