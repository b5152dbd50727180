"""Rooms expire by the time that servers have run, and never by a leap of the clock."""

import pytest

from app.store.opening import open_database
from app.store.running_time import mark_time
from tests.hosting.support import database_of, sql, succeeds
from tests.support.altered import with_clock_ahead
from tests.support.guests import open_party
from tests.support.process import SPEEDWAY, eventually

HOUR, DAY = 3600, 86_400
START = 1.8e9


@pytest.fixture(params=["sqlite", "postgresql"])
def look(request, tmp_path):
    """Makes a round at each of these times. Gives the last one's cutoff, in days from the start."""
    url = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    with open_database(tmp_path, url, alone=True) as database, database.begin() as connection:

        def look(*days):
            cutoffs = [mark_time(connection, START + day * DAY, 10 * DAY, DAY) for day in days]
            return cutoffs[-1] and (cutoffs[-1] - START) / DAY

        yield look


def test_a_server_that_keeps_running_counts_by_the_calendar(look):
    assert look(*range(10)) is None
    assert look(10, 11, 11.5) == 1.5


def test_a_leap_ahead_counts_for_nothing_and_neither_does_the_leap_back(look):
    look(*range(21))
    assert look(385) == 10
    assert look(385.5) == 10.5
    assert look(21) == 11


def test_a_clock_that_was_far_behind_begins_the_count_again(look):
    look(*range(21))
    assert look(-20_000, 21) is None


def rounds(server):
    return sql(database_of(server), "SELECT max(at) FROM pulse WHERE id < 0")[0][0]


def start_and_let_it_look(server):
    before = rounds(server)
    server.start()
    eventually(lambda: rounds(server) != before)
    # A second write, which queues behind any deletion that the round has begun.
    open_party(server)


def test_one_start_with_the_clock_a_year_ahead_deletes_nothing(new_server):
    server = new_server()
    party = open_party(server)
    for command in (with_clock_ahead(365), SPEEDWAY):
        server.stop()
        server.command = command
        start_and_let_it_look(server)
        assert party.get("").status_code == 200


def test_an_old_backup_gets_its_whole_time_again(new_server, tmp_path):
    server, backup = new_server("--keep-days", 10), tmp_path / "backup"
    party = open_party(server)
    server.stop()
    succeeds("backup", backup, "--data-dir", server.data_dir)
    # The room was due to go on the day after this backup, which is itself a year old.
    sql(backup, "UPDATE records SET at = at - ?", 375 * DAY + HOUR)
    for day in range(1, 13):
        sql(backup, "INSERT INTO pulse VALUES (?, ?)", -day, rounds(server) - (364 + day) * DAY)
    succeeds("restore", backup, "--data-dir", server.data_dir)
    start_and_let_it_look(server)
    assert party.get("").status_code == 200
