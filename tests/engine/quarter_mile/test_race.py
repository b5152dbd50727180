import pytest

from engine.quarter_mile import commands
from engine.room.commands import Finish, Leave, Start, UndoRoll
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import Strip, types


def test_each_speeder_costs_its_marker_for_every_card():
    strip = Strip("4H 4S 7H", "5H 6H 9H 8H", "4D 8S", ghost="4C 5C")
    strip.roll(4, 5, 6, 9)
    assert [strip.lane(lane)["marker"] for lane in (4, 5, 6, 9)] == [1, 2, 3, 4]
    assert (strip.purses, strip.table["pot"]) == ([58, 51, 59], 12)
    assert [strip.hand(holder) for holder in ("s1", "s2", "s3", "paul")] == ["7H", "8H", "8S", ""]
    assert strip.table["lost"]["paul"] == ("4C", "5C")


def test_the_starter_rolls_all_four_even_with_no_cards_and_a_repeat_is_free():
    strip = Strip("4H", "7H")
    strip.roll(4)
    assert types(strip.roll(4)) == ["rolled", "turn_taken"]
    strip.roll(5, 6)
    assert (strip.table["stage"], strip.table["to_act"]) == ("speeders", "s1")
    strip.roll(8)
    assert (strip.table["stage"], strip.table["to_act"], strip.table["out"]) == ("racing", "s2", ("s1",))


def test_a_roll_moves_a_car_or_pays_a_fine_and_the_dice_pass_on():
    strip = Strip("7H", "8H", "9H").green_light()
    assert (strip.table["to_act"], strip.table["next"]) == ("s1", "s2")
    strip.roll(7, 11, 7)
    assert (strip.lane(7)["position"], strip.lane(11)["position"]) == (2, 0)
    assert (strip.purses, strip.table["pot"], strip.table["to_act"]) == ([60, 57, 60], 3, "s1")


def test_the_dice_pass_by_a_player_who_is_out_until_a_loan():
    strip = Strip("7H 7S", "2H", "9H").green_light()
    strip.roll(7)
    assert strip.table["to_act"] == "s3"
    strip.trade("s1", "s2", "7S")
    strip.roll(7, 7)
    assert (strip.table["to_act"], strip.table["out"]) == ("s2", ())


def test_giving_every_card_away_excuses_nobody():
    strip = Strip("7H", "8H").green_light()
    strip.trade("s2", "s1", "8H")
    strip.roll(7, 12)
    assert strip.purses == [60, 56]


def test_a_race_with_no_cards_is_called_off_and_the_pot_stays():
    strip = Strip("2H", "3H", races=1).green_light()
    assert (strip.table["stage"], strip.table["winner"], strip.table["pot"]) == ("result", None, 3)
    assert strip.view["phase"] == "playing"


def test_with_one_suit_the_holder_takes_the_whole_pot():
    strip = Strip("7H JH", "8H QH").green_light()
    strip.win(8)
    assert (strip.purses, strip.table["pot"], strip.lane(8)["position"]) == ([57, 63], 0, 9)


def test_with_four_suits_each_card_earns_a_quarter_rounded_down():
    strip = Strip("7H 7S QH", "7D QS", "8H JH QD", ghost="7C").green_light()
    assert (strip.table["pot"], strip.table["share"]) == (15, 3)
    strip.win(7)
    assert (strip.table["result"]["payouts"], strip.table["pot"]) == ({"s1": 6, "s2": 3}, 6)


def test_a_race_that_pays_nobody_does_not_count_and_its_pot_carries_over():
    strip = Strip("7H QH", "8H", ghost="9H", races=1).green_light()
    strip.win(9)
    assert (strip.view["phase"], strip.table["pot"]) == ("playing", 4)
    strip.deal("7H", "8H")
    assert (strip.table["race"], strip.table["discards"], strip.lane(9)["position"]) == (2, (), 0)
    strip.green_light().win(8)
    assert (strip.view["phase"], strip.purses) == ("finished", [56, 64])


@pytest.mark.parametrize(("stake", "borrowed"), [(16, 0), (15, 20), (1, 20)])
def test_a_player_who_cannot_pay_borrows_twenty(stake, borrowed):
    strip = Strip("QH QS QD QC 7H", "8H", "9H", stake=stake).green_light()
    assert (strip.table["borrowed"]["s1"], strip.purses[0]) == (borrowed, stake + borrowed - 16)


def test_standings_go_by_net_and_keep_those_who_left():
    strip = Strip("QH QS 7H", "8H 8S", "9H", stake=5).green_light()
    strip.win(8)
    strip.do("s2", Leave())
    strip.do("s1", Finish())
    result = strip.table["result"]
    assert [tuple(row.values()) for row in result["standings"]] == [("s2", 4, 1), ("s3", 0, 2), ("s1", -8, 3)]
    assert [race["purses"] for race in result["history"]] == [{"s1": 17, "s2": 9, "s3": 5}]


def test_awards_go_to_the_most_tickets_and_the_best_trade():
    strip = Strip("7H 9H", "8H").green_light()
    strip.roll(12, 11, 12)
    strip.trade("s1", "s2", "9H", "8H")
    strip.win(9)
    awards = {award["award"]: (award["seats"], award["value"]) for award in strip.table["result"]["awards"]}
    assert awards == {"most_tickets": (["s1"], 2), "best_trade": (["s2"], 11), "biggest_win": (["s2"], 11)}


def test_finishing_mid_race_calls_it_off():
    strip = Strip("7H QH", "8H").green_light()
    strip.offer("s1", "s2", "7H")
    strip.do("s1", Finish())
    assert (strip.table["stage"], strip.table["pot"], strip.open_offers) == ("result", 4, [])


def test_real_dice_are_typed_by_the_roller_or_the_host():
    strip = Strip("7H", "8H", "9H", clock=20).green_light()
    strip.roll(7)
    turn = strip.room.turn
    assert strip.wait("clock") is None
    assert strip.refusal("s3", commands.Roll(turn, (1, 2))).code == "not_your_turn"
    assert {strip.refusal("s2", commands.Roll(turn, d)).code for d in (None, (0, 3), (3, 7))} == {"bad_dice"}
    assert strip.do("s1", commands.Roll(turn, (6, 6)))[0].seat == "s2"


def test_even_a_winning_roll_can_be_undone():
    strip = Strip("7H QH", "8H", races=1).green_light()
    strip.win(7)
    strip.do("s1", UndoRoll())
    assert (strip.table["stage"], strip.lane(7)["position"], strip.table["pot"]) == ("racing", 9, 4)


def test_the_servers_dice_are_for_the_roller_alone_and_cannot_be_chosen():
    party = Party("quarter-mile", trade_time=0)
    party.do("s1", Start("s2"))
    assert party.refusal("s1", commands.Roll(0)).code == "not_your_turn"
    assert party.refusal("s2", commands.Roll(0, (3, 4))).code == "bad_dice"
    party.do("s2", commands.Roll(0))
    assert party.refusal("s2", commands.Roll(0)).code == "stale_turn"
