"""A set-up is never lost, and never a dead end."""

import pytest

from engine.room.commands import Configure, Finish, Join, NewGame, Start
from tests.engine.party import Party

NEAR_THE_LINE = [{"row": 21, "lane": 0, "kind": "still"}, {"row": 21, "lane": 2, "kind": "sweep"}]


def crowded():
    """Two players with six cars each, and then two more."""
    party = Party("loop-race", cars_per_player=6)
    party.do("", Join("Cy"))
    party.do("", Join("Di"))
    return party


def problem(party):
    return (party.view["preview"]["problem"] or {}).get("code")


def test_a_spoiled_set_up_is_mended_step_by_step_and_a_sound_one_stays_sound():
    party = crowded()
    for cars in (5, 4):
        party.do("s1", Configure({"cars_per_player": cars}))
        assert problem(party) == party.refusal("s1", Start()).code == "too_many_cars"
    party.do("s1", Configure({"cars_per_player": 3}))
    assert party.refusal("s1", Configure({"cars_per_player": 4})).code == "too_many_cars"
    party.do("s1", Start())


@pytest.mark.parametrize("preset", ["friends", "family", "pub"])
def test_a_spoiled_set_up_takes_any_preset(preset):
    party = crowded()
    party.do("s1", Configure({"preset": preset}))
    assert party.room.options["preset"] == preset


def test_playing_again_after_a_late_join_leads_to_the_lobby():
    party = Party("loop-race", cars_per_player=6)
    party.do("s1", Start())
    party.do("", Join("Late"))
    party.do("s1", Finish())
    party.do("s1", NewGame("loop-race"))
    assert (party.room.phase, problem(party)) == ("lobby", "too_many_cars")


def test_a_new_game_is_refused_for_options_of_its_own_that_do_not_fit():
    party = Party("quarter-mile", 4)
    assert party.refusal("s1", NewGame("loop-race", {"cars_per_player": 6})).code == "too_many_cars"
    assert party.refusal("s1", NewGame("loop-race", {"max_players": 3})).code == "bad_option"


def test_a_field_that_does_not_fit_can_be_loaded_anyway_and_its_blocks_are_marked():
    party, field = Party("loop-race", 7), {"blocks": [*NEAR_THE_LINE, {"row": 5, "lane": 1}]}
    assert party.refusal("s1", Configure(field)).code == "block_on_grid"
    party.do("s1", Configure(field, anyway=True))
    assert party.view["preview"]["misplaced"] == [{"row": 21, "lane": 0}, {"row": 21, "lane": 2}]
    assert party.refusal("s1", Start()).code == "block_on_grid"
    assert party.refusal("s1", Configure({"max_players": 2}, anyway=True)).code == "bad_option"


@pytest.mark.parametrize(
    ("players", "options", "remedy"),
    [
        (4, {"cars_per_player": 6}, {"cars_per_player": 3}),
        (4, {"cars_per_player": 3, "rows": 12}, {"cars_per_player": 2}),
        (12, {"rows": 12}, {"cars_per_player": 1, "rows": 13}),
        (7, {"blocks": [*NEAR_THE_LINE, {"row": 5, "lane": 3}]}, {"blocks": []}),
    ],
)
def test_the_lobby_offers_a_remedy_that_works(players, options, remedy):
    party = Party("loop-race", players)
    party.do("s1", Configure(options, anyway=True))
    assert party.view["preview"]["remedy"] == remedy
    party.do("s1", Configure(remedy))
    assert (problem(party), party.view["preview"]["remedy"]) == (None, None)


@pytest.mark.parametrize(
    ("game", "by_hand"), [("loop-race", {"rows": 16}), ("quarter-mile", {"board": "sprint", "trade_time": 0})]
)
def test_a_preset_leaves_what_only_looks_like_another_presets(game, by_hand):
    party = Party(game, **by_hand)
    party.do("s1", Configure({"preset": "friends"}))
    assert by_hand.items() <= party.room.options.items()


def test_a_family_has_no_countdown():
    party = Party("quarter-mile", preset="family")
    party.do("s1", Start())
    assert party.table["to_act"]
    assert party.wait("trade_time") is party.wait("clock") is None


def test_the_races_cannot_be_set_to_those_already_run_or_fewer():
    party = Party("loop-race", rows=12, clock=5)
    for _ in range(2):
        party.do("s1", Start())
        party.play_out()
    for races in (1, 2):
        assert "Set 3 or more" in party.refusal("s1", Configure({"races": races})).message
    party.do("s1", Configure({"races": 3}))
    party.do("s1", NewGame("loop-race", {"races": 1}))


def switch(party):
    party.do("s1", NewGame("loop-race" if party.room.game == "quarter-mile" else "quarter-mile"))
    return party.room.options


@pytest.mark.parametrize("preset", [None, "friends", "family", "pub"])
def test_each_game_keeps_its_set_up_while_the_other_is_played(preset):
    party = Party("quarter-mile", preset=preset, board=[4] * 11, stake=20, brian=True, clock=10)
    strip = party.room.options
    assert switch(party)["clock"] is None
    party.do("s1", Configure({"rows": 30, "blocks": NEAR_THE_LINE, "teams": {"s1": "Us"}, "clock": 90}))
    loop = party.room.options
    for _ in range(2):
        assert switch(party) == strip
        assert switch(party) == loop


def test_a_presets_clock_becomes_the_other_games_even_in_a_mix_of_ones_own():
    party = Party("quarter-mile", preset="friends", races=6)
    assert {"preset": None, "races": 6, "clock": 60}.items() <= switch(party).items()
    assert switch(party)["clock"] == 20


def test_a_preset_picked_in_the_other_game_changes_all_but_what_was_set_by_hand():
    party = Party("quarter-mile", preset="friends", board=[4] * 11)
    switch(party)
    party.do("s1", Configure({"preset": "family"}))
    expected = {"board": [4] * 11, "clock": None, "trade_time": 0, "one_device": True, "preset": None}
    assert expected.items() <= switch(party).items()
    assert switch(party)["preset"] == "family"
