"""Taking back a move, and raising the bots' level."""

from random import Random

import pytest

from app.rooms.ledger import Ledger, from_snapshot
from engine.club.commands import MergeMembers, NameClub
from engine.core.refused import Refused
from engine.core.state import Room
from engine.loop_race import GAME
from engine.loop_race.bot import forced_turn
from engine.room import apply, commands, due
from engine.room.commands import AnswerTakeback, AskTakeback
from engine.room.takeback import MOST_FAILED, standing
from engine.room.verify import verify
from tests.engine.loop_race import random_play
from tests.engine.party import Party
from tests.support.contract import check_shape
from tests.support.quick import seeds

YES, NO = AnswerTakeback(agree=True), AnswerTakeback(agree=False)


def started(people, bots=0, **options):
    party = Party("loop-race", people, **{"cars_per_player": 1, "clock": 30, **options})
    for _ in range(bots):
        party.do("s1", commands.AddBot("easy"))
    party.do("s1", commands.Start())
    return party


def play(party):
    if wait := party.wait("bot"):
        return party.run_out(wait)
    return party.do(party.table["to_act"], forced_turn(party.room))


def play_to(party, seat):
    while party.table["to_act"] != seat:
        play(party)


def move(party, seat):
    """Plays on until that seat has moved, and gives the table from just before."""
    play_to(party, seat)
    before = party.room.table
    play(party)
    return before


def kinds(events):
    return [event.type for event in events]


def test_bots_agree_at_once_and_their_moves_go_too():
    party = started(1, bots=3)
    move(party, "s1")
    before, turn = move(party, "s1"), party.room.turn - 1
    play_to(party, "s1")
    moves, aimed = party.room.turn - turn, forced_turn(party.room)
    asked, taken_back = party.do("s1", AskTakeback())
    assert moves > 1
    assert (taken_back.seq, taken_back.moves, party.room.table) == (asked.seq, moves, before)
    assert party.refusal("s1", aimed).code == "stale_turn"
    assert party.refusal("s1", AskTakeback()).key == "refused-takeback-no-move"


def test_it_takes_every_other_person_and_meanwhile_bots_and_clock_wait():
    party = started(3, bots=1)
    party.do("", commands.Join("Late"))
    before = move(party, "s1")
    party.do("s1", AskTakeback())
    assert [wait.kind for wait in due(party.room)] == ["takeback"]
    assert party.view["takeback"]["request"] == {"seat": "s1", "moves": 1, "waiting_for": ["s2", "s3"]}
    assert kinds(party.do("s2", YES)) == ["takeback_agreed"]
    for seat, command in (("s1", YES), ("s2", YES), ("s5", YES), ("s5", NO)):
        assert party.refusal(seat, command).code == "not_asked"
    assert party.refusal("s2", AskTakeback()).key == "refused-takeback-open"
    assert kinds(party.do("s3", YES)) == ["takeback_agreed", "move_taken_back"]
    assert party.room.table == before
    assert party.wait("clock").seat == "s1"


def test_a_no_is_final_for_that_move():
    party = started(3)
    move(party, "s1")
    table = party.room.table
    party.do("s1", AskTakeback())
    (dropped,) = party.do("s3", NO)
    assert (dropped.seat, dropped.reason, dropped.by, party.room.table) == ("s1", "refused", "s3", table)
    assert party.refusal("s1", AskTakeback()).code == "no_takeback"
    move(party, "s1")
    assert "s1" in party.view["takeback"]["open_to"]


@pytest.mark.parametrize(
    ("reason", "end"),
    [
        ("lapsed", lambda party: party.run_out(party.wait("takeback"))),
        ("withdrawn", lambda party: party.do("s2", NO)),
        ("withdrawn", lambda party: party.do("s2", commands.Leave())),
        ("played_on", play),
        ("played_on", lambda party: party.do("s1", commands.Finish())),
    ],
)
def test_a_request_that_comes_to_nothing(reason, end):
    party = started(3)
    move(party, "s2")
    party.do("s2", AskTakeback())
    assert end(party)[-1].reason == reason
    assert not party.wait("takeback")
    assert party.refusal("s3", YES).code == "not_asked"


@pytest.mark.parametrize(
    ("seat", "command"),
    [("s2", commands.Leave()), ("s1", commands.StandIn("s2")), ("s1", commands.Kick("s2"))],
)
def test_a_bot_that_takes_the_wheel_agrees(seat, command):
    party = started(2)
    before = move(party, "s1")
    party.do("s1", AskTakeback())
    assert kinds(party.do(seat, command))[-1] == "move_taken_back"
    assert party.room.table == before
    assert party.room.seat("s2").driver


