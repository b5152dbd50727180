"""`undo_roll` with a turn: roll by roll, whatever else has happened."""

import pytest

from app.rooms.codec import encode
from app.rooms.ledger import Ledger, from_snapshot
from engine.core.chance import Chance, race_secret
from engine.quarter_mile.commands import Bump, Decline, FlatTire, Grab, Roll
from engine.room.commands import (
    Chat,
    Configure,
    Finish,
    Join,
    Leave,
    MakeHost,
    Recommit,
    Rejoin,
    Start,
    UndoRoll,
)
from engine.room.verify import verify
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import SPEEDERS, Strip, faces


@pytest.fixture
def strip():
    return Strip("2H 7H 4H", "8H 5H", "9H 7S", dealer=True, dwi=True, tow_truck=True, board=[2] * 11)


def undo(party, **arguments):
    return party.do(party.room.host, UndoRoll(party.room.turn, **arguments))


def why_not(party):
    refused = party.refusal(party.room.host, UndoRoll(party.room.turn))
    assert (refused.code, party.view["undo"]) == ("nothing_to_undo", None)
    return refused.message


def position(party):
    return party.plain_table | {"turn": None}


def test_it_goes_back_roll_by_roll_to_the_deal_through_chat_and_joins(strip):
    positions = []
    for total in (*SPEEDERS, 12, 7, 7):
        positions.append(position(strip))
        strip.roll(total)
        strip.do("s2", Chat("oops, undo"))
        strip.do("", Join("Late"))
    assert not strip.room.racing
    for earlier in reversed(positions):
        turn = strip.room.turn
        undo(strip)
        assert (position(strip), strip.room.turn) == (earlier, turn + 1)
    assert "as far as the deal" in why_not(strip)
    assert [seat.waiting for seat in strip.room.seats] == [False] * 3 + [True] * 7


def test_a_double_tap_undoes_one_roll_and_a_roll_aimed_at_the_old_table_misses(strip):
    strip.roll(2, 3)
    seen = strip.room.turn
    undo(strip)
    for sender, late in (("s1", UndoRoll(seen)), ("s2", UndoRoll(seen)), ("s1", Roll(seen, (1, 1)))):
        assert strip.refusal(sender, late).code == "stale_turn"
    assert strip.refusal("s2", UndoRoll(seen + 1)).code == "not_host"


def test_it_follows_the_plain_undo_and_the_plain_undo_follows_it(strip):
    dealt = position(strip)
    strip.roll(2, 3)
    strip.do("s1", UndoRoll())
    strip.roll(4)
    undo(strip)
    assert strip.refusal("s1", UndoRoll()).code == "nothing_to_undo"
    strip.roll(5)
    strip.do("s1", UndoRoll())
    undo(strip)
    assert position(strip) == dealt


def test_open_offers_stay_lapsed_ones_return_and_answered_ones_do_not(strip):
    lapses, withdrawn = strip.offer("s1", "s2", "2H"), strip.offer("s1", "s2", "4H")
    strip.roll(2, 3)
    strip.do("s1", Decline(withdrawn))
    later = strip.offer("s2", "s3", "8H", "9H")
    strip.offer("s3", "s2", "2H", "8H")
    undo(strip)
    undo(strip)
    assert strip.open_offers == [lapses, later]


def test_an_offer_that_rests_on_what_is_undone_lapses(strip):
    strip.roll(2)
    strip.trade("s1", "s2", "7H")
    strip.offer("s2", "s3", "7H")
    assert [event.type for event in undo(strip)] == ["roll_undone", "offer_closed"]


def test_it_names_what_else_it_would_reverse_and_reverses_nothing_unseen(strip):
    strip.green_light()
    strip.trade("s1", "s2", "4H")
    before = position(strip)
    strip.roll(7)
    assert strip.view["undo"] == {"also": []}
    strip.trade("s2", "s3", "8H 5", "9H")
    strip.do("s1", Bump("s3"))
    strip.do("s1", FlatTire())
    strip.do("s1", Grab())
    also = [(each["what"], *each["seats"]) for each in strip.view["undo"]["also"]]
    assert also == [("trade", "s2", "s3"), ("bump", "s3"), ("tow", "s1")]
    assert strip.refusal("s1", UndoRoll(strip.room.turn, also=0)).code == "undo_changed"
    undo(strip, also=3)
    assert position(strip) == before
    assert strip.view["undo"] == {"also": [{"what": "trade", "seats": ("s1", "s2")}]}


