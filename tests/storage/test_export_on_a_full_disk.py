import subprocess

from tests.hosting.support import fails, succeeds
from tests.support.damage import chatter
from tests.support.guests import start_race
from tests.support.process import ROOT, SPEEDWAY
from tests.support.services import program


def test_an_export_is_whole_or_not_there(server, tmp_path):
    party, file = start_race(server), tmp_path / "room.json"
    chatter(party, "")
    export = ["export", party.code, file, "--data-dir", server.data_dir]
    cramped = [program("prlimit", "util-linux"), "--fsize=8192", *SPEEDWAY, *export]
    assert "File too large" in subprocess.run(cramped, cwd=ROOT, capture_output=True, text=True).stderr
    assert list(tmp_path.iterdir()) == []
    succeeds(*export)
    assert list(tmp_path.iterdir()) == [file]
    assert "exists already" in fails(*export)
