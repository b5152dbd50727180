"""Random Quarter Mile for the property test: options, commands, and what must always hold."""

from engine.quarter_mile import commands
from engine.quarter_mile.board import BOARDS
from engine.quarter_mile.cards import LANE_OF, PAUL, by_lane, deck, suits_for
from engine.quarter_mile.table import Side
from engine.quarter_mile.trades import MAX_OPEN_OFFERS
from engine.room.commands import Start, UndoRoll

SWITCHES = ("paul", "odds", "brian", "dealer", "dwi", "tow_truck")


def random_options(rng, players):
    return {
        "board": rng.choice([*BOARDS, "sprint", [rng.randint(1, 5) for _ in range(11)]]),
        "stake": rng.choice([1, 7, 60]),
        "trade_time": rng.choice([0, 20]),
        "dice": rng.choice(["server", "server", "real"]),
        "bump_odds": rng.choice([0, 10, 60]),
        "flat_odds": rng.choice([0, 10, 30]),
        **{switch: rng.random() < 0.6 for switch in SWITCHES},
    }


def random_command(room, rng):
    """A seat and a command: mostly one that moves the race on, sometimes one that is refused."""
    if not room.racing:
        return room.host, Start(salt=str(rng.random()))
    table, anyone = room.table, rng.choice(room.seats).id
    if rng.random() < 0.35:
        return _side_business(room, rng, anyone)
    if table.stage == "trading":
        return rng.choice([seat for seat in table.seats if seat not in table.ready]), commands.Ready()
    if table.flat_tire:
        return ("", commands.PickUp()) if rng.random() < 0.3 else (anyone, commands.Grab())
    dice = (rng.randint(1, 6), rng.randint(1, 6)) if table.rules.dice == "real" else None
    return table.roller, commands.Roll(room.turn, dice)


def _side_business(room, rng, anyone):
    table = room.table
    if table.offers and rng.random() < 0.5:
        offer = rng.choice(table.offers)
        answer = rng.choice([commands.Accept, commands.Accept, commands.Decline])
        return rng.choice([offer.to, offer.to, offer.seat, anyone]), answer(offer.id)
    if rng.random() < 0.6:
        seat, to = rng.sample(table.seats, 2)
        give = _side(rng, table.hands[seat] + (table.discards if rng.random() < 0.3 else ()))
        return seat, commands.Offer(to, give, _side(rng, table.hands[to]))
    return rng.choice(
        [
            (room.host, commands.Bump(anyone)),
            (room.host, commands.FlatTire()),
            (room.host, UndoRoll()),
            (room.host, UndoRoll(room.turn)),
            ("", commands.EndTrading()),
            (anyone, commands.Grab()),
            (anyone, commands.Ready()),
            (anyone, commands.Accept("o0")),
            (anyone, commands.Roll(room.turn - rng.randint(0, 1), rng.choice([None, (0, 7), (3, 4)]))),
            (anyone, commands.Offer(rng.choice([PAUL, room.host]), Side(("KH",), -1), Side(("7H", "7H")))),
        ]
    )


def _side(rng, cards):
    count = min(len(cards), rng.choice([0, 1, 1, 2, 11]))
    return Side(tuple(rng.sample(cards, count)), rng.choice([0, 0, 1, 5, 40]))


def check(room):
    """Holds after every single event."""
    table = room.table
    if table is None:
        return
    bank = table.bank
    assert sum(bank.purses.values()) + bank.pot == sum(bank.stakes.values()) + sum(bank.borrowed.values())
    assert min(bank.pot, *bank.purses.values()) >= 0
    assert all(amount % 20 == 0 for amount in bank.borrowed.values())

    held = [card for hand in table.hands.values() for card in hand]
    assert list(by_lane([*held, *table.discards])) == deck(suits_for(len(table.seats)))
    assert all(hand == by_lane(hand) for hand in table.hands.values())

    markers = sorted(lane.marker for lane in table.lanes if lane.marker)
    assert markers == list(range(1, len(markers) + 1))
    for lane in table.lanes:
        assert 0 <= lane.position <= lane.length
        assert not (lane.marker and lane.position and lane.lane != table.brian)
    if table.stage == "racing":
        assert len(markers) == 4
        assert not any(table.lane(LANE_OF[card]).marker for card in held)
        assert not any(table.hands[seat] and table.has_licence(seat) for seat in table.out)
    if table.stage == "result":
        assert not table.offers
        assert [lane.lane for lane in table.lanes if lane.position == lane.length] == [table.winner] * bool(
            table.winner
        )

    assert all(0 <= strikes <= 3 for strikes in table.strikes.values())
    senders = [offer.seat for offer in table.offers]
    assert all(senders.count(seat) <= MAX_OPEN_OFFERS for seat in senders)
