"""A long log, made quickly."""

import json
import time

from app.store.opening import connected
from app.store.records import Record, append
from tests.hosting.support import database_of


def lengthen(party, records):
    """Adds the longest chat lines until the log has that many records. Restarts the server."""
    events = json.dumps([{"type": "chatted", "seat": "s1", "text": "🇳🇱" * 500}], ensure_ascii=False)
    seqs = range(party.state["seq"] + 1, records + 1)
    with connected(database_of(party.server)) as engine, engine.begin() as connection:
        append(connection, [Record(party.code, seq, time.time(), "s1", None, None, events) for seq in seqs])
    party.server.restart()
    assert party.state["seq"] == records
