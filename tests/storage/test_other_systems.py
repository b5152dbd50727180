"""Machines unlike the one that runs the tests."""

import sqlite3

import pytest
from sqlalchemy import event

from app.store import records
from app.store.opening import open_database
from app.store.records import Record
from app.web import server
from tests.hosting.support import fails


def test_sqlite_is_asked_nothing_that_it_learnt_in_3_35(tmp_path):
    statements, first = [], Record("A", 1, 0, "s1", None, None, "[]")
    with open_database(tmp_path, None, alone=True) as database, database.begin() as connection:
        event.listen(connection, "before_cursor_execute", lambda *call: statements.append(call[2]))
        assert records.create_room(connection, b"key", [first])
        assert records.append(connection, [first._replace(at=1), first._replace(seq=2)]) == {
            first._replace(seq=2)
        }
    assert statements
    assert "RETURNING" not in "".join(statements)


def test_a_sqlite_that_is_too_old_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    assert "3.27 or later is needed" in fails("rooms", "list", "--data-dir", tmp_path)


def test_a_commit_on_macos_reaches_the_platter(tmp_path):
    with open_database(tmp_path, None, alone=True) as database, database.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.mark.parametrize("most", [24_576, 245_760])
def test_the_limit_on_open_files_is_raised_as_far_as_macos_lets_it(monkeypatch, most):
    resource = pytest.importorskip("resource")
    limits = [(256, 2**63 - 1)]

    def set_limit(_, wanted):
        if wanted[0] > most:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "RLIM_INFINITY", 2**63 - 1)
    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    server._allow_many_sockets()
    assert limits[-1][0] > most / 4
