"""What the project parses itself gives an answer or a refusal, and soon, whatever the text.

A quadratic step shows only in a long run of something, so these texts are a few pieces, each repeated a lot.
The cap is on CPU time, and is many times what any case needs: it catches a blow-up, and measures nothing.
"""

import json
import re
import time
from contextlib import contextmanager, suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.cli.verify import _read_records
from app.errors import SetupError
from app.rooms.codec import encode_events
from app.rooms.codes import read_code
from app.rooms.history import LOG_FORMAT
from app.rooms.lengths import check_chat, check_name
from app.rooms.room_file import read_room_file
from engine.core.refused import Refused
from engine.core.text import tidy
from engine.loop_race.field_file import HEADING, read_field
from engine.loop_race.options import OPTIONS
from engine.room.commands import Start
from engine.room.names import distinct_name
from engine.room.verify import verify
from tests.engine.party import Party
from tests.fuzz.test_imports import GAMES, exported
from tests.fuzz.values import JSON, spoil

_CPU_SECONDS = 0.5
_PIECES = [
    *("\u0301", "\u0316", "\u0f73", "\uff9e", "\ufdfa", "\u200d", "\u202e", "\u1100", "🇳", "👨\u200d"),
    *("a", "I", "1", " ", "\n", ",", ":", "#", "-", "block: row 1, lane 1\n", "row ", "rows: "),
]
_RUNS = st.tuples(st.sampled_from(_PIECES), st.sampled_from([1, 30, 120, 1000, 16_000]))
LONG_TEXT = st.lists(_RUNS, min_size=1, max_size=4).map(lambda runs: "".join(p * n for p, n in runs)[:32_001])
ACCENTS = "a" + "\u0301" * 16_000 + "\u0316" * 16_000


@contextmanager
def soon():
    began = time.thread_time()
    with suppress(Refused, SetupError):
        yield
    assert time.thread_time() - began < _CPU_SECONDS


READERS = {
    "field file": lambda text: read_field(f"{HEADING}\n{text}".encode()),
    "block line": lambda text: read_field(f"{HEADING}\nblock: {text}".encode()),
    "team": lambda text: OPTIONS["teams"].read("teams", {"s1": text}),
    "name": lambda text: (check_name(text), distinct_name(text, [text])),
    "name with no server to bound it": lambda text: distinct_name(text, []),
    "chat": lambda text: (check_chat(text), tidy(text)),
    "room code": read_code,
}


@pytest.mark.parametrize("reader", READERS)
@settings(max_examples=60)
@given(LONG_TEXT)
@example(ACCENTS)
def test_typed_text(reader, text):
    with soon():
        READERS[reader](text)


@settings(max_examples=100)
@given(st.sampled_from(sorted(GAMES)), st.randoms(use_true_random=True), LONG_TEXT)
def test_an_export(game, rng, text):
    content = json.dumps(spoil(json.loads(exported(game)), rng, text)).encode()
    with soon():
        read_room_file(content, b"a new key")


@pytest.fixture(scope="module", params=sorted(GAMES))
def log(request):
    party = Party(request.param, **GAMES[request.param], clock=5)
    party.do("s1", Start())
    party.play_out()
    records = [
        {"seq": seq, "events": json.loads(encode_events(each))} for seq, each in enumerate(party.log, 1)
    ]
    return {**LOG_FORMAT, "records": records}


@settings(max_examples=100)
@given(rng=st.randoms(use_true_random=True), value=LONG_TEXT | JSON | st.just(10**9))
def test_a_log(log, tmp_path_factory, rng, value):
    file, records = tmp_path_factory.getbasetemp() / "fuzzed.json", log["records"]
    # The records up to the start hold most kinds of value.
    place = rng.choice([0, 1, 2, 2, 2, rng.randrange(len(records))])
    spoilt = [*records[:place], spoil(records[place], rng, value), *records[place + 1 :]]
    file.write_text(json.dumps({**log, "records": spoilt}))
    with soon():
        verify(_read_records(file))


def test_no_number_in_a_log_can_be_made_large_enough_to_hold_up_its_check(log, tmp_path):
    text, file = json.dumps(log), tmp_path / "log.json"
    start = text[: text.index('"seq": 4')]
    for number in re.finditer(r"(?<=[ \[])\d+(?=[,}\]])", start):
        file.write_text(f"{text[: number.start()]}{10**7}{text[number.end() :]}")
        with soon():
            verify(_read_records(file))
