"""python -m bench.holds: fails if any request held the loop for longer than the limit."""

import re
import signal
import tempfile
from pathlib import Path

import typer

from bench.holds.requests import SCENES
from tests.support.altered import after
from tests.support.operating import OPERATED
from tests.support.process import Server, eventually


def _longest_hold(server: Server) -> float:
    """In milliseconds, since this was last asked."""

    def holds() -> list[str]:
        return re.findall(r"held ([\d.]+) ms", server.output)

    known = len(holds())
    server.process.send_signal(signal.SIGUSR1)
    return float(eventually(lambda: holds()[known:])[0])


def main(limit: float = 50, only: str = "") -> None:
    """Print the longest hold of the event loop, in ms of CPU, for each of the worst requests."""
    worst, command = 0.0, after("from bench.holds.stopwatch import install; install()")
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), "--metrics", *OPERATED, command=command).start()
        try:
            for scene in (scene for scene in SCENES if only in scene.__name__):
                for name, send in scene(server):
                    server.http.get("/healthz")
                    _longest_hold(server)
                    send()
                    worst = max(worst, held := _longest_hold(server))
                    print(f"{held:6.1f} ms  {name}", flush=True)
        finally:
            server.stop()
    if worst > limit:
        raise SystemExit(f"The longest hold, {worst:.0f} ms, is over {limit:g} ms.")


typer.run(main)
