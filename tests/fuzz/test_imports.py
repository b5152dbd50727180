"""Exported rooms, as they are saved, spoilt and forged."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.rooms.codec import encode, encode_events
from app.rooms.ledger import room_after
from app.rooms.room_file import read_room_file, room_file
from app.store.picks import Pick
from app.store.records import Record
from app.store.transfer import WholeRoom
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room import commands, due, view
from tests.engine.party import Party
from tests.fuzz.values import JSON, spoil

GAMES = {"quarter-mile": {"trade_time": 0}, "loop-race": {"cars_per_player": 1}}


@cache
def exported(game="quarter-mile"):
    party = Party(game, **GAMES[game])
    party.do("s1", commands.Chat("Zoë 🏁"))
    party.do("s1", commands.Start())
    for _ in range(8):
        party.do("s1", commands.PlayFor(party.room.turn))
    records = [
        Record("BCDFGH", seq, 1.5, "s1", f"id{seq}", "0" * 64, encode_events(events).decode())
        for seq, events in enumerate(party.log, 1)
    ]
    return room_file(WholeRoom(records, [Pick("BCDFGH", 1, "f" * 64, "Fan", "quarter-mile", "7")]))


def imported(content):
    records, picks = read_room_file(content, b"a new key")
    return records[:-1], picks


def edited(edit, game="quarter-mile"):
    file = json.loads(exported(game))
    edit(file)
    return json.dumps(file).encode()


def event(file, kind):
    return next(event for record in file["records"] for event in record["events"] if event["type"] == kind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_it_was_saved(encoding):
    saved = json.dumps(json.loads(exported()), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert room_file(WholeRoom(*imported(saved.encode(encoding)))) == exported()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (exported()[:500].encode(), "cut short"),
        (b'{"name": "Zo\xeb"}', "not text in UTF-8"),
        (b"SQLite format 3\0", "it is a backup"),
        (b"[" * 100_000, "not JSON"),
        (b'{"format": "schmorter-speedway-log"}', "holds no seats"),
        (b"[1]", "not written by `speedway export`"),
        (edited(lambda file: file.update(version=2)), "version 2"),
        (edited(lambda file: file.update(code="CCCCCC")), "record 1 is wrong: it does not belong"),
        (edited(lambda file: file["records"].pop(2)), "record 3 is missing"),
        (edited(lambda file: file["records"][1].update(seat="\0")), "records[1].seat"),
        (edited(lambda file: event(file, "chatted").update(type="sang")), "no event of the type 'sang'"),
        (edited(lambda file: event(file, "game_chosen")["options"].update(pace=-1)), "“pace” must be"),
        (edited(lambda file: event(file, "dealt").update(hands={})), "does not follow"),
        (edited(lambda file: event(file, "grid_drawn")["field"].update(rows=10**12), "loop-race"), "large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named(content, cause):
    with pytest.raises(Refused) as refused:
        imported(content)
    assert cause in refused.value.message


def test_a_race_that_would_hold_up_the_server_is_refused():
    file = json.loads(exported())
    event(file, "dealt")["lengths"] = [10**5] * 11
    with pytest.raises(Refused, match="far more work"):
        imported(json.dumps(file).encode())


@settings(max_examples=400)
@given(st.sampled_from(sorted(GAMES)), st.randoms(use_true_random=True), JSON)
def test_a_spoilt_file_is_refused_or_gives_a_room_that_opens(game, rng, value):
    content = json.dumps(spoil(json.loads(exported(game)), rng, value)).encode()
    try:
        records, picks = read_room_file(content, b"a new key")
    except Refused:
        return
    room = Room()
    for record in records:
        room = room_after(room, record)
        encode(view(room))
    due(room)
    # PostgreSQL stores no NUL.
    assert not any("\0" in field for row in (*records, *picks) for field in row if isinstance(field, str))


@given(st.binary(max_size=60))
def test_other_bytes_are_refused(content):
    with pytest.raises(Refused):
        imported(content)
