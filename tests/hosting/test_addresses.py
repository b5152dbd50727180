"""Which address is listened on, and which is given to friends. No test here reaches beyond loopback."""

import io
import json
import subprocess
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest
from starlette.requests import HTTPConnection

from app.cli.serve import _announce
from app.settings import Settings
from app.web import addresses
from tests.support.process import ROOT, clean_environment
from tests.support.services import program

WIFI = "192.168.1.20"


@pytest.fixture
def network(monkeypatch):
    """Makes up the adapters, by name, and the address of the default route."""

    def pretend(interfaces, default):
        adapters = [
            ifaddr.Adapter(f"{{{number}}}" if " " in name else name, name, [ifaddr.IP(ip, 24, name)])
            for number, (name, ip) in enumerate({"lo": "127.0.0.1", **interfaces}.items())
        ]
        probe = MagicMock(spec=["connect", "getsockname"])
        probe.getsockname.return_value = (default, 50_000)
        probe.connect.side_effect = None if default else OSError("Network is unreachable")
        sockets = MagicMock()
        sockets.socket.return_value.__enter__.return_value = probe
        sockets.socket.return_value.__exit__.return_value = False
        monkeypatch.setattr(addresses, "socket", sockets)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return pretend


@pytest.mark.parametrize("default", [WIFI, None], ids=["online", "no default route"])
@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "172.22.0.1"),
        ("vnic0", "10.211.55.2"),
        ("bridge100", "10.211.55.2"),
        ("wg0", "10.8.0.2"),
        ("WireGuard Tunnel", "10.8.0.2"),
        ("docker0", "172.17.0.1"),
    ],
)
def test_the_wifi_comes_before_a_virtual_adapter(network, name, address, default):
    network({name: address, "eth0": "169.254.0.9", "wlan0": WIFI}, default)
    assert addresses.lan_addresses() == [WIFI, address]


@pytest.mark.parametrize("name", ["wlan0", "br-lan", "Hyper-V Virtual Ethernet Adapter #2"])
def test_the_default_route_wins_whatever_the_names(network, name):
    network({"office": "10.8.0.2", name: WIFI}, WIFI)
    assert addresses.lan_address() == WIFI


def test_a_vpn_that_holds_the_default_route_does_not_win(network):
    network({"wg0": "10.8.0.2", "docker0": "172.17.0.1", "wlan0": WIFI}, "10.8.0.2")
    assert addresses.lan_addresses() == [WIFI, "10.8.0.2", "172.17.0.1"]


def test_opened_at_localhost_an_invitation_holds_the_lan_address(network):
    network({"docker0": "172.17.0.1", "wlan0": WIFI}, WIFI)
    app = SimpleNamespace(state=SimpleNamespace(site=SimpleNamespace(settings=Settings(lan=True))))
    scope = {"type": "http", "scheme": "http", "path": "/", "server": ("127.0.0.1", 8000), "app": app}
    connection = HTTPConnection({**scope, "headers": [(b"host", b"localhost:8000")]})
    assert addresses.room_url(connection, "BCDFGH") == f"http://{WIFI}:8000/r/BCDFGH"


def announcement(encoding="utf-8"):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as output:
        _announce(Settings(lan=True), 8000)
    return output.buffer.getvalue().decode(encoding)


@pytest.mark.parametrize(("encoding", "ink"), [("utf-8", "█"), ("cp1252", "\x1b[7m"), ("ascii", "\x1b[7m")])
def test_every_address_is_printed_with_a_qr_code_in_any_encoding(network, encoding, ink):
    network({"wg0": "10.8.0.2", "wlan0": WIFI}, WIFI)
    before, *code, after = announcement(encoding).split(ink)
    assert f"Friends on this network go to http://{WIFI}:8000/" in before
    assert len(code) > 100
    assert "--public-url http://10.8.0.2:8000/" in after


def test_a_machine_on_no_network_says_so(network):
    network({}, None)
    assert "on no network" in announcement()


IN_A_POD = """
import json, subprocess, sys
from pathlib import Path
import httpx
from tests.support.process import Server

variables = {"SPEEDWAY_HOST": "::", "SPEEDWAY_PORT": "tcp://10.96.0.7:80"}
server = Server(Path(sys.argv[1]), "--trusted-proxies", "127.0.0.1", env=variables)
server.port = None
try:
    server.start()
    check = subprocess.run([sys.executable, "deploy/healthcheck.py"], env=variables, capture_output=True)
    six = httpx.get("http://[::1]:8000/healthz", trust_env=False)
    proxied = {"X-Forwarded-Proto": "https"}
    room = server.http.post("/api/rooms", json={"game": "loop-race", "name": "Ann"}, headers=proxied).json()
    print(json.dumps([check.returncode, six.status_code, room["url"].partition("/r/")[0]]))
finally:
    server.stop()
"""


@pytest.mark.posix
def test_in_a_pod_both_kinds_of_address_and_the_health_check_work(tmp_path):
    """In a network of its own, which has nothing but loopback."""
    alone = [program("unshare", "util-linux"), "--map-root-user", "--net", "sh", "-c"]
    alone += [f'{program("ip", "iproute2")} link set lo up && exec "$@"', "sh"]
    if subprocess.run([*alone, "true"], capture_output=True).returncode:
        pytest.skip("this machine allows no network namespace")
    command = [*alone, sys.executable, "-c", IN_A_POD, tmp_path]
    done = subprocess.run(command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [0, 200, "https://127.0.0.1:8000"]
