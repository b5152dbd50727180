"""What the tests of hosting share."""

import sqlite3
from contextlib import closing

from tests.support.process import speedway


def succeeds(*arguments):
    """Runs a subcommand, and returns all that it printed."""
    done = speedway(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def fails(*arguments):
    """Runs a subcommand that must stop with a sentence, and returns that."""
    done = speedway(*arguments)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    assert "speedway: " in done.stderr
    return done.stderr


def database_of(server):
    return server.data_dir / "speedway.sqlite3"


def sql(file, statement, *parameters):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()
