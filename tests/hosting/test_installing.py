"""Installed outside the checkout, it serves its pages and plays. These need the package registries."""

import os
import re
import subprocess
import sys
import venv

import pytest

from tests.support.guests import start_race
from tests.support.process import ROOT
from tests.support.services import program

pytestmark = pytest.mark.timeout(900)


def pip(*arguments, **options):
    done = subprocess.run(
        [sys.executable, "-m", "pip", *arguments], capture_output=True, text=True, **options
    )
    if done.returncode and "NewConnectionError" in done.stderr:
        pytest.skip("INSTALLING NOT CHECKED: the package registry is out of reach")
    assert done.returncode == 0, done.stdout + done.stderr


def check_plays(server):
    party = start_race(server, board="sprint")
    party.play_race()
    page = server.http.get(f"/r/{party.code}").text
    files = set(re.findall(r'"(/static/[^"#]+)', page))
    assert any("bundle/room/main.js" in file for file in files)
    assert {server.http.get(file).status_code for file in files} == {200}


@pytest.mark.posix
def test_from_a_git_url_with_no_npm(new_server, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    home, only_git = tmp_path / "venv", tmp_path / "bin"
    venv.create(home, symlinks=True)
    only_git.mkdir()
    (only_git / "git").symlink_to(program("git", "git"))
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", f"git+{ROOT.as_uri()}"]
    pip("--python", home / "bin" / "python", *install, env=os.environ | {"PATH": str(only_git)})
    check_plays(new_server(command=[home / "bin" / "speedway"], cwd=tmp_path))


@pytest.mark.posix
def test_from_a_wheel(new_server, tmp_path):
    """It borrows the tests' own copies of the dependencies, which the other test installs afresh."""
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    home = tmp_path / "installed"
    pip("install", "--no-deps", "--no-compile", "--target", home, *tmp_path.glob("*.whl"))
    (home / "app" / "static" / "mark.txt").write_text("From the wheel")
    server = new_server(command=[home / "bin" / "speedway"], cwd=tmp_path, env={"PYTHONPATH": str(home)})
    assert server.http.get("/static/any/mark.txt").text == "From the wheel"
    assert (home / "engine" / "games.py").exists()
    check_plays(server)
