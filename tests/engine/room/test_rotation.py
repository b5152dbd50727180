"""Taking turns to drive."""

from random import Random

import pytest

from app.rooms.ledger import Ledger, from_snapshot
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.quarter_mile.commands import Roll
from engine.room import apply, due
from engine.room import commands as c
from engine.room.handover import vouchers
from engine.room.seating import MAX_QUEUE
from tests.engine.party import Party
from tests.engine.room.night import Night
from tests.support.contract import check_shape
from tests.support.quick import seeds


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_seats_go_to_those_who_have_driven_least_and_then_waited_longest(game):
    night = Night(game)
    line_ups = []
    for _ in range(4):
        night.race()
        line_ups.append(night.line_up)
    assert line_ups == ["s3 s4 | s5 s1 s2", "s5 s1 | s2 s3 s4", "s2 s3 | s4 s1 s5", "s4 s5 | s1 s2 s3"]
    assert set(GAMES[game].scores(night.room.table)) == {"s1", "s2", "s3", "s4", "s5"}


def test_a_latecomer_goes_before_those_who_have_had_a_turn():
    night = Night(people=4)
    night.race()
    night.do("", c.Join("Late"))
    night.race()
    assert night.line_up == "s5 s1 | s2 s3 s4"


def test_with_a_short_queue_only_as_many_get_up_and_those_who_drove_most_first():
    night = Night(people=4, seats=3)
    line_ups = []
    for _ in range(3):
        night.race()
        line_ups.append(night.line_up)
    assert line_ups == ["s2 s3 s4 | s1", "s3 s4 s1 | s2", "s4 s1 s2 | s3"]


def test_an_away_phone_is_passed_over_and_keeps_its_place():
    night = Night()
    night.away = {"s3"}
    night.race()
    assert night.line_up == "s4 s5 | s3 s1 s2"
    night.away = set()
    night.race()
    assert night.line_up == "s3 s1 | s2 s4 s5"


def test_a_driver_who_is_away_gets_up_first():
    night = Night(people=4, seats=3)
    night.away = {"s3"}
    night.race()
    assert night.line_up == "s1 s2 s4 | s3"


def test_a_free_seat_waits_for_a_phone_that_comes_back_before_the_start():
    night = Night(people=4, seats=3)
    night.away = {"s4"}
    night.do("s3", c.Leave())
    assert night.line_up == "s1 s2 | s4"
    night.away = set()
    night.do("s1", c.Start())
    assert night.room.racers == ("s1", "s2", "s4")


def test_bots_give_way_first_and_do_not_queue():
    night = Night(people=1, seats=3)
    for _ in range(2):
        night.do("s1", c.AddBot())
    night.do("s1", c.Start())
    night.do("", c.Join("Bo"))
    night.finish()
    assert (night.line_up, [seat.id for seat in night.room.gone]) == ("s1 s3 s4 |", ["s2"])


def test_between_races_a_newcomer_takes_a_bots_seat_at_once():
    party = Party("loop-race", 1, rotate=True, max_players=2)
    party.do("s1", c.AddBot())
    party.do("", c.Join("Bo"))
    assert [seat.name for seat in party.room.everyone] == ["Ann", "Bo"]


def test_a_full_queue_has_places_again_once_some_have_had_their_turn():
    night = Night(people=2)
    for _ in range(MAX_QUEUE):
        night.do("", c.Join("Fan"))
    assert night.refusal("", c.Join("Late")).code == "room_full"
    night.race()
    for _ in range(2):
        night.do("", c.Join("Late"))
    assert night.refusal("", c.Join("Late")).code == "room_full"


def test_a_queue_full_of_people_who_are_away_keeps_nobody_from_the_wheel():
    night = Night(people=2)
    for _ in range(MAX_QUEUE):
        night.do("", c.Join("Fan"))
    night.away = {seat.id for seat in night.room.queue}
    night.race()
    night.do("", c.Join("Late"))
    night.race()
    assert "Late" in [seat.name for seat in night.room.seats]


def test_the_host_is_in_charge_from_the_queue_and_nobody_can_take_that_seat():
    night = Night()
    night.race()
    for command in (c.Chat("hello"), c.Configure({"title": "Derby"}), c.IssuePass("s1", "x"), c.Kick("s5")):
        night.do("s1", command)
    night.do("s1", c.Start())
    night.do("s1", c.Pause())
    assert (night.room.host, night.room.racers, night.room.paused) == ("s1", ("s3", "s4"), True)
    assert vouchers(night.room, "s1", frozenset({"s2", "s3", "s4"})) == []
    assert night.refusal("s2", c.Pause(False)).code == "not_host"
    night.do("s1", c.MakeHost("s2"))
    assert night.room.host == "s2"


