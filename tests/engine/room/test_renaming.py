"""A new name replaces the old one everywhere."""

import pytest

from app.rooms.codec import encode
from engine.room.commands import Configure, Finish, Kick, Leave, NewGame, Rename, ReplaceHost, Start
from tests.engine.party import Party

SHORT = {
    "quarter-mile": {"board": "sprint", "trade_time": 0},
    "loop-race": {"rows": 12, "cars_per_player": 1},
}


def raced(game, players=3, **options):
    party = Party(game, players, clock=5, **SHORT[game], **options)
    party.do("s1", Start())
    party.play_out()
    return party


@pytest.mark.parametrize("game", SHORT)
def test_no_view_has_the_old_name_past_results_included(game):
    party = raced(game)
    party.do("s1", NewGame(game))
    for _ in range(2):
        party.do("s1", Start())
        party.play_out()
    party.do("s3", Leave())
    before = encode(party.view).decode()
    for seat, old in (("s1", "Ann"), ("s2", "Bo"), ("s3", "Cy")):
        party.do("s1", Rename(f"New {seat}", seat))
        before = before.replace(f'"{old}"', f'"New {seat}"')
    assert party.view["evenings"]
    assert encode(party.view).decode() == before


def test_a_team_that_the_host_named_keeps_its_name():
    party = raced("loop-race", teams={"s2": "Bo"})
    party.do("s2", Rename("Rob"))
    for standings in (party.table["standings"], party.table["evening"]["history"][0]["standings"]):
        assert {team["team"] for team in standings} == {"Ann", "Bo", "Cy"}


def test_a_new_name_is_checked_like_a_first_one():
    party = Party("quarter-mile")
    assert party.do("s2", Rename("BO"))[0].name == "BO"
    assert party.do("s2", Rename("Аnn"))[0].name == "Аnn 2"
    assert party.refusal("s2", Rename("Аnn")).code == "no_change"
    assert party.refusal("s2", Rename(" ")).code == "bad_name"


def test_only_the_host_renames_others_and_no_substitute_renames_the_host():
    party = Party("quarter-mile", 3)
    assert party.refusal("s2", Rename("Fool", "s3")).code == "not_host"
    assert party.refusal("s1", Rename("Fool", "s9")).code == "unknown_seat"
    assert party.refusal("s1", Rename("Fool", fan="f1")).code == "unknown_fan"
    party.do("", ReplaceHost(), connected=frozenset({"s2"}))
    assert party.refusal("s2", Rename("Fool", "s1")).code == "not_host"
    party.do("s2", Rename("Cyrus", "s3"))
    assert party.room.name_of("s3") == "Cyrus"


def test_someone_in_the_queue_can_change_their_name():
    party = Party("quarter-mile", 3, queue=True, max_players=2)
    party.do("s3", Rename("Cyrus"))
    party.do("s1", Kick("s2"))
    party.do("s1", Configure({"trade_time": 0}))
    party.do("s1", Start())
    party.do("s1", Finish())
    assert [seat["name"] for seat in party.view["seats"]] == ["Ann", "Cyrus"]
