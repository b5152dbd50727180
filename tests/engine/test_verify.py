from dataclasses import replace

import pytest

from engine.quarter_mile.commands import Roll
from engine.room.commands import Finish, Recommit, Start, UndoRoll
from engine.room.verify import verify
from tests.engine.party import Party


def roll(party, times=1000, dice=None):
    for _ in range(times):
        if wait := party.wait("pick_up"):
            party.run_out(wait)
        if party.room.racing:
            party.do(party.room.table.roller, Roll(party.room.turn, dice))


def evening(races=2, **options):
    mishaps = {"dwi": True, "tow_truck": True, "bump_odds": 10, "flat_odds": 10}
    party = Party("quarter-mile", 3, trade_time=0, **mishaps | options)
    for race in range(races):
        party.do("s1", Start(salt=f"pepper {race}"))
        roll(party)
    return party


def verdicts(log):
    return [check.verdict for check in verify(log)]


def altered(log, kind, change):
    """The log with its first event of one type changed, or dropped if `change` gives None."""
    target = next(event for record in log for event in record if event.type == kind)
    return [[e for e in (change(e) if e is target else e for e in record) if e] for record in log]


def test_an_honest_evening_passes():
    party = evening()
    party.do("s1", Start())
    assert verdicts(party.log) == ["fair", "fair", "unfinished"]
    party.do("s1", Finish())
    assert verdicts(party.log) == ["fair"] * 3
    assert sum(check.turns for check in verify(party.log)) == party.room.turn


def swapped_hands(dealt):
    return replace(dealt, hands={**dealt.hands, "s1": dealt.hands["s2"], "s2": dealt.hands["s1"]})


@pytest.mark.parametrize(
    ("kind", "change", "said"),
    [
        ("rolled", lambda e: replace(e, dice=(e.dice[0] % 6 + 1, e.dice[1])), "Turn 1: the log has"),
        ("rolled", lambda e: None, "no roll"),
        ("bumped", lambda e: None, "bumped"),
        ("tire_went_flat", lambda e: None, "flat tire"),
        ("dealt", swapped_hands, "hands"),
        ("dealt", lambda e: replace(e, starter="s1" if e.starter != "s1" else "s2"), "starting player"),
        ("dealt", lambda e: replace(e, rules=replace(e.rules, dice="real")), "nobody typed"),
        ("dealt", lambda e: replace(e, seats=()), "could have been played"),
        ("dealt", lambda e: None, "no deal"),
        ("race_started", lambda e: replace(e, salt="sugar"), "secret"),
        ("race_ended", lambda e: replace(e, secret="00" * 32), "not the one"),
        ("race_ended", lambda e: replace(e, secret="not hex"), "could have been played"),
        ("race_ended", lambda e: None, "never revealed"),
        ("committed", lambda e: None, "no commitment"),
    ],
)
def test_any_change_fails_that_race_alone(kind, change, said):
    first, second = verify(altered(evening().log, kind, change))
    assert (first.verdict, second.verdict) == ("failed", "fair")
    assert said in first.problems[0]


def test_a_race_imported_part_way_is_checked_from_there_on():
    party = evening(races=0)
    party.do("s1", Start())
    roll(party, 8)
    party.key = b"the new server's key"
    party.do("", Recommit())
    before = len(party.log)
    roll(party)
    assert verdicts(party.log) == ["partly"]
    later = altered(party.log[before:], "rolled", lambda e: replace(e, dice=(0, 0)))
    assert verdicts(party.log[:before] + later) == ["failed"]


def test_an_import_between_races_changes_nothing():
    party = evening(races=1)
    party.key = b"the new server's key"
    party.do("", Recommit())
    party.do("s1", Start())
    roll(party)
    assert verdicts(party.log) == ["fair", "fair"]


def test_an_undone_win_ends_the_race_twice_and_real_dice_are_counted_apart():
    party = evening(races=0, dice="real")
    party.do("s1", Start())
    for face in (1, 2, 3, 4):
        roll(party, 1, (face, face))
    roll(party, dice=(6, 6))
    party.do("s1", UndoRoll())
    assert verdicts(party.log) == ["unfinished"]
    roll(party, dice=(6, 6))
    (check,) = verify(party.log)
    assert (check.verdict, check.turns, check.typed) == ("fair", 8, 8)
