"""Two servers are asked for one review."""

from tests.support.coaching import ask, reviewed, short_race, studies, watched_coach
from tests.support.process import eventually


def test_one_server_works_a_review_out_and_both_give_it(start_pair, tmp_path):
    gate = tmp_path / "gate"
    a, b = start_pair(command=watched_coach(gate))
    party = short_race(a)
    gate.touch()
    assert [ask(party.via(server)).status_code for server in (a, b)] == [202, 202]
    eventually(lambda: studies(a, b))
    assert [ask(party.via(server)).status_code for server in (a, b)] == [202, 202]
    gate.unlink()
    assert reviewed(party) == reviewed(party.via(b))
    assert studies(a, b) == 1
