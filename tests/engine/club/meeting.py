"""A room played on the engine, with the ledger that a server would keep and a clock that tests move."""

from app.rooms.journal import make_record
from app.rooms.ledger import Ledger
from engine.club.commands import Arrive, NameClub
from engine.club.results import Season
from engine.room import Outcome, apply
from engine.room.commands import Finish, NewGame, PlayFor, Start
from tests.engine.party import Party

QUICK = {
    "quarter-mile": {"trade_time": 0, "board": [2] * 11},
    "loop-race": {"rows": 16, "laps": 1, "cars_per_player": 1},
}


class Meeting(Party):
    def __init__(self, players=3, game="quarter-mile", club="Thursdays", **options):
        self.ledger, self.now = Ledger(), 1000.0
        super().__init__(game, players, **QUICK[game] | options)
        if club:
            self.do("s1", NameClub(club))

    def do(self, seat, command, **context):
        if not self.ledger.room.seq:
            self._enter(self.log[0], "s1")
        events = super().do(seat, command, **context)
        self._enter(events, seat)
        assert self.ledger.room == self.room
        return events

    def _enter(self, events, seat):
        room = apply(self.ledger.room, events)
        self.ledger.enter(make_record(Outcome(events, room, seat))._replace(at=self.now), room)

    @property
    def club(self):
        return self.view["club"]

    def arrive(self, *seats):
        for seat in seats:
            self.do(seat, Arrive())

    def finish_race(self, connected=frozenset()):
        while self.room.racing:
            self.do(self.room.host, PlayFor(self.room.turn), connected=connected)

    def race(self):
        self.do(self.room.host, Start())
        self.finish_race()

    def new_game(self, *connected, game="quarter-mile"):
        self.do(self.room.host, NewGame(game, QUICK[game]), connected=frozenset(connected))

    def evening(self, *connected, game="quarter-mile"):
        if self.room.phase != "lobby":
            self.new_game(*connected, game=game)
        self.race()
        self.do(self.room.host, Finish())

    def results(self, season=None):
        return Season(self.ledger.annals, self.room, season).results()

    def lapse(self, *connected):
        clock = self.ledger.clock
        while command := clock.lapsed(self.room, self.room.club, frozenset(connected), self.now):
            self.do("", command, by="lapse")
