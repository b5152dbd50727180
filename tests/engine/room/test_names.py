import pytest

from engine.core.refused import Refused
from engine.room.names import distinct_name


@pytest.mark.parametrize("name", ["👨‍👩‍👧‍👦 Zoë", "مريم", "<b>x</b>", "=1+1", "Paula", "🏁"])
def test_an_unusual_name_stays_as_typed(name):
    assert distinct_name(name, ["Ann"]) == name


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u202e", "\x00\n", "\u0301"])
def test_a_name_that_would_not_show_is_refused(name):
    with pytest.raises(Refused, match="Type a name"):
        distinct_name(name, [])


def test_controls_and_stray_spaces_go():
    assert distinct_name("  Ann\n\u202e Lee\x00 ", []) == "Ann Lee"


@pytest.mark.parametrize("name", ["Sam", "sam", "S a m", "Sam\u200b", "Ｓam", "Sаm"])
def test_a_name_that_looks_taken_gets_a_number(name):
    assert distinct_name(name, ["Sam", "Sam 2"]) == f"{name} 3"


@pytest.mark.parametrize("name", ["Paul", "PAUL", "PauI", "Раul", "Paul.", "Paul, the Ghost Racer"])
def test_nobody_passes_for_the_ghost_racer(name):
    assert distinct_name(name, []) == f"{name} 2"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(
            ("Tom", "Тom"),
            ("Tom", "Τom"),
            ("tom", "ТOM"),
            ("Max", "Μах"),
            ("Bob", "B0b"),
            ("Sam", "Sam\ufe0f"),
        ),
        *(("Ian", "ian"), ("Ian", "lan"), ("IAN", "lAN"), ("Ella", "EIIa"), ("Elia", "ELIA"), ("Zoë", "Zоё")),
        *(("Петя", "Πетя"), ("علي", "علی"), ("カイ", "力イ")),
    ],
)
def test_names_that_pass_for_each_other(one, other):
    assert (distinct_name(one, [other]), distinct_name(other, [one])) == (f"{one} 2", f"{other} 2")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("Elia", "Ella"), ("ELIA", "Ella"), ("ELIA", "ELLA"), ("Ali", "All"), ("Ian", "Lan")),
        *(("Zoë", "Zoe"), ("राम", "रमा"), ("!!!", "???")),
    ],
)
def test_names_that_anyone_can_tell_apart(one, other):
    assert (distinct_name(one, [other]), distinct_name(other, [one])) == (one, other)
