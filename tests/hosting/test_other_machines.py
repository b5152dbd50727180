"""Windows and the Raspberry Pi, as far as they can be tried on another system."""

import json
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from scripts import launch
from tests.support.guests import start_race
from tests.support.process import ROOT, clean_environment

LIKE_WINDOWS = """
import os, signal, sys
# These know which system they are on.
import asyncio, multiprocessing.synchronize, platformdirs, subprocess, tempfile, uuid
sys.modules.update(dict.fromkeys(["fcntl", "pwd", "resource", "termios", "uvloop", "psycopg"]))
for name in "getuid geteuid nice setpriority SCHED_IDLE sched_getaffinity statvfs getloadavg fork".split():
    vars(os).pop(name, None)
for name in "setitimer SIGVTALRM SIGHUP SIGUSR1".split():
    vars(signal).pop(name, None)
"""


@pytest.mark.parametrize(
    ("system", "machine", "extras"),
    [
        ("linux", "x86_64", "driver uvloop"),
        ("linux", "aarch64", "driver uvloop"),
        ("linux", "ppc64le", "driver"),
        ("linux", "riscv64", "driver"),
        ("darwin", "arm64", "driver uvloop"),
        ("darwin", "x86_64", "driver uvloop"),
        ("win32", "AMD64", "driver"),
        ("win32", "ARM64", ""),
        ("linux", "armv7l", ""),
        ("linux", "armv6l", ""),
        ("linux", "i686", ""),
        ("freebsd14", "amd64", ""),
    ],
)
def test_a_machine_is_asked_only_for_the_wheels_that_it_has(system, machine, extras):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    there = {"sys_platform": system, "platform_machine": machine}
    needed = [each for each in map(Requirement, listed) if not each.marker or each.marker.evaluate(there)]
    names = {"driver" if "binary" in each.extras else each.name for each in needed}
    assert names & {"psycopg", "driver", "uvloop"} == {"psycopg", *extras.split()}


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """Those that `launch` gives in a fresh checkout on Windows. They are noted, and not run."""
    given = []
    for name in launch._INSTALLED_FROM:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    for made in ("static/vendor", ".bundler", ".venv"):
        (tmp_path / made).mkdir(parents=True)
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path / ".venv", "WINDOWS": True}.items():
        monkeypatch.setattr(launch, name, value)
    monkeypatch.setattr(launch.signal, "signal", lambda *_: None)
    monkeypatch.setattr(
        subprocess, "call", lambda command, **_: given.append(command) or 3 * ("serve" in command)
    )
    return given


def test_on_windows_it_installs_once_and_waits_for_the_server(commands, tmp_path):
    programs = tmp_path / ".venv" / "Scripts"
    for _ in range(2):
        with pytest.raises(SystemExit, match="3"):
            launch.run("--room-password", "a b*")
    make, install, *serve = commands
    assert make[1:] == ["-m", "venv", str(tmp_path / ".venv")]
    assert (install[0], install[-2:]) == (str(programs / "python.exe"), ["--editable", "."])
    assert serve == [[str(programs / "speedway.exe"), "serve", "--room-password", "a b*"]] * 2

    (tmp_path / "constraints.txt").write_text("changed")
    launch.setup()
    assert commands[-1] == install


def test_a_32_bit_python_on_a_64_bit_kernel_is_spared_what_it_cannot_have(commands, monkeypatch):
    monkeypatch.setattr(launch, "IS_32_BIT", True)
    launch.setup()
    _, dependencies, project = commands
    assert "psycopg>=3.3" in dependencies
    assert not [each for each in dependencies if "[binary]" in each or "uvloop" in each]
    assert project[-3:] == ["--no-deps", "--editable", "."]


@pytest.mark.posix
@pytest.mark.parametrize("script", ["run", "test", "setup"])
def test_each_script_and_its_twin_hand_over_to_the_launcher(tmp_path, script):
    scripts = shutil.copytree(ROOT / "scripts", tmp_path / "a folder" / "scripts")
    (scripts / "launch.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    done = subprocess.run([scripts / script, "a b", "*"], capture_output=True, check=True)
    assert json.loads(done.stdout) == [script, "a b", "*"]
    assert f'launch.cmd" {script} %*\r\n'.encode() in (scripts / f"{script}.cmd").read_bytes()


@pytest.fixture
def like_windows(tmp_path):
    """Variables that take from every Python process what Windows on ARM lacks."""
    (tmp_path / "sitecustomize.py").write_text(LIKE_WINDOWS)
    return {
        "PYTHONPATH": str(tmp_path),
        "PYTHONIOENCODING": "cp1252",
        "PYTHONWARNDEFAULTENCODING": "1",
        "PYTHONWARNINGS": "always::EncodingWarning",
    }


def speedway_with(variables, *arguments):
    command = [sys.executable, "-m", "app", *map(str, arguments)]
    environment = clean_environment(**variables)
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="cp1252")


def test_it_plays_and_backs_up_with_no_posix_calls(new_server, like_windows, tmp_path):
    server = new_server(env=like_windows)
    party = start_race(server, board="sprint")
    party.play_race()
    assert server.http.get(f"/r/{party.code}").is_success
    done = speedway_with(like_windows, "backup", tmp_path / "赛车.sqlite3", "--data-dir", server.data_dir)
    assert "Backed up 1 room" in done.stderr
    read_as_cp1252 = [
        line for line in (server.output + done.stderr).splitlines() if "EncodingWarning" in line
    ]
    assert [line for line in read_as_cp1252 if "site-packages" not in line] == []


def test_a_missing_driver_is_named_with_the_fix(like_windows):
    done = speedway_with(like_windows, "serve", "--database-url", "postgresql://me:hush@127.0.0.1/db")
    assert done.stderr.splitlines()[-1].startswith("speedway: PostgreSQL's driver is missing")
    assert "libpq5" in done.stderr
