"""A restore must not bring back dice that everyone has seen."""

import pytest

from tests.hosting.support import succeeds
from tests.support.guests import open_party, start_race
from tests.support.process import speedway


def rolls(party):
    party.play_race()
    return [event["dice"] for event in party.events("rolled")]


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_every_restored_room_commits_to_new_dice_before_it_uses_them(new_server, tmp_path, kind, request):
    old, backup = new_server(), tmp_path / "backup"
    racing, lobby = start_race(old, board="sprint"), open_party(old, board="sprint")
    racing.play_turn()
    old_seal = lobby.view["commitment"]
    succeeds("backup", backup, "--data-dir", old.data_dir)
    seen = rolls(racing)

    there = () if kind == "sqlite" else ("--database-url", request.getfixturevalue("postgres"))
    new = new_server(*there, start=False)
    succeeds("restore", backup, "--data-dir", new.data_dir, *there)
    racing, lobby = racing.via(new.start()), lobby.via(new)
    again = rolls(racing)
    assert again[0] == seen[0]
    assert again[1:] != seen[1:]

    with lobby.host.connect() as host:
        seal = host.first["view"]["commitment"]
    assert seal != old_seal
    assert lobby.host.do("start")["view"]["commitment"] == seal
    lobby.play_race()
    for party, finding in ((racing, "only partly checked"), (lobby, "Race 1: fair")):
        (tmp_path / "log").write_bytes(party.get("/download").content)
        assert finding in speedway("verify", tmp_path / "log").stdout
