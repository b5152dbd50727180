"""When betting opens and closes, as the room's log has it."""

import pytest

from engine.core.refused import Refused
from engine.core.state import Room
from engine.quarter_mile.commands import Offer, Roll
from engine.quarter_mile.table import Side
from engine.room import apply, commands, due
from tests.engine.night import at_the_off, roll_home, take_turn
from tests.engine.party import Party


def runners(party):
    return [runner["id"] for runner in party.view["betting"]["runners"]]


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_nobody_takes_a_turn_until_the_time_is_up(game):
    party = at_the_off(game, clock=10)
    with pytest.raises(Refused, match="still betting"):
        take_turn(party)
    assert party.refusal("s1", commands.PlayFor(party.room.turn)).code == "bets_open"
    assert not party.view["can_play_for"]
    (wait,) = due(party.room)
    assert (wait.kind, wait.seconds, wait.shown) == ("bet_time", 30, True)
    party.run_out(wait)
    assert not party.view["betting"]["open"]
    take_turn(party)
    assert len(party.events("bets_opened")) == 1
    replayed = Room()
    for record in party.log:
        replayed = apply(replayed, record)
    assert replayed == party.room


@pytest.mark.parametrize(("brian", "cars"), [(False, 7), (True, 8)])
def test_the_runners_are_the_cars_still_racing(brian, cars):
    party = at_the_off(brian=brian, odds=False)
    assert len(runners(party)) == cars
    assert sum(runner["chance"] for runner in party.view["betting"]["runners"]) == pytest.approx(1, abs=0.001)


def test_in_loop_race_the_first_car_home_wins():
    party = at_the_off("loop-race", cars_per_player=2, laps=1)
    assert party.view["betting"]["runners"] == [{"id": "s1", "chance": None}, {"id": "s2", "chance": None}]
    party.do("s1", commands.CloseBets())
    while party.room.racing:
        take_turn(party)
    assert party.view["betting"]["winner"] == party.events("car_finished")[0].seat


def test_trading_goes_on():
    party = at_the_off()
    party.do("s1", Offer("s2", Side(schmorters=1), Side(party.table["hands"]["s2"][:1])))
    assert party.table["offers"]


def test_only_the_host_closes_early_and_only_once():
    party = at_the_off()
    assert party.refusal("s2", commands.CloseBets()).code == "not_host"
    party.do("s1", commands.CloseBets())
    assert party.refusal("s1", commands.CloseBets()).code == "bets_closed"


@pytest.mark.parametrize("by_turn", [False, True])
def test_undoing_the_green_light_takes_the_opening_back(by_turn):
    party = at_the_off(dice="real")
    party.do("s1", commands.UndoRoll(party.room.turn if by_turn else None))
    assert party.view["betting"] is None
    party.do("s1", Roll(party.room.turn, (6, 6)))
    assert party.view["betting"]["open"]
    assert "12" not in runners(party)


@pytest.mark.parametrize("by_turn", [False, True])
def test_undoing_the_finish_leaves_betting_closed(by_turn):
    party = at_the_off(dice="real")
    party.do("s1", commands.CloseBets())
    roll_home(party, 12)
    assert party.view["betting"]["winner"] == "12"
    party.do("s1", commands.UndoRoll(party.room.turn if by_turn else None))
    assert (party.view["betting"]["open"], party.view["betting"]["winner"]) == (False, None)


def test_no_undo_opens_betting_on_a_race_whose_winner_is_known():
    party = Party("quarter-mile", 2, dice="real", trade_time=0)
    party.do("s1", commands.Start())
    while party.room.table.stage != "racing":
        take_turn(party)
    roll_home(party, 12)
    party.do("s1", commands.Configure({"bet_time": 30}))
    assert "options have changed" in party.refusal("s1", commands.UndoRoll(party.room.turn)).message
    party.do("s1", commands.Configure({"bet_time": 0}))
    party.do("s1", commands.UndoRoll(party.room.turn))
    assert party.room.racing


@pytest.mark.parametrize("seconds", [4, 601, -1, True, False, None, "30"])
def test_bet_time_is_none_or_long_enough(seconds):
    assert Party("loop-race").refusal("s1", commands.Configure({"bet_time": seconds})).code == "bad_option"
