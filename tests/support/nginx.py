"""Real nginx on loopback, running the snippet that the docs give."""

import re
import subprocess

import httpx
import pytest

from tests.support.process import ROOT, eventually
from tests.support.services import free_port, is_listening, program

SNIPPET = ROOT / "deploy" / "nginx.conf"

_AROUND = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{ worker_connections 8192; }}
http {{
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {}
}}"""


def _swap(text, pattern, replacement):
    text, found = re.subn(pattern, replacement, text)
    assert found, f"{SNIPPET.name} no longer has {pattern}"
    return text


class Nginx:
    """Takes turns between the servers on `ports`. Helpers that take a `Server` take this too, without TLS.

    `prefix` is the sub-path, which `strip` removes on the way in. A careless proxy passes no `upgrades`,
    or drops a connection after `idle_seconds`. `gate` holds directives that decide who is let in.
    """

    def __init__(
        self, folder, *ports, tls=False, prefix="", strip=False, upgrades=True, idle_seconds=None, gate=""
    ):
        self._program, self._folder = program("nginx", "nginx"), folder
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}{prefix}"
        self.process = self.http = None

        # With max_fails=0, a server that has come back is used again at once.
        servers = " ".join(f"server 127.0.0.1:{port} max_fails=0;" for port in ports)
        text = _swap(SNIPPET.read_text(), r"server 127\.0\.0\.1:8000;", servers)
        text = _swap(text, "listen 443 ssl", f"listen 127.0.0.1:{self.port}{' ssl' * tls}")
        text = _swap(text, "location /games/", f"location {prefix}/")
        if tls:
            self._make_certificate()
            text = _swap(text, "/etc/letsencrypt/live/example.org", str(folder))
        else:
            text = _swap(text, "ssl_certificate.*", "")
        if strip:
            text = _swap(text, "http://speedway;", "http://speedway/;")
        if not upgrades:
            text = _swap(text, "proxy_set_header (Upgrade|Connection).*", "")
        if idle_seconds:
            text = _swap(text, "proxy_pass", f"proxy_read_timeout {idle_seconds}s; proxy_pass")
        text = text.replace("proxy_pass", f"{gate} proxy_pass")
        (folder / "nginx.conf").write_text(_AROUND.format(text))

    def start(self):
        self.process = subprocess.Popen(
            [self._program, "-p", self._folder, "-c", "nginx.conf", "-e", "stderr"]
        )
        eventually(lambda: self.process.poll() is not None or is_listening(self.port))
        assert self.process.poll() is None, "nginx did not start"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        return self

    def stop(self):
        if self.http:
            self.http.close()
        if self.process:
            self.process.kill()
            self.process.wait()

    def _make_certificate(self):
        request = "req -x509 -nodes -subj /CN=speedway.test -newkey ec -pkeyopt ec_paramgen_curve:P-256"
        files = "-keyout privkey.pem -out fullchain.pem"
        command = [program("openssl", "openssl"), *request.split(), *files.split()]
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True)


@pytest.fixture
def new_nginx(tmp_path):
    """Starts nginx in front of the servers given, with the options of `Nginx`."""
    proxies = []

    def make(*servers, **options):
        ports = [server.port for server in servers]
        proxies.append(Nginx(tmp_path / f"nginx-{len(proxies)}", *ports, **options))
        return proxies[-1].start()

    yield make
    for proxy in proxies:
        proxy.stop()
