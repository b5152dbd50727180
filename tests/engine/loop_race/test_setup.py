"""Options, the lobby's preview, and the start."""

import pytest

from engine.core.chance import Chance, race_secret
from engine.core.frozen import replace
from engine.loop_race import GAME
from engine.loop_race.commands import Move, Place
from engine.room.commands import Configure, Join, Start
from tests.engine.loop_race.drawn import blocks_in, play_on
from tests.engine.party import Party


def lobby(players=4, **options):
    return Party("loop-race", players, **options)


@pytest.mark.parametrize(
    ("players", "cars", "lanes", "blocked", "grid"),
    [
        (2, 4, 3, [1], [0, 23, 22]),
        (3, 6, 4, [1], [0, 23, 22]),
        (8, 8, 5, [0, 1], [0, 23, 22]),
        (12, 12, 5, [0, 4], [0, 23, 22, 21]),
    ],
)
def test_defaults_follow_the_number_of_players(players, cars, lanes, blocked, grid):
    preview = lobby(players).view["preview"]
    assert (preview["cars"], preview["field"]["lanes"], preview["grid"]) == (cars, lanes, grid)
    assert preview["blocks"] == [{"row": 12, "lane": lane, "kind": "still"} for lane in blocked]


@pytest.mark.parametrize(
    ("players", "options", "lanes", "blocked"),
    [
        (8, {"blocks": [{"row": 12, "lane": 0}]}, 3, [0]),
        (9, {"blocks": []}, 4, []),
        (12, {"lanes": 5}, 5, [1]),
    ],
)
def test_a_field_that_is_partly_given_keeps_what_it_was_drawn_for(players, options, lanes, blocked):
    preview = lobby(players, **options).view["preview"]
    assert (preview["field"]["lanes"], [block["lane"] for block in preview["blocks"]]) == (lanes, blocked)


@pytest.mark.parametrize("players", range(2, 13))
def test_every_default_field_can_start_however_short(players):
    preview = lobby(players, rows=max(12, players + 1), cars_per_player=1).view["preview"]
    assert (preview["problem"], preview["warnings"]) == (None, [])


def test_the_default_block_keeps_off_a_grid_that_reaches_past_half_way():
    preview = lobby(11, rows=12, lanes=2).view["preview"]
    assert (preview["blocks"][0]["row"], preview["problem"]) == (5, None)


@pytest.mark.parametrize(
    ("options", "code", "words"),
    [
        ({"rows": 11}, "bad_option", "12 to 60"),
        ({"lanes": True}, "bad_option", "2 to 6"),
        ({"cars_per_player": 4}, "too_many_cars", "16 cars"),
        ({"cars_per_player": 3, "rows": 12}, "too_many_cars", "13 rows"),
        ({"blocks": [{"row": 5}]}, "bad_option", "a lane"),
        ({"blocks": [{"row": 5, "lane": 0, "kind": "hop"}]}, "bad_option", "sweep"),
        ({"blocks": [{"row": 24, "lane": 0}]}, "bad_block", "off the field"),
        ({"blocks": [{"row": 5, "lane": 0}] * 2}, "bad_block", "two blocks"),
        ({"blocks": [{"row": 22, "lane": 0}]}, "block_on_grid", "row 22"),
        ({"blocks": blocks_in("#\n#\n#")}, "road_shut", "row 5"),
        ({"teams": {"s1": " "}}, "bad_option", "team names"),
        ({"teams": ["s1"]}, "bad_option", "team name"),
    ],
)
def test_bad_options_are_refused_with_the_cause(options, code, words):
    refused = lobby().refusal("s1", Configure(options))
    assert refused.code == code
    assert words in refused.message


def test_the_field_is_checked_again_at_the_start_since_the_grid_grows():
    party = lobby(6, blocks=[{"row": 21, "lane": 0}])
    assert party.view["preview"]["problem"] is None
    party.do("", Join("Late"))
    assert party.view["preview"]["problem"]["row"] == 21
    assert party.refusal("s1", Start()).code == "block_on_grid"


@pytest.mark.parametrize(
    ("players", "options", "codes"),
    [
        (4, {}, []),
        (4, {"lanes": 3}, []),
        (5, {"lanes": 3}, ["crowded"]),
        (4, {"blocks": []}, ["no_blocks"]),
        (3, {"teams": {"s1": "Us", "s2": "Us"}}, ["unequal_teams"]),
        (2, {"teams": {"s1": "Us", "s2": "Us"}}, ["one_team"]),
    ],
)
def test_warnings(players, options, codes):
    assert [warning["code"] for warning in lobby(players, **options).view["preview"]["warnings"]] == codes


@pytest.mark.parametrize("players", [2, 4, 12])
def test_every_preset_and_ready_field_can_start(players):
    presets = [{"preset": preset} for preset in GAME.presets]
    for options in presets + [field["options"] for field in GAME.catalogue()["fields"]]:
        assert lobby(players, **options).view["preview"]["problem"] is None


def test_cars_are_placed_on_the_grid_in_the_order_drawn():
    party = lobby()
    party.do("s1", Start())
    table = party.table
    assert (table["stage"], table["car"], len(table["spots"])) == ("placing", table["order"][0], 9)
    assert party.refusal(table["to_act"], Move(0, "F")).code == "must_place"
    assert party.refusal(table["to_act"], Place(0, -3, 0)).code == "bad_spot"
    party.do(table["to_act"], Place(0, -1, 2))
    assert party.table["car"] == table["order"][1]
    assert party.refusal(party.table["to_act"], Place(1, -1, 2)).code == "bad_spot"
    assert party.view["contenders"]
    play_on(party, until="racing")
    assert party.view["contenders"] is None


def test_last_finishers_can_place_first_and_a_newcomer_before_them():
    party = lobby(last_first=True)
    party.do("s1", Start())
    last_to_first = [car["id"] for car in sorted(play_on(party)["cars"], key=lambda car: -car["place"])]
    party.do("", Join("Late"))
    party.do("s1", Start())
    assert party.table["order"] == ["c5", *last_to_first]


@pytest.mark.parametrize("field", ["drawn", "order"])
def test_an_altered_draw_fails_the_audit(field):
    party = lobby()
    draw = party.do("s1", Start(salt="pepper"))[1]
    chance = Chance(race_secret(party.key, 1), "pepper")
    assert list(GAME.audit([(0, draw)], chance)) == []
    assert len(list(GAME.audit([(0, replace(draw, **{field: draw.drawn[::-1]}))], chance))) == 1
