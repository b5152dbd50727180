"""A real PgBouncer and a real Caddy, started by the tests on loopback."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.process import ROOT, eventually
from tests.support.services import free_port, is_listening, program


@contextmanager
def _running(command, port, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            eventually(lambda: is_listening(port))
            yield
        finally:
            process.kill()


@contextmanager
def pgbouncer(postgres_port):
    """In transaction mode, and on another connection each time. Yields its port."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres_port} user=speedway\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        with _running([program("pgbouncer", "pgbouncer"), settings], port, user=user):
            yield port


@contextmanager
def caddy(folder, *servers):
    """With the cluster's own Caddyfile. Yields its address."""
    port, file = free_port(), folder / "Caddyfile"
    ours = (ROOT / "deploy" / "cluster.Caddyfile").read_text()
    file.write_text(f"{{\n\tadmin off\n\tdefault_bind 127.0.0.1\n}}\n{ours}")
    environment = {
        "HOME": str(folder),
        "SITE": f"http://127.0.0.1:{port}",
        "SERVERS": " ".join(f"127.0.0.1:{server.port}" for server in servers),
    }
    with _running([program("caddy", "caddy"), "run", "--config", file], port, env=environment):
        yield environment["SITE"]
