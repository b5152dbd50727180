import pytest

from engine.core.chance import commitment
from engine.quarter_mile.commands import Roll
from engine.room.commands import Chat, Configure, Finish, NewGame, Start, UndoRoll
from engine.room.verify import verify
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import Strip


@pytest.mark.parametrize(
    ("options", "code", "named"),
    [
        ({"nitro": True}, "unknown_option", "nitro"),
        ({"rows": 24}, "unknown_option", "rows"),
        ({"pace": 11}, "bad_option", "pace"),
        ({"clock": True}, "bad_option", "clock"),
        ({"races": 1.5}, "bad_option", "races"),
        ({"preset": []}, "bad_option", "preset"),
    ],
)
def test_a_wrong_option_is_refused_by_name(options, code, named):
    refused = Party("quarter-mile").refusal("s1", Configure(options))
    assert refused.code == code
    assert named in refused.message


@pytest.mark.parametrize(
    ("game", "preset", "expected"),
    [
        ("quarter-mile", "friends", {"races": 4, "clock": 20}),
        ("loop-race", "friends", {"races": 4, "clock": 60}),
        ("quarter-mile", "family", {"one_device": True, "clock": None, "odds": False, "board": "sprint"}),
        ("loop-race", "family", {"one_device": True, "clock": None, "cars_per_player": 1}),
        ("quarter-mile", "pub", {"host_plays": False, "queue": True, "races": None}),
    ],
)
def test_a_preset_sets_its_options_whatever_came_before(game, preset, expected):
    party = Party(game, preset="pub" if preset != "pub" else "friends")
    party.do("s1", Configure({"preset": preset}))
    assert party.room.options == Party(game, preset=preset).room.options
    assert expected.items() <= party.room.options.items()


def test_a_preset_keeps_its_name_only_while_it_holds():
    party = Party("quarter-mile", preset="friends")
    party.do("s1", Configure({"brian": True}))
    assert party.room.options["preset"] == "friends"
    party.do("s1", Configure({"races": 2}))
    assert party.room.options["preset"] is None


def test_a_preset_keeps_a_field_that_the_host_drew():
    field = {"rows": 30, "blocks": [{"row": 20, "lane": 0, "kind": "sweep"}]}
    party = Party("loop-race", preset="friends", **field)
    party.do("s1", Configure({"preset": "pub"}))
    assert field.items() <= party.room.options.items()


def test_a_race_needs_two_and_runs_alone():
    assert Party("loop-race", 1).refusal("s1", Start()).code == "too_few_players"
    party = Party("loop-race")
    party.do("s1", Start())
    for command in (Start(), Configure({"laps": 2}), NewGame("quarter-mile")):
        assert party.refusal("s1", command).code == "race_under_way"


def test_the_evening_ends_after_its_races_and_the_room_remembers_the_winner():
    party = Party("loop-race", rows=12, races=2, clock=5)
    for phase in ("playing", "finished"):
        party.do("s1", Start())
        party.play_out()
        assert party.room.phase == phase
    assert party.refusal("s1", Start()).code == "evening_over"
    turn = party.room.turn
    party.do("s1", NewGame("quarter-mile", {"trade_time": 0}))
    assert (party.room.phase, party.table, len(party.room.seats)) == ("lobby", None, 2)
    (evening,) = party.room.evenings
    assert evening.game == "loop-race"
    assert evening.score >= 10
    party.do("s1", Start())
    assert party.table["turn"] == turn > 0


def test_the_other_game_gets_its_own_part_of_the_preset():
    party = Party("quarter-mile", preset="friends")
    party.do("s1", NewGame("loop-race"))
    assert party.room.options["clock"] == 60
    assert "board" not in party.room.options


def test_a_secret_is_committed_before_its_race_and_revealed_however_that_ends():
    party = Party("quarter-mile")
    promised = party.view["commitment"]
    party.do("s1", Start(salt="from the browser"))
    before_the_end = repr((party.log, party.view))
    party.do("s1", Finish())
    (ended,) = party.events("race_ended")
    assert commitment(ended.secret) == promised != party.view["commitment"]
    assert ended.secret not in before_the_end
    assert party.room.evenings == ()


def test_undoing_the_winning_roll_reopens_the_race_and_the_evening():
    party = Party("quarter-mile", 3, dice="real", trade_time=0, board=[1] * 11, races=1, paul=False)
    party.do("s1", Start())
    for dice in ((1, 1), (1, 2), (1, 3), (1, 4)):
        party.do("s1", Roll(party.room.turn, dice))
    before = party.plain_table
    party.do("s1", Roll(party.room.turn, (3, 4)))
    assert party.room.phase == "finished"
    party.do("s1", UndoRoll())
    assert (party.room.phase, party.room.evenings) == ("playing", ())
    assert party.plain_table == before | {"turn": before["turn"] + 1}
    assert party.refusal("s1", UndoRoll()).code == "nothing_to_undo"


def test_only_the_latest_record_can_be_undone():
    party = Party("quarter-mile", dice="real", trade_time=0)
    party.do("s1", Start())
    party.do("s1", Roll(0, (1, 1)))
    party.do("s2", Chat("that was a three"))
    assert party.refusal("s1", UndoRoll()).code == "nothing_to_undo"


def test_an_evening_whose_races_nobody_collected_on_still_has_a_winner():
    strip = Strip("2H", "3H 8H", ghost="7H", board=[1] * 11, races=1)
    strip.green_light().win(7)
    strip.do("s1", Finish())
    assert (strip.view["races_counted"], strip.view["races_run"]) == (0, 1)
    assert [(evening.winners, evening.score) for evening in strip.room.evenings] == [(("Ann",), -1)]


def test_a_race_knows_its_evening_and_its_number_in_it():
    party = Party("loop-race", rows=12, clock=5)
    for races in (2, 0, 1):
        for _ in range(races):
            party.do("s1", Start())
            party.play_out()
        party.do("s1", NewGame("loop-race"))
    for races in (party.room.races, verify(party.log)):
        assert [(each.race, each.evening, each.number) for each in races] == [(1, 1, 1), (2, 1, 2), (3, 2, 1)]
