"""A real PostgreSQL and a real Redis, started by the tests on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from tests.support.process import eventually


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name, package):
    """Debian keeps PostgreSQL's programs, and nginx, off a user's PATH."""
    elsewhere = [*sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True), "/usr/sbin"]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(elsewhere))
    return found or pytest.skip(f"{name} is not installed (apt-get install {package})")


class Postgres:
    def __init__(self):
        self._pg_ctl = program("pg_ctl", "postgresql")
        if os.name != "posix":
            pytest.skip("the tests start PostgreSQL only on POSIX systems")
        self._driver = pytest.importorskip("psycopg", exc_type=ImportError)
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="speedway-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self._control(
            "initdb", "-o", "--username=speedway --auth=trust --encoding=UTF8 --no-locale --no-sync"
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder}"
        self._control("start", "--wait", "--log", str(self._folder / "log"), "-o", options)
        return self

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def stop(self):
        """As a crash would: no checkpoint, and no goodbye to its clients."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._control("stop", "--wait", "--mode=immediate")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        """The URL of an empty database."""
        address, name = f"postgresql://speedway@127.0.0.1:{self.port}", f"test_{uuid.uuid4().hex}"
        with self._driver.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{address}/{name}"

    def _control(self, *arguments):
        command = [self._pg_ctl, "--silent", "--pgdata", str(self._folder / "data"), *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True)


class Redis:
    def __init__(self):
        self._program = program("redis-server", "redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.process = None

    def start(self):
        command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        eventually(lambda: is_listening(self.port))
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def postgres_server():
    running = Postgres().start()
    yield running
    running.remove()


@pytest.fixture
def postgres(postgres_server):
    """The URL of a fresh database."""
    return postgres_server.new_database()


@pytest.fixture
def redis():
    running = Redis().start()
    yield running
    running.kill()
