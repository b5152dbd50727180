"""The host's switches at a race night, and races that follow each other with no tap."""

import pytest

from app.rooms.codec import encode
from engine.quarter_mile.commands import Roll
from engine.room import commands as c
from engine.room import due
from tests.engine.party import Party
from tests.engine.room.night import Night


@pytest.mark.parametrize(("game", "clock"), [("quarter-mile", 15), ("loop-race", 30)])
def test_the_preset_does_it_all_and_another_takes_it_back(game, clock):
    party = Party(game, preset="race_night")
    wanted = {"bet_time": 30, "queue": True, "rotate": True, "host_plays": True, "clock": clock}
    assert party.room.options | wanted == party.room.options
    party.do("s1", c.Configure({"preset": "friends"}))
    assert party.room.options == Party(game, preset="friends").room.options


def test_the_switches_work_mid_race_and_keep_the_preset():
    party = Party("quarter-mile", preset="race_night")
    party.do("s1", c.Start())
    party.do("s1", c.Configure({"title": " The\nDerby ", "car_names": {"7": "Thunder"}, "door": "ask"}))
    assert (party.room.options["title"], party.room.options["preset"]) == ("The Derby", "race_night")
    assert {"id": "7", "label": "Thunder"} in party.view["contenders"]
    party.do("s1", c.Configure({"picks": False}))
    assert party.view["contenders"] is None


@pytest.mark.parametrize(
    "options",
    [
        *({"title": title} for title in ("", " ", "x" * 61, 7)),
        *({"car_names": names} for names in ({"13": "A"}, {"7": ""}, {"7": "x" * 21}, {"7": 7}, ["A"], None)),
        {"door": "shut"},
        {"next_race": 1},
    ],
)
def test_a_bad_value_is_refused(options):
    assert Party("quarter-mile").refusal("s1", c.Configure(options)).code == "bad_option"


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_after_the_hosts_first_tap_the_evening_runs_to_its_end(game):
    night = Night(game, next_race=40, races=3, **({"paul": False} if game == "quarter-mile" else {}))
    assert due(night.room) == []
    night.race()
    while wait := night.wait("next_race"):
        assert (wait.seconds, wait.shown) == (40, True)
        night.run_out(wait)
        night.play_out()
    assert (night.room.phase, night.room.races_counted) == ("finished", 3)


def test_a_pause_holds_the_next_race_until_the_host_starts_it():
    night = Night(next_race=40)
    night.race()
    night.do("s1", c.Pause())
    assert due(night.room) == []
    night.do("s1", c.Start())
    assert not night.room.paused


def test_nothing_counts_down_to_a_race_that_could_not_start():
    night = Night(people=2, next_race=40)
    night.race()
    night.do("s2", c.Leave())
    assert due(night.room) == []


def test_a_bot_drives_for_whoever_is_away_at_the_start():
    night = Night(people=2, next_race=40)
    night.race()
    for seat in ("s1", "s2"):
        night.do(seat, c.Chat("still here"))
    night.away = {"s2"}
    night.run_out(night.wait("next_race"))
    assert [seat.stand_in for seat in night.room.seats] == [False, True]


@pytest.mark.parametrize(("next_race", "away", "misses"), [(40, True, 1), (40, False, 2), (None, True, None)])
def test_a_bot_takes_over_from_whoever_lets_the_clock_run_out(next_race, away, misses):
    night = Night(people=2, next_race=next_race, board="street")
    night.do("s1", c.Start("s2"))
    while night.table["stage"] != "racing" or night.table["to_act"] != "s2":
        night.do(night.table["to_act"], Roll(night.room.turn))
    night.away = {"s2"} if away else set()
    taken_over = []
    for _ in range(2):
        night.run_out(due(night.room)[-1] if taken_over[-1:] == [True] else night.wait("clock"))
        taken_over.append(night.room.seat("s2").stand_in)
        night.do("s1", Roll(night.room.turn))
    assert taken_over == [misses == 1, misses is not None]


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
@pytest.mark.parametrize("has_left", [False, True])
def test_a_removed_drivers_name_leaves_the_view(game, has_left):
    night = Night(game, people=2, races=1)
    night.do("s2", c.Rename("Rudeword"))
    night.race()
    if has_left:
        night.do("s2", c.Leave())
    night.do("s1", c.Kick("s2", forget=has_left or None))
    assert b"Rudeword" not in encode(night.view)
    assert (night.room.name_of("s2"), night.refusal("s2", c.Rejoin(0)).code) == ("#2", "unknown_seat")


def test_among_friends_a_kicked_player_keeps_their_name():
    night = Night(people=2, rotate=False)
    night.race()
    assert [event.type for event in night.do("s1", c.Kick("s2"))] == ["left"]


def test_a_finish_that_is_undone_and_typed_again_gets_a_new_break():
    night = Night(dice="real", next_race=40)
    night.race()
    first = night.wait("next_race")
    night.do("s1", c.UndoRoll(night.room.turn))
    night.do("s1", Roll(night.room.turn, (3, 4)))
    # An equal wait would go on from where the first was stopped.
    assert night.wait("next_race") not in (None, first)
