"""A race night played straight on the engine, where a test says whose phones are here."""

from engine.quarter_mile.commands import Roll
from engine.room.commands import Start
from tests.engine.party import Party
from tests.engine.quarter_mile.strip import SPEEDERS, faces

QUICK = {
    "quarter-mile": {"trade_time": 0, "board": [1] * 11},
    "loop-race": {"rows": 12, "cars_per_player": 1},
}


class Night(Party):
    def __init__(self, game="quarter-mile", people=5, seats=2, **options):
        self.away = set()
        options = {"rotate": True, "max_players": seats, "clock": 10, **QUICK[game], **options}
        super().__init__(game, people, **options)

    def do(self, seat, command, **context):
        here = frozenset(each.id for each in self.room.everyone if each.is_person) - self.away
        return super().do(seat, command, connected=here, **context)

    def race(self):
        self.do(self.room.host, Start())
        self.finish()

    def finish(self):
        if self.room.options.get("dice") != "real":
            self.play_out()
            return
        for total in (*SPEEDERS, 7):
            self.do(self.room.host, Roll(self.room.turn, faces(total)))

    @property
    def line_up(self):
        """As "s1 s2 | s3": the seats, and then the queue."""
        seats, queue = (" ".join(seat.id for seat in each) for each in (self.room.seats, self.room.queue))
        return f"{seats} | {queue}".strip()
