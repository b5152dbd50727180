import pytest

from engine.quarter_mile import commands
from engine.quarter_mile.cards import deal, deck
from engine.room.commands import Configure, Join, Leave, Start
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import Strip


def started(players, starter=None, **options):
    party = Party("quarter-mile", players, **options)
    party.do("s1", Start(starter))
    return party


def hand_sizes(party):
    return [len(hand) for hand in party.table["hands"].values()]


def test_two_players_get_four_hearts_each_and_paul_three():
    party = started(2, paul=False)
    assert hand_sizes(party) == [4, 4, 3]
    assert {card[-1] for hand in party.table["hands"].values() for card in hand} == {"H"}


@pytest.mark.parametrize(
    ("players", "paul", "sizes"),
    [(3, True, [11, 11, 11, 11]), (3, False, [14, 15, 15, 0]), (12, True, [3, *[4] * 5, *[3] * 7])],
)
def test_the_odd_cards_go_to_the_starter_and_those_next(players, paul, sizes):
    assert hand_sizes(started(players, "s2", paul=paul)) == sizes


def test_cards_go_round_one_at_a_time_with_paul_last():
    class Unshuffled:
        shuffled = staticmethod(list)

    assert deal(Unshuffled, ["s1", "s2"], "s2", paul=True) == {
        "s2": ("2H", "5H", "8H", "JH"),
        "s1": ("3H", "6H", "9H", "QH"),
        "paul": ("4H", "7H", "10H"),
    }
    assert len(set(deck(4))) == 44


def test_the_game_draws_the_first_starter():
    starters = {started(3, key=bytes([key])).table["starter"] for key in range(20)}
    assert starters == {"s1", "s2", "s3"}


@pytest.mark.parametrize("leaves", [False, True])
def test_left_alone_the_start_passes_to_the_next_seat(leaves):
    strip = Strip("7H", "8H", "9H").green_light()
    strip.win(7)
    strip.deal("7H", "8H", "9H", starter="s2")
    strip.green_light().win(7)
    if leaves:
        strip.do("s2", Leave())
    assert strip.view["preview"]["starter"] == "s3"
    strip.do("s1", Start())
    assert strip.table["starter"] == "s3"


def test_the_lobby_suggests_the_custom_and_then_other_gimmicks():
    assert "backed a vehicle" in Party("quarter-mile").view["preview"]["gimmick"]
    strip = Strip("7H", "8H").green_light()
    strip.win(7)
    assert "parking ticket" in strip.view["preview"]["gimmick"]


def test_the_pause_lasts_until_everyone_is_ready():
    party = started(2, "s2")
    party.do("s1", commands.Ready())
    assert (party.table["stage"], party.table["to_act"]) == ("trading", None)
    assert party.refusal("s2", commands.Roll(0)).code == "not_your_turn"
    assert party.refusal("s1", commands.Ready()).code == "no_change"
    party.do("s2", commands.Ready())
    assert (party.table["stage"], party.table["to_act"]) == ("speeders", "s2")
    assert party.refusal("s1", commands.Ready()).code == "wrong_stage"


def test_the_pause_ends_by_itself():
    party = started(2, trade_time=7)
    assert party.wait("trade_time").seconds == 7
    party.run_out(party.wait("trade_time"))
    assert party.table["stage"] == "speeders"


def test_a_stake_is_fixed_at_the_first_deal():
    strip = Strip("7H", "8H").green_light()
    strip.do("", Join("Cy"))
    assert strip.refusal("s3", commands.Offer("s1")).code == "not_in_race"
    strip.win(7)
    strip.do("s1", Configure({"stake": 100}))
    strip.do("s1", Start())
    assert strip.table["stakes"] == {"s1": 60, "s2": 60, "s3": 100}


@pytest.mark.parametrize(
    "options",
    [
        *({"board": board} for board in ("oval", [3] * 10, [0] + [3] * 10, [31] * 11, [True] * 11, {}, 7)),
        *({"stake": 0}, {"bump_odds": 9}, {"flat_odds": 1001}, {"dice": "loaded"}, {"trade_time": -1}),
    ],
)
def test_a_bad_option_is_refused_by_name(options):
    refusal = Party("quarter-mile").refusal("s1", Configure(options))
    assert refusal.code == "bad_option"
    assert next(iter(options)) in refusal.message
