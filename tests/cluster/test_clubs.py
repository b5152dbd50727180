"""One club on two servers."""

from tests.support.clubs import open_club, play_evening, results
from tests.support.guests import error_code
from tests.support.process import eventually


def test_a_club_is_played_read_and_deleted_across_servers(start_pair):
    a, b = start_pair()
    here = open_club(a)
    there = here.via(b)
    play_evening(here)
    play_evening(there, "loop-race")
    assert results(here) == results(there)
    assert [row["evenings"] for row in results(here)["table"]] == [2, 2, 2]
    here.host.do("new_game", game="quarter-mile")
    there.guests[2].connect().close()
    assert here.host.do("start")["view"]["club"]["missing"] == ["s2"]
    b.restart()
    assert (there.state, results(there)) == (here.state, results(here))
    a.http.delete(f"/api/rooms/{here.code}", headers={"Authorization": f"Bearer {here.host.token}"})
    eventually(lambda: there.get("").is_error)
    assert error_code(there.get("/results")) == (410, "room_expired")
