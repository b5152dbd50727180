from collections import Counter

import pytest

from engine.quarter_mile.commands import Bump, FlatTire, Grab, Offer, Roll
from engine.room.commands import Start
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import Strip, side, types


def test_brian_costs_two_and_moves_and_his_win_leaves_the_pot():
    strip = Strip("3H 7H", "8H", brian=True).green_light()
    strip.roll(3)
    assert (strip.table["brian"], strip.lane(3)["position"], strip.purses) == (3, 1, [56, 60])
    assert (strip.table["discards"], strip.table["odds"]["3"] > 0) == (("3H",), True)
    strip.win(3)
    assert (strip.table["winner"], strip.table["pot"], strip.table["result"]["payouts"]) == (3, 12, {})


@pytest.mark.parametrize("command", [Bump("s2"), FlatTire()])
def test_mishaps_need_their_switch_the_green_light_and_the_host(command):
    assert Strip("7H", "8H").green_light().refusal("s1", command).code == "rule_off"
    strip = Strip("7H", "8H", dwi=True, tow_truck=True)
    assert strip.refusal("s1", command).code == "wrong_stage"
    assert strip.green_light().refusal("s2", command).code == "not_host"


class TestDwi:
    @pytest.fixture
    def strip(self):
        return Strip("7H 7S", "8H", "9H", dwi=True, tow_truck=True).green_light()

    def bump(self, strip, seat, times=1):
        for _ in range(times):
            strip.do("s1", Bump(seat))

    def test_three_strikes(self, strip):
        self.bump(strip, "s1")
        assert (strip.purses, strip.table["pot"]) == ([58, 60, 60], 2)
        self.bump(strip, "s1")
        assert (strip.purses, strip.table["pot"]) == ([54, 62, 62], 2)
        self.bump(strip, "s1")
        assert (strip.purses, strip.hand("s1"), strip.table["unlicensed"]) == ([54, 62, 62], "", ["s1"])
        assert strip.table["to_act"] == "s2"
        assert strip.refusal("s1", Bump("s1")).code == "no_licence"
        assert strip.refusal("s2", Offer("s1", side("8H"))).code == "no_licence"
        assert strip.refusal("s1", Offer("s2", side("5"), side("8H"))).code == "no_licence"

    def test_a_loan_on_its_way_lapses_with_the_licence(self, strip):
        strip.offer("s1", "s2", "7H")
        self.bump(strip, "s2", 3)
        assert strip.open_offers == []

    def test_strikes_carry_over_and_clear_at_the_deal_after_the_third(self, strip):
        self.bump(strip, "s2", 2)
        self.bump(strip, "s3", 3)
        strip.win(7)
        strip.do("s1", Start())
        assert strip.table["strikes"] == {"s1": 0, "s2": 2, "s3": 0}

    def test_the_race_is_off_when_the_last_cards_go(self, strip):
        strip.trade("s2", "s1", "8H")
        strip.trade("s3", "s1", "9H")
        self.bump(strip, "s1", 3)
        assert (strip.table["stage"], strip.table["winner"]) == ("result", None)

    def test_the_next_roller_does_not_inherit_a_flat(self, strip):
        strip.do("s1", FlatTire())
        self.bump(strip, "s1", 3)
        assert (strip.table["flat_tire"], strip.table["to_act"]) == (False, "s2")

    def test_lawyers_fees_are_borrowed_in_one_go(self):
        strip = Strip("7H", *[""] * 11, dwi=True, stake=3).green_light()
        self.bump(strip, "s1")
        events = strip.do("s1", Bump("s1"))
        assert [event.amount for event in events if event.type == "borrowed"] == [40]


class TestTowTruck:
    @pytest.fixture
    def strip(self):
        strip = Strip("7H", "8H", "9H", tow_truck=True).green_light()
        strip.do("s1", FlatTire())
        return strip

    def test_the_first_other_player_to_grab_is_paid_and_titled(self, strip):
        assert strip.refusal("s1", Roll(strip.room.turn, (3, 4))).code == "flat_tire"
        assert strip.refusal("s1", Grab()).code == "own_dice"
        strip.do("s3", Grab())
        assert strip.refusal("s2", Grab()).code == "nothing_to_grab"
        assert (strip.purses, strip.table["to_act"]) == ([59, 60, 61], "s1")
        assert strip.table["tow_truck_driver"] == "s3"
        strip.do("s1", FlatTire())
        assert strip.table["tow_truck_driver"] is None

    def test_after_five_seconds_the_roller_picks_them_up_free(self, strip):
        assert strip.wait("pick_up").seconds == 5
        strip.run_out(strip.wait("pick_up"))
        assert (strip.purses, strip.table["to_act"], strip.table["flat_tire"]) == ([60] * 3, "s1", False)


def turns_by_the_server(races, **options):
    """The stage and the events of each turn."""
    party = Party("quarter-mile", 12, trade_time=0, dwi=True, tow_truck=True, odds=False, **options)
    for _ in range(races):
        party.do("s1", Start())
        while party.room.racing:
            if wait := party.wait("pick_up"):
                party.run_out(wait)
            table = party.room.table
            yield table.stage, types(party.do(table.roller, Roll(party.room.turn)))


def test_the_servers_dice_bring_mishaps_at_the_stated_odds():
    turns = list(turns_by_the_server(40, bump_odds=10, flat_odds=20))
    seen = Counter((stage, kind) for stage, kinds in turns for kind in kinds)
    racing = seen["racing", "turn_taken"]
    assert seen["racing", "bumped"] / racing == pytest.approx(1 / 10, rel=0.25)
    assert seen["racing", "tire_went_flat"] / racing == pytest.approx(1 / 20, rel=0.25)
    assert seen["speeders", "rolled"] == seen["speeders", "turn_taken"]
    assert seen["speeders", "bumped"] == 0 < seen["racing", "licence_lost"]
    for _, kinds in turns:
        assert ("rolled" in kinds) != ("tire_went_flat" in kinds or "licence_lost" in kinds)


def test_odds_of_zero_leave_mishaps_to_the_host():
    assert all(kinds[0] == "rolled" for _, kinds in turns_by_the_server(5, bump_odds=0, flat_odds=0))
