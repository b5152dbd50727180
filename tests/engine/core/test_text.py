import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.core.refused import Refused
from engine.core.text import normalized, tidy
from engine.loop_race.field_file import HEADING, read_field
from engine.room.commands import Configure
from tests.engine.party import Party

ACCENTS = "a" + "\u0301" * 16_000 + "\u0316" * 16_000


@pytest.fixture
def no_long_sort(monkeypatch):
    real = unicodedata.normalize

    def normalize(form, text):
        assert len(text) < 300
        return real(form, text)

    monkeypatch.setattr(unicodedata, "normalize", normalize)


@given(st.sampled_from(["NFC", "NFKC", "NFKD"]), st.text(max_size=60))
def test_any_real_text_is_normalized_as_unicode_says(form, text):
    assert normalized(form, text) == unicodedata.normalize(form, text)


@pytest.mark.parametrize("pair", ["\u0301\u0316", "\u0301\uff9e", "\u0f73\u0f75"])
def test_a_stack_of_accents_is_cut_before_it_is_sorted(no_long_sort, pair):
    assert normalized("NFKC", f"a{pair * 2000} b") == unicodedata.normalize("NFKC", f"a{pair * 32} b")


def test_no_work_is_done_on_a_long_text(no_long_sort):
    with pytest.raises(Refused, match="far too long"):
        tidy(ACCENTS)
    assert Party("loop-race").refusal("s1", Configure({"teams": {"s1": ACCENTS}})).code == "bad_option"
    with pytest.raises(Refused, match="Line 2"):
        read_field(f"{HEADING}\n{ACCENTS}".encode())


def test_a_field_file_is_read_only_as_far_as_any_field_goes():
    with pytest.raises(Refused, match="more lines than any field"):
        read_field((HEADING + "\nblock:row1lane1" * 4000).encode())