def test_a_host_who_sits_out_is_never_seated():
    night = Night(host_plays=False)
    night.race()
    assert night.line_up == "s1 s4 s5 | s2 s3"


def test_a_purse_waits_for_its_driver():
    night = Night(people=4)
    night.race()
    purse = night.table["purses"]["s1"]
    night.race()
    night.do("s1", c.Start())
    assert purse != night.room.options["stake"]
    assert (night.room.racers, night.table["purses"]["s1"]) == (("s1", "s2"), purse)


@pytest.mark.parametrize("with_turn", [True, False])
def test_an_undone_finish_puts_everyone_back(with_turn):
    night = Night(people=2, seats=3, dice="real", races=1)
    night.do("s1", c.AddBot())
    night.do("s1", c.Start())
    for name in ("Cy", "Di", "Ed"):
        night.do("", c.Join(name))
    night.away = {"s4"}
    before = night.room
    night.finish()
    assert night.line_up == "s2 s5 s6 | s4 s1"
    night.do("s1", c.UndoRoll(night.room.turn if with_turn else None))
    assert (night.room.seats, night.room.queue, night.room.gone) == (before.seats, before.queue, ())
    assert (night.room.racing, night.room.drives) == (True, before.drives)


def test_an_undone_finish_copes_with_those_who_came_and_went_since():
    night = Night(dice="real")
    night.race()
    night.do("s3", c.Leave())
    night.do("s2", c.Leave())
    night.do("", c.Join("Late"))
    night.do("s1", c.UndoRoll(night.room.turn))
    assert (night.line_up, night.room.seat("s2").left) == ("s1 s2 | s4 s5 s6", True)


@pytest.mark.parametrize("preset", ["friends", "family", "pub"])
def test_a_room_with_the_released_options_never_rotates_or_waits(preset):
    night = Night(preset=preset, rotate=False, queue=True)
    before = night.line_up
    night.race()
    assert (night.line_up, due(night.room)) == (before, [])


def meddle(night, rng):
    room = night.room
    anyone = rng.choice([seat.id for seat in (*room.seats, *room.queue) if seat.is_person])
    night.away = {seat.id for seat in room.everyone if rng.random() < 0.2}
    wishes = [
        ("", c.Join("Ann")),
        (room.host, c.AddBot()),
        (room.host, c.Kick(anyone)),
        (room.host, c.MakeHost(anyone)),
        (room.host, c.UndoRoll(room.turn)),
        (room.host, c.Configure({"max_players": rng.randint(2, 4)})),
        *([(anyone, c.Leave())] if sum(seat.is_person for seat in room.everyone) > 3 else []),
        *((seat.id, c.Rejoin(0)) for seat in room.gone[:1] if not seat.bot),
    ]
    night.do(*rng.choice(wishes))


def play_on(night, rng):
    if waits := due(night.room):
        night.run_out(rng.choice(waits))
    elif night.room.racing:
        night.do(night.room.host, Roll(night.room.turn, (rng.randint(1, 6), rng.randint(1, 6))))
    else:
        night.do(night.room.host, c.Start())


@pytest.mark.parametrize("seed", seeds(6, quick=2))
@pytest.mark.parametrize(
    ("game", "options"), [("quarter-mile", {}), ("quarter-mile", {"dice": "real"}), ("loop-race", {})]
)
def test_random_play_loses_nobody_and_replays(game, options, seed):
    rng, night = Random(seed), Night(game, people=7, seats=3, next_race=5, bet_time=5, **options)
    for _ in range(5000):
        try:
            (meddle if rng.random() < 0.15 else play_on)(night, rng)
        except Refused:
            continue
        room, ids = night.room, [seat.id for seat in night.room.everyone]
        assert len(ids) == len(set(ids))
        assert set(room.racers) <= {seat.id for seat in room.seats}
        assert room.admits(room.host)
        assert all(seat.is_person and not seat.stand_in for seat in room.queue)
        assert room.table is None or set(GAMES[game].scores(room.table)) <= set(ids)
        if room.races_run == 5:
            break
    assert night.room.races_run == 5
    assert night.events("got_up")
    check_shape("View", night.view)
    assert from_snapshot(Ledger(night.room).snapshot()).room == night.room
    replayed = Room()
    for events in night.log:
        replayed = apply(replayed, events)
    assert replayed == night.room
