import pytest

from engine.core.messages import Sender
from engine.room import commands, due
from engine.room.commands import (
    AddBot,
    AutoRoll,
    Back,
    Chat,
    Configure,
    Join,
    Leave,
    Lock,
    MakeHost,
    Pause,
    PlayFor,
    ReplaceHost,
    StandIn,
    Start,
)
from engine.room.vocabulary import COMMANDS
from tests.engine.party import Party


def racing(game="quarter-mile", **options):
    party = Party(game, 3, **({"trade_time": 0} if game == "quarter-mile" else {}), **options)
    party.do("s1", Start(starter="s2" if game == "quarter-mile" else None))
    return party


def test_these_commands_are_the_hosts():
    assert {do for do, command in COMMANDS.items() if command.sender is Sender.HOST} == {
        *("name_club", "end_season", "merge_members", "strike_evening", "raise_bots"),
        *("configure", "start", "finish", "new_game", "add_bot", "kick", "make_host", "lock", "pause"),
        *("play_for", "stand_in", "undo_roll", "bump", "flat_tire", "close_bets", "remove_fan"),
    }
    assert racing().refusal("s2", commands.Finish()).code == "not_host"


@pytest.mark.parametrize(("connected", "heir"), [({"s4", "s3"}, "s3"), ({"s4"}, "s4"), (set(), "s3")])
def test_the_first_connected_person_succeeds_a_host_who_leaves(connected, heir):
    party = Party("quarter-mile", 1)
    party.do("s1", AddBot())
    party.do("", Join("Cy"))
    party.do("", Join("Di"))
    party.do("s1", Leave(), connected=frozenset(connected))
    assert party.room.host == heir


def test_a_bot_is_never_host():
    party = Party("quarter-mile", 1)
    party.do("s1", AddBot())
    assert party.refusal("s1", MakeHost("s2")).code == "bad_seat"
    party.do("s1", Leave())
    assert party.room.host is None
    party.do("", Join("Cy"))
    assert party.room.host == "s3"


def test_a_host_who_was_away_gets_the_role_back_even_after_two_substitutes():
    party = Party("quarter-mile", 3)
    party.do("", ReplaceHost(), connected=frozenset({"s2"}))
    party.do("", ReplaceHost(), connected=frozenset({"s3"}))
    assert party.room.host == "s3"
    party.do("s1", Lock())
    assert (party.room.host, party.room.locked) == ("s1", True)


def test_a_role_handed_over_stays_handed_over():
    party = Party("quarter-mile")
    party.do("s1", MakeHost("s2"))
    assert party.refusal("s1", Back()).code == "no_change"
    assert party.room.host == "s2"


def test_whoever_succeeds_a_pub_host_goes_on_racing():
    party = Party("quarter-mile", 3, preset="pub")
    party.do("s1", Leave())
    assert [seat.id for seat in party.room.players] == ["s2", "s3"]


@pytest.mark.parametrize("game", ["quarter-mile", "loop-race"])
def test_the_host_or_the_clock_plays_one_turn(game):
    party = racing(game, clock=20)
    seat, clock = party.table["to_act"], party.wait("clock")
    assert (clock.seat, clock.seconds, clock.shown) == (seat, 20, True)
    party.do("s3", Chat("any day now"))
    assert party.wait("clock") == clock
    party.do("s1", PlayFor(0))
    assert party.refusal("s1", PlayFor(0)).code == "stale_turn"
    party.run_out(party.wait("clock"))
    assert [(event.turn, event.by) for event in party.events("turn_taken")] == [(0, "host"), (1, "clock")]
    assert party.events("turn_taken")[0].seat == seat


def test_real_dice_have_no_clock():
    party = racing(clock=20, dice="real")
    assert due(party.room) == []
    assert party.refusal("s1", PlayFor(0)).code == "nothing_to_play"


def test_a_pause_holds_every_wait():
    party = racing(clock=20)
    party.do("s1", Pause())
    assert due(party.room) == []
    party.do("s1", Pause(False))
    assert party.wait("clock")


def test_a_stand_in_drives_until_the_player_does_anything():
    party = racing()
    party.do("s1", StandIn("s2"))
    party.run_out(party.wait("bot"))
    assert party.room.seat("s2").stand_in
    party.do("s2", Chat("back"))
    assert party.wait("bot") is None


def test_roll_for_me_is_for_dice():
    party = racing()
    party.do("s2", AutoRoll())
    assert party.run_out(party.wait("auto_roll"))[0].type == "rolled"
    assert racing("loop-race").refusal("s2", AutoRoll()).code == "unknown_command"


def test_the_host_can_turn_chat_off_mid_race():
    party = racing()
    assert party.do("s2", Chat(" go\n7 "))[0].text == "go 7"
    assert party.refusal("s2", Chat("  ")).code == "bad_text"
    party.do("s1", Configure({"chat": False}))
    assert party.refusal("s2", Chat("go")).code == "chat_off"
