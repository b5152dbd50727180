"""Saving a field, and loading it as people's editors leave it."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.refused import Refused
from engine.loop_race.field_file import read_field
from tests.engine.loop_race.drawn import blocks_in
from tests.engine.party import Party

OPTIONS = {"rows": 20, "lanes": 4, "laps": 2, "direction": "clockwise", "blocks": blocks_in("# .\n. >\n~ .")}
TEXT = """Schmorter Speedway field
rows: 20
lanes: 4
laps: 2
direction: clockwise
block: row 5, lane 0, still
block: row 6, lane 1, forward
block: row 5, lane 2, sweep
"""


def test_the_lobby_offers_the_file():
    assert Party("loop-race", **OPTIONS).view["preview"]["file"] == TEXT


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(TEXT.replace("\n", end).encode() for end in ("\r\n", "\r", " \t\n\n  ")),
        TEXT.upper().encode(),
        TEXT.replace(" ", " \N{NO-BREAK SPACE}").replace(":", " :").encode(),
        TEXT.replace(": ", ":").strip().encode(),
        f"# Zoë's\n{TEXT}".encode("cp1252"),
    ],
)
def test_a_file_loads_the_same_however_it_was_saved(data):
    assert read_field(data) == OPTIONS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "a PDF"),
        (b'{"format": "schmorter-speedway-log"}', "JSON"),
        (b"\x07\x01\0\0\x02", "not text"),
        (b"Dear diary", "first line"),
        (TEXT.encode() + b" " * 70_000, "64 KiB"),
        (TEXT[:34].encode(), "how many lanes"),
        (
            TEXT.replace("20", "200").encode(),
            "Line 2: The option “rows” must be a whole number from 12 to 60",
        ),
        (TEXT.replace("laps", "rows").encode(), "Line 4: “rows” is given twice"),
        (TEXT.replace("laps", "loops").encode(), "Line 4: “loops: 2” should start with"),
        (TEXT.replace("sweep", "hop").encode(), "Line 8: The option “block.kind” must be one of"),
        (TEXT.replace("lane 2", "lane 5").encode(), "off the field"),
        (f"{TEXT}block: row 5, lane 1\nblock: row 5, lane 3".encode(), "shut at row 5"),
    ],
)
def test_any_other_file_is_told_the_cause(data, cause):
    with pytest.raises(Refused, match=cause) as refused:
        read_field(data)
    assert refused.value.code == "bad_file"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 9), st.binary(max_size=9) | st.text(max_size=9).map(str.encode)
)
def test_a_damaged_file_is_refused_or_gives_options_that_a_room_takes(at, cut, junk):
    options = None
    with suppress(Refused):
        options = read_field(TEXT.encode()[:at] + junk + TEXT.encode()[at + cut :])
    if options:
        saved = Party("loop-race", cars_per_player=1, **options).view["preview"]["file"]
        assert read_field(saved.encode()) == options
