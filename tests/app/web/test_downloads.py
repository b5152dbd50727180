"""A long log is sent in pieces, to readers of any speed."""

from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from bench.faults.stage import metric
from tests.hosting.support import database_of, sql
from tests.support.guests import open_party
from tests.support.long_log import lengthen
from tests.support.process import eventually
from tests.support.stalling import stalled_download

RECORDS = 8000
"""Of 4 KB each."""


@pytest.fixture
def party(new_server):
    party = open_party(new_server("--metrics", "--request-seconds", 4))
    lengthen(party, RECORDS)
    return party


def test_a_download_is_the_whole_log(party):
    log = party.get("/download").json()
    assert (log["format"], log["version"], log["code"]) == ("schmorter-speedway-log", 1, party.code)
    assert [record["seq"] for record in log["records"]] == list(range(1, RECORDS + 1))
    assert log["records"][-500:] == party.get("/log", after=RECORDS - 500).json()["records"]


@pytest.mark.posix
def test_stalled_readers_cost_little_memory_and_are_dropped(party):
    server = party.server
    memory = metric(server, "process_resident_memory_bytes")
    with ExitStack() as stack:
        readers = [stack.enter_context(stalled_download(party)) for _ in range(3)]
        assert metric(server, "process_resident_memory_bytes") - memory < 30 * 2**20
        eventually(lambda: not sockets_to(server.port) & {reader.getsockname()[1] for reader in readers})


def sockets_to(port):
    """The clients' ports of the connections that the server has not closed."""
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return {int(row[2][-4:], 16) for row in rows if int(row[1][-4:], 16) == port and row[3] == "01"}


def test_a_download_that_meets_damage_is_never_taken_for_whole(party):
    sql(database_of(party.server), "UPDATE records SET events = '[{' WHERE seq = 5000")
    with pytest.raises(httpx.RemoteProtocolError):
        party.get("/download")
    assert f"cut short: Record 5000 of room {party.code}" in party.server.output
