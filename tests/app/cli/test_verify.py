import json

import pytest
import typer

from app.cli.verify import verify
from app.errors import SetupError
from tests.support.guests import start_race
from tests.support.process import speedway


@pytest.fixture(scope="module")
def download(server):
    """A race of each game, and a third under way."""
    party = start_race(server, board="sprint")
    party.play_race()
    party.host.do("new_game", game="loop-race")
    party.host.do("start")
    party.host.do("finish")
    party.host.do("new_game", game="quarter-mile")
    party.host.do("start")
    return party.get("/download").text


@pytest.fixture
def file(tmp_path):
    return tmp_path / "log.json"


@pytest.mark.slow
def test_a_downloaded_log_passes(download, file):
    file.write_text(download)
    done = speedway("verify", file)
    assert done.returncode == 0
    assert [line[:16] for line in done.stdout.splitlines()] == [
        "Race 1: fair. Th",
        "Race 2: fair. Th",
        "Race 3: not fini",
        "Every finished r",
    ]
    assert done.stdout.splitlines()[1].endswith("(Evening 2, race 1.)")


def test_changing_one_roll_fails_the_check(download, file, capsys):
    log = json.loads(download)
    roll = next(event for record in log["records"] for event in record["events"] if event["type"] == "rolled")
    roll["dice"][1] = roll["dice"][1] % 6 + 1
    file.write_text(json.dumps(log))
    with pytest.raises(typer.Exit) as stopped:
        verify(file)
    assert stopped.value.exit_code == 1
    assert "Race 1: FAILED.\n  Turn 1: the log has" in capsys.readouterr().out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_log_saved_again_on_windows_reads_the_same(download, file, capsys, encoding):
    file.write_text(json.dumps(json.loads(download), indent=4), encoding=encoding, newline="\r\n")
    verify(file)
    assert capsys.readouterr().out.count("fair.") == 3


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda text: text[:500], "is not JSON"),
        (lambda text: "[]", "is not a room's log"),
        (lambda text: text.replace('"version":1', '"version":2'), "Upgrade"),
        (lambda text: text.replace('"records"', '"notes"'), "no list of records"),
        (lambda text: text.replace('"seq":4,', '"seq":5,'), "record 4 is missing"),
        (lambda text: text.replace('"rolled"', '"juggled"'), "Record 4 .* cannot be read"),
    ],
)
def test_any_other_file_gets_the_cause(download, file, spoil, said):
    file.write_text(spoil(download))
    with pytest.raises(SetupError, match=said):
        verify(file)


def test_a_missing_file_is_named(file):
    with pytest.raises(SetupError, match=r"log\.json cannot be read: No such file"):
        verify(file)
