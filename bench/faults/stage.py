"""The servers under test, on loopback: one on SQLite, or two on PostgreSQL and Redis."""

import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from app.store.database import SQLITE_FILE
from tests.support.process import Server
from tests.support.services import Postgres, Redis, program

Cluster = Annotated[bool, typer.Option(help="Two servers on PostgreSQL and Redis, not one on SQLite.")]


@dataclass
class Stage:
    servers: list[Server]
    database: Path | str
    postgres: Postgres | None

    def figure(self, name: str) -> float:
        """A metric, added up over the servers."""
        return sum(metric(server, name) for server in self.servers)

    def megabytes(self) -> float:
        return self.figure("process_resident_memory_bytes") / 2**20

    def cpu_seconds(self) -> float:
        return self.figure("process_cpu_seconds_total")

    def restart(self) -> None:
        for server in self.servers:
            server.restart()

    @contextmanager
    def disk_full(self) -> Iterator[None]:
        if not self.postgres:
            with full_disk(server.process.pid for server in self.servers):
                yield
            return
        # Here, since tests on machines with no driver import this module.
        import psycopg

        with psycopg.connect(str(self.database)) as connection:
            workers = [pid for (pid,) in connection.execute("SELECT pid FROM pg_stat_activity")]
        with full_disk([self.postgres.pid, *workers]):
            yield
            # With no room for its log, PostgreSQL gives up by itself, perhaps at this very moment.
            with suppress(subprocess.CalledProcessError):
                self.postgres.stop()
        self.postgres.start()


def metric(server: Server, name: str) -> float:
    lines = server.http.get("/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith(f"{name} "))


@contextmanager
def full_disk(pids: Iterable[int]) -> Iterator[None]:
    """Meanwhile the kernel refuses these processes any write beyond a file's first 4 KiB."""

    def limit(size: str) -> None:
        for pid in processes:
            with suppress(FileNotFoundError):  # It has ended.
                owner = Path(f"/proc/{pid}").stat()
                as_owner = {"user": owner.st_uid, "group": owner.st_gid} if os.geteuid() == 0 else {}
                command = [program("prlimit", "util-linux"), f"--pid={pid}", f"--fsize={size}:"]
                subprocess.run(command, stderr=subprocess.DEVNULL, **as_owner)

    processes = list(pids)
    limit("4096")
    try:
        yield
    finally:
        limit("unlimited")


@contextmanager
def staged(cluster: bool, *flags: object) -> Iterator[Stage]:
    with ExitStack() as stack:
        folder, postgres, url = Path(stack.enter_context(tempfile.TemporaryDirectory())), None, None
        if cluster:
            postgres, redis = Postgres(), Redis()
            stack.callback(postgres.remove)
            url = postgres.start().new_database()
            stack.callback(redis.start().kill)
            flags += ("--database-url", url, "--redis-url", redis.url)
        servers = [Server(folder / str(n), "--metrics", *flags) for n in range(1 + cluster)]
        for server in servers:
            stack.callback(server.launch().stop)
        for server in servers:
            server.wait_until_ready()
        yield Stage(servers, url or servers[0].data_dir / SQLITE_FILE, postgres)