def test_the_clocks_move_can_be_taken_back_but_not_a_stand_ins():
    party = started(2)
    play_to(party, "s2")
    party.run_out(party.wait("clock"))
    assert "s2" in party.view["takeback"]["open_to"]
    party.do("s1", commands.StandIn("s2"))
    move(party, "s2")
    assert party.refusal("s2", AskTakeback()).key == "refused-takeback-no-move"


def test_asking_in_vain_is_rationed_for_each_race():
    party = started(2)
    move(party, "s1")
    for _ in range(MOST_FAILED):
        party.do("s1", AskTakeback())
        party.do("s1", NO)
    move(party, "s1")
    assert party.view["takeback"]["open_to"] == ["s2"]
    assert party.refusal("s1", AskTakeback()).key == "refused-takeback-too-often"
    party.play_out()
    party.do("s1", commands.Start())
    move(party, "s1")
    assert kinds(party.do("s1", AskTakeback())) == ["takeback_asked"]


def test_there_is_none_with_betting_with_dice_or_after_the_flag():
    betting = started(1, bots=1, bet_time=30)
    move(betting, "s1")
    dice = Party("quarter-mile")
    dice.do("s1", commands.Start())
    over = started(1, bots=1)
    over.play_out()
    for party, why in ((betting, "betting"), (dice, "game"), (over, "no-move")):
        assert party.view["takeback"] is None
        assert party.refusal("s1", AskTakeback()).key == f"refused-takeback-{why}"


def test_the_hosts_undo_is_no_way_round_the_others():
    party = started(2)
    move(party, "s1")
    assert party.view["undo"] is None
    for undo in (commands.UndoRoll(), commands.UndoRoll(party.room.turn)):
        assert party.refusal("s1", undo).code == "nothing_to_undo"


def test_only_weaker_bots_are_raised_and_only_between_races():
    party = Party("loop-race", 1)
    for level in ("easy", "hard", "normal"):
        party.do("s1", commands.AddBot(level))
    party.do("s1", commands.RaiseBots("normal"))
    assert [seat.level for seat in party.room.seats] == [None, "normal", "hard", "normal"]
    assert party.refusal("s1", commands.RaiseBots("normal")).code == "no_change"
    party.do("s1", commands.Start())
    assert party.refusal("s1", commands.RaiseBots("hard")).code == "race_under_way"


def moves_in(records):
    return sum(event.type == "turn_taken" for _, events in records for event in events)


@pytest.mark.parametrize("seed", seeds(8, quick=3))
def test_in_random_play_the_moves_that_stand_give_the_table(seed):
    rng, people = Random(seed), 1 + seed % 3
    party = started(people, bots=1, **random_play.random_options(rng, people + 1))
    while len(party.room.races) < 2 or party.room.racing:
        room, anyone = party.room, f"s{rng.randint(1, people)}"
        try:
            if room.takeback and rng.random() < 0.95:
                party.do(anyone, AnswerTakeback(rng.random() < 0.95))
                check_shape("View", party.view)
                assert from_snapshot(Ledger(party.room).snapshot()).room == party.room
            elif rng.random() < 0.08:
                party.do(anyone, AskTakeback())
            else:
                party.do(*random_play.random_command(room, rng))
        except Refused:
            continue
        assert len(party.room.checkpoints) <= people
        if (last := party.log[-1][-1]).type == "move_taken_back":
            records = list(enumerate(party.log, 1))
            assert moves_in(standing(records[:-1])) - moves_in(standing(records)) == last.moves
    assert party.events("move_taken_back")

    table, replayed = None, Room()
    for _, events in standing(enumerate(party.log, 1)):
        for event in events:
            table = GAME.evolve(table, event) if type(event) in GAME.events else table
    for events in party.log:
        replayed = apply(replayed, events)
    assert (table, replayed) == (party.room.table, party.room)
    assert [race.verdict for race in verify(party.log)] == ["fair", "fair"]


def test_a_merge_during_the_race_leaves_a_request_open():
    party = started(2)
    party.do("s1", NameClub("Thursdays"))
    party.do("", commands.Join("Ann again"))
    before = move(party, "s2")
    party.do("s2", AskTakeback())
    party.do("s1", MergeMembers("s3", "s1"))
    assert party.view["takeback"]["request"]["waiting_for"] == ["s1"]
    party.do("s1", YES)
    assert party.room.table == before
