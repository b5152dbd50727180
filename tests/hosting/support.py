"""What the tests of hosting share."""

import io
import os
import sqlite3
import sys
from contextlib import closing, redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from app.cli import main
from tests.support.process import clean_environment

NEW_ROOM = {"game": "quarter-mile", "name": "Ann"}


def _run(arguments):
    """In this process, since starting one for each command would triple the time of these tests."""
    with (
        patch.object(sys, "argv", ["speedway", *map(str, arguments)]),
        patch.dict(os.environ, clean_environment(), clear=True),
        redirect_stdout(io.StringIO()) as printed,
        redirect_stderr(printed),
        pytest.raises(SystemExit) as stopped,
    ):
        main()
    return stopped.value.code, printed.getvalue()


def succeeds(*arguments):
    """Runs a subcommand, and returns all that it printed."""
    status, printed = _run(arguments)
    assert status == 0, printed
    return printed


def fails(*arguments):
    """Runs a subcommand that must stop with a sentence, and returns that."""
    sentence, printed = _run(arguments)
    assert str(sentence).startswith("speedway: "), printed
    return sentence


def database_of(server):
    return server.data_dir / "speedway.sqlite3"


def sql(file, statement, *parameters):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()