def test_a_reopened_race_keeps_the_new_host_and_drives_a_leaver_home(strip):
    strip.green_light().win(7)
    strip.do("s1", MakeHost("s3"))
    strip.do("s2", Leave())
    undo(strip)
    room = strip.room
    assert (room.host, room.racers, room.gone) == ("s3", ("s1", "s2", "s3"), ())
    assert [(seat.id, seat.left) for seat in room.seats] == [("s1", False), ("s2", True), ("s3", False)]
    assert (room.races[0].last_seq, room.races[0].winners, room.races_run) == (None, (), 0)
    assert not room.admits("s2")


def test_a_racer_who_left_and_came_back_to_the_queue_is_in_the_reopened_race():
    strip = Strip("2H 7H", "8H", board=[1] * 11, max_players=2, queue=True)
    strip.green_light().win(7)
    strip.do("s2", Leave())
    strip.do("", Join("Cy"))
    strip.do("s2", Rejoin(given_at=2))
    undo(strip)
    assert [(seat.id, seat.waiting) for seat in strip.room.seats] == [
        ("s1", False),
        ("s2", False),
        ("s3", True),
    ]
    assert strip.room.queue == ()


def test_the_roll_that_ended_the_evening_is_undone_and_no_other_evening_with_it():
    strip = Strip("2H 7H", "8H", board=[1] * 11, races=1)
    strip.green_light().win(7)
    strip.do("s2", Chat("that was an eight"))
    undo(strip)
    assert (strip.room.phase, strip.view["evenings"], strip.room.races_counted) == ("playing", [], 0)
    strip.roll(8)
    assert [evening.winners for evening in strip.room.evenings] == [("Bo",)]


def test_it_says_why_not(strip):
    strip.green_light().win(7)
    strip.do("s1", Configure({"dice": "server"}))
    assert "options have changed" in why_not(strip)
    strip.do("s1", Configure({"dice": "real", "chat": False}))
    assert strip.view["undo"]
    strip.do("s1", Start())
    assert "as far as the deal" in why_not(strip)
    strip.roll(2)
    strip.do("s1", Finish())
    assert "results are final" in why_not(strip)


def test_the_servers_dice_are_never_undone():
    party = Party("quarter-mile", trade_time=0)
    party.do("s1", Start("s1"))
    party.do("s1", Roll(0))
    assert "real dice" in why_not(party)


def test_it_works_from_a_snapshot(strip):
    dealt = position(strip)
    strip.offer("s1", "s2", "2H")
    strip.roll(2)
    strip.trade("s1", "s2", "7H")
    seen, strip.room = encode(strip.view), from_snapshot(Ledger(strip.room).snapshot()).room
    assert encode(strip.view) == seen
    undo(strip)
    assert position(strip) | {"offers": []} == dealt


@pytest.mark.parametrize(("imported", "verdict"), [(False, "fair"), (True, "partly")])
def test_the_dice_still_pass_the_check_by_the_published_recipe(imported, verdict):
    party = Party("quarter-mile", 3, dice="real", trade_time=0, board=[1] * 11, paul=False)
    party.do("s1", Start())
    for total in (*SPEEDERS, 7):
        party.do("s1", Roll(party.room.turn, faces(total)))
    if imported:
        party.key = b"the new server's key"
        party.do("", Recommit())
    undo(party)
    party.do("s1", Roll(party.room.turn, (4, 4)))
    party.do("s1", Configure({"dice": "server", "clock": 5}))
    party.do("s1", Start(salt="pepper"))
    party.play_out()
    assert [(check.verdict, check.typed) for check in verify(party.log)] == [(verdict, 6), ("fair", 0)]
    stream = Chance(race_secret(party.key, 2), "pepper").stream("roll", 6)
    assert party.events("rolled")[6].dice == (stream.below(6) + 1, stream.below(6) + 1)
