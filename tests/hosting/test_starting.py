"""A server that cannot start says why, and one that is told to stop does."""

import os
import signal
import socket
import subprocess

import pytest
from websockets.exceptions import ConnectionClosed

from app.store.opening import open_database
from tests.hosting.support import fails, sql
from tests.support.guests import open_party
from tests.support.process import ROOT, SPEEDWAY, speedway
from tests.support.services import free_port, program
from tests.support.stalling import stalled_spectator


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--port 70000", "--port (SPEEDWAY_PORT) is wrong"),
        ("--keep-days nan", "--keep-days"),
        ("--room-rate often", "a rate looks like"),
        ("--trusted-proxies 127.0.0.1,nginx", "'nginx' does not appear"),
        ("--public-url games.test", "must look like https://"),
        ("--frame-ancestors https://a.test/page", "with no path"),
        ("--frame-ancestors a.test;script-src", "is not a site"),
        ("--root-path /a?b", "must look like /games"),
        ("--root-path /api", "cannot begin with"),
        ("--database-url sqlite:///x", "set --data-dir instead"),
        ("--database-url postgresql://me:hush/hush@127.0.0.1/db", "write / as %2F"),
        ("--database-url postgresql://me:a@localhost/hush@127.0.0.1/db", "write @ as %40"),
        ("--redis-url redis://127.0.0.1", "also need --database-url"),
        ("--workers 2", "needs --database-url and --redis-url"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, flags, words):
    said = fails("serve", "--data-dir", tmp_path, *flags.split())
    assert words in said
    assert "hush" not in said


@pytest.mark.posix
def test_an_unwritable_data_folder_is_named_with_the_fix(tmp_path):
    tmp_path.chmod(0o500)
    # Root may write anywhere, unless it gives that right up.
    humbly = [program("setpriv", "util-linux"), "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*humbly, *SPEEDWAY, "serve", "--port", "0", "--data-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.startswith(f"speedway: Cannot write to the data folder {tmp_path} (Permission denied)")
    assert f"chown -R {os.getuid()} {tmp_path}" in done.stderr


def test_a_second_server_on_one_sqlite_file_stops(server):
    done = speedway("serve", "--port", 0, "--data-dir", server.data_dir)
    assert done.returncode == 1
    assert done.stderr.startswith(f"speedway: A server is already using {server.data_dir}")
    open_party(server)


@pytest.mark.posix
def test_only_its_owner_can_read_the_database(server):
    assert {file.stat().st_mode & 0o777 for file in server.data_dir.glob("speedway.sqlite3*")} == {0o600}


def test_a_port_in_use_is_named(server, tmp_path):
    done = speedway("serve", "--port", server.port, "--data-dir", tmp_path)
    assert f"speedway: Cannot listen on 127.0.0.1, port {server.port}" in done.stderr


@pytest.mark.parametrize("password", ["hush", "a@hush", "a%40b@hush@hush"])
def test_a_database_that_is_not_there_is_named_without_its_password(password):
    address = f"127.0.0.1:{free_port()}/db"
    said = fails("rooms", "list", "--database-url", f"postgresql://me:{password}@{address}?password=hush")
    assert f"Cannot use the database at postgresql://me:***@{address}: " in said
    assert "hush" not in said


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    file, here = tmp_path / "speedway.sqlite3", ("--data-dir", tmp_path)
    with open_database(tmp_path, None, alone=True):
        sql(file, "UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    assert "from a newer version" in speedway("serve", "--port", 0, *here).stderr
    for command in (["backup", tmp_path], ["export", "BCDFGH"], ["rooms", "delete", "BCDFGH"]):
        assert "from a newer version" in fails(*command, *here)
    assert file.read_bytes() == before


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.posix
def test_it_stops_within_3_seconds_whatever_its_clients_do(new_server, how):
    server = new_server()
    party = open_party(server)
    with (
        stalled_spectator(party),
        socket.create_connection(("127.0.0.1", server.port)) as half_sent,
        party.host.connect() as player,
    ):
        half_sent.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
        for _ in range(60):
            player.do("chat", text="🏁" * 500)
        server.process.send_signal(how)
        assert server.process.wait(3) == 0
        with pytest.raises(ConnectionClosed) as closed:
            player.next("nothing more")
    assert closed.value.rcvd.code == 1012, "which tells a client to come back"
    assert sorted(file.name for file in server.data_dir.iterdir()) == ["server.lock", "speedway.sqlite3"]
