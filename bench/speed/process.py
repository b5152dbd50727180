"""A server under measurement: on loopback, on the first core, read through /proc."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.process import ROOT, clean_environment
from tests.support.services import free_port, is_listening

PEERS = Path(__file__).parent / "peers"
SERVER_CORE, LOAD_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))


def cpu_seconds(pid: int) -> float:
    """Of all its threads, in user and kernel code."""
    times = (file.read_text().split()[0] for file in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(map(int, times)) / 1e9


@dataclass(frozen=True)
class Process:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.pid)

    def resident_kb(self) -> int:
        return (
            int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024
        )


@contextmanager
def _running(command: list[str], folder: Path) -> Iterator[Process]:
    """The port goes at the end of `command`."""
    port = free_port()
    pinned = ["taskset", "--cpu-list", str(SERVER_CORE), *command, str(port)]
    environment, quiet = clean_environment(NODE_ENV="production"), subprocess.DEVNULL
    with subprocess.Popen(pinned, cwd=folder, env=environment, stdout=quiet, stderr=quiet) as child:
        try:
            while not is_listening(port):
                if child.poll() is not None:
                    raise RuntimeError(f"{' '.join(command)} did not start")
                time.sleep(0.01)
            yield Process(child.pid, port)
        finally:
            child.kill()


@contextmanager
def speedway(*flags: str, data_dir: str | None = None) -> Iterator[Process]:
    with tempfile.TemporaryDirectory() as scratch:
        serve = [sys.executable, "-m", "app", "serve", "--no-rate-limits", "--data-dir", data_dir or scratch]
        with _running([*serve, *flags, "--port"], ROOT) as process:
            yield process


@contextmanager
def peer(script: str) -> Iterator[Process]:
    if not (PEERS / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=PEERS, check=True)
    with _running(["node", script], PEERS) as process:
        yield process
