"""What a guest does must not use up the room."""

import pytest

from app.rooms.allowance import DOOR, check_space
from app.rooms.journal import make_record
from app.rooms.ledger import Ledger, from_snapshot
from engine.core.refused import Refused
from engine.loop_race.bot import forced_turn
from engine.room import decide, open_room
from engine.room.commands import AddBot, AskTakeback, Chat, Dress, Join, Leave, Lock, ReplaceHost, Start
from tests.support.guests import error_code, open_party

MOST = 2000


class Timed:
    """A room's ledger under a clock that the test moves."""

    def __init__(self, game="quarter-mile", **options):
        self.ledger, self.now = Ledger(), 1e9
        self._enter(open_room("BCDFGH", game, options, Join("Ann"), b"key"))

    def do(self, seat, wish, **context):
        check_space(self.ledger.ready_at, self.ledger.room, seat, wish, MOST, self.now)
        return self._enter(decide(self.ledger.room, seat, wish, b"key", **context))

    def flood(self, seat, wish):
        """Returns the code of the refusal that ends it."""
        try:
            while True:
                self.do(seat, wish)
        except Refused as refused:
            return refused.code

    def _enter(self, outcome):
        self.ledger.enter(make_record(outcome)._replace(at=self.now), outcome.room)
        return outcome.seat


def test_a_guest_who_floods_and_rejoins_leaves_the_room_to_the_others(new_server):
    party = open_party(new_server("--max-records", 1000))
    for _ in range(8):
        pest = party.join("Pest")
        while (answer := pest.attempt("dress", piece="toy")).status_code == 200:
            pass
        assert error_code(answer) == (429, "too_fast")
        pest.do("leave")
    assert party.state["seq"] < 310
    party.guests[1].do("chat", text="Who was that?")
    party.join("Cy").do("dress", piece="coin")
    party.host.do("lock")
    party.host.do("start")
    party.play_race()


def test_coming_and_going_is_paced_however_old_the_room():
    room = Timed()
    room.now += 86_400 * 30
    with pytest.raises(Refused, match="filling up"):  # noqa: PT012
        while True:
            room.do(room.do(DOOR, Join("Pest")), Leave())
    assert room.ledger.room.seq <= MOST // 4 + 1
    room.now += 5
    room.do(DOOR, Join("Bo"))


def test_the_last_tenth_is_the_hosts_even_against_a_patient_substitute():
    room = Timed()
    pest = room.do(DOOR, Join("Pest"))
    room.do("", ReplaceHost(), connected=frozenset({pest}))
    while room.flood(pest, Lock()) == "too_fast":
        room.now += 300
    assert room.ledger.room.seq == 1800
    room.do("s1", Lock())
    room.do("s1", Start())


def test_an_allowance_outlasts_a_snapshot_but_not_a_clock_that_was_wrong():
    room = Timed()
    pest = room.do(DOOR, Join("Pest"))
    room.flood(pest, Dress(piece="toy"))
    room.ledger = from_snapshot(room.ledger.snapshot())
    assert room.flood(pest, Chat("hi")) == "too_fast"
    assert room.ledger.room.seq == MOST // 4
    room.now -= 86_400
    room.do(pest, Chat("hi"))


def test_taking_moves_back_from_bots_is_paced():
    room = Timed("loop-race", host_plays=False)
    guest = room.do("", Join("Pest"))
    room.do("s1", AddBot())
    room.do("s1", Start())
    with pytest.raises(Refused, match="filling up"):  # noqa: PT012
        while True:
            mover = room.ledger.room.table.car.seat
            room.do(mover, forced_turn(room.ledger.room))
            if mover == guest:
                room.do(guest, AskTakeback())
    assert room.ledger.room.seq < MOST // 4 + 5
