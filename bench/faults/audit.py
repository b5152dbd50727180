"""Compares what players were told with what is stored."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence

from app.store.records import Record
from bench.faults.players import Table, money_adds_up


def audit(table: Table, records: Sequence[Record]) -> Iterator[str]:
    """A sentence for each fault."""
    yield from table.faults
    stored = {record.seq: record for record in records}
    for command_id, seq in table.acknowledged.items():
        if seq not in stored or stored[seq].command_id != command_id:
            yield f"the move acknowledged as record {seq} is lost"
    for command_id, times in Counter(record.command_id for record in records).items():
        if command_id and times > 1:
            yield f"a move is stored {times} times"
    for seq, events in table.heard.items():
        if seq not in stored or json.loads(stored[seq].events) != events:
            yield f"record {seq} is not stored as it was told"
    answer = table.party.get("")
    if answer.status_code != 200 or answer.json()["seq"] != len(records):
        yield f"it does not load with its {len(records)} records: {answer.text:.200}"
    elif not money_adds_up(answer.json()["view"]):
        yield "its money does not add up"
