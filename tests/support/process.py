"""A real `speedway serve`, in a process of its own on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[2]
SPEEDWAY = (sys.executable, "-m", "app")


def clean_environment(**extra):
    return {name: value for name, value in os.environ.items() if not name.startswith("SPEEDWAY_")} | extra


def speedway(*arguments):
    """Runs a subcommand to its end."""
    command = [*SPEEDWAY, *map(str, arguments)]
    return subprocess.run(
        command, cwd=ROOT, env=clean_environment(), capture_output=True, text=True, timeout=120
    )


def eventually(check, seconds=30):
    """Waits for `check` to return something true, and returns that. The limit only stops a hang."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Server:
    """`flags` are those of `speedway serve`. Rate limits are off unless they say otherwise."""

    def __init__(self, folder, *flags, command=SPEEDWAY, cwd=ROOT, env=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = folder / "data"
        self.flags = [str(flag) for flag in flags]
        self.command, self.cwd, self.env = command, cwd, env or {}
        self.port = 0
        self.process = self.http = None
        self._output = folder / "output.txt"

    @property
    def output(self):
        """All that it has printed and logged since it last started."""
        return self._output.read_text()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def launch(self):
        fixed = ["--data-dir", str(self.data_dir), "--no-rate-limits"]
        if self.port is not None:
            fixed += ["--port", str(self.port)]
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, "serve", *fixed, *self.flags],
                cwd=self.cwd,
                env=clean_environment(**self.env),
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        return self

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"open at http://\S+?:(\d+)", self.output)

        self.port = int(eventually(announced, 90)[1])
        # Idle connections are dropped here before the server drops them, so that the two never race.
        limits = httpx.Limits(keepalive_expiry=1)
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, limits=limits)
        return self

    def start(self):
        """Starts it; after a stop, on the same port and data."""
        return self.launch().wait_until_ready()

    def stop(self, how=signal.SIGTERM):
        if self.http:
            self.http.close()
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(20)
            finally:
                self.process.kill()

    def kill(self):
        # On Windows any signal kills.
        self.stop(getattr(signal, "SIGKILL", signal.SIGTERM))

    def restart(self):
        self.kill()
        return self.start()
