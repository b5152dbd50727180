"""A Quarter Mile race set up by hand: chosen cards, and real dice so that a test names each roll."""

from dataclasses import replace

from engine.quarter_mile import commands
from engine.quarter_mile.cards import by_lane
from engine.quarter_mile.table import Side
from engine.room.commands import Start
from tests.engine.party import Party

SPEEDERS = (2, 3, 11, 12)


def faces(total):
    return total // 2, total - total // 2


def side(text):
    """`"7H 8S 3"` is two cards and three schmorters."""
    words = text.split()
    return Side(tuple(w for w in words if not w.isdigit()), sum(int(w) for w in words if w.isdigit()))


class Strip(Party):
    """Give a hand for each player, as `"7H 8S"`. Unless told otherwise s1 starts and there is no pause."""

    def __init__(self, *hands, ghost="", **options):
        super().__init__("quarter-mile", len(hands), **{"dice": "real", "trade_time": 0} | options)
        self.deal(*hands, ghost=ghost)

    def deal(self, *hands, ghost="", starter="s1"):
        self.do("s1", Start(starter))
        holders = zip((*self.room.racers, "paul"), (*hands, ghost), strict=True)
        self.rig(hands={holder: by_lane(hand.split()) for holder, hand in holders})

    def rig(self, **changes):
        self.room = replace(self.room, table=replace(self.room.table, **changes))

    def roll(self, *totals):
        events = ()
        for total in totals:
            events += self.do(self.table["to_act"], commands.Roll(self.room.turn, faces(total)))
        return events

    def green_light(self):
        self.roll(*SPEEDERS)
        return self

    def win(self, lane):
        while self.room.racing:
            self.roll(lane)

    def offer(self, seat, to, give="", take=""):
        return self.do(seat, commands.Offer(to, side(give), side(take)))[0].offer

    def trade(self, seat, to, give="", take=""):
        return self.do(to, commands.Accept(self.offer(seat, to, give, take)))

    def lane(self, number):
        return self.table["lanes"][number - 2]

    def hand(self, seat):
        return " ".join(self.table["hands"][seat])

    @property
    def purses(self):
        return list(self.table["purses"].values())

    @property
    def open_offers(self):
        return [offer["id"] for offer in self.table["offers"]]


def types(events):
    return [event.type for event in events]
