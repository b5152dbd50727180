"""What cards are worth to a bot, and so which offers it takes and makes."""

from collections.abc import Mapping
from random import Random

from engine.core.messages import SeatId
from engine.core.state import Level
from engine.quarter_mile import commands, odds
from engine.quarter_mile.board import LANES, MARKERS, WAYS
from engine.quarter_mile.cards import LANE_OF, PAUL, Cards, suits_for
from engine.quarter_mile.table import OpenOffer, Side, Table

# How far a bot's idea of a fair price may stray, as a share of what it gives.
_WHIM: Mapping[Level, float] = {"easy": 0.4, "normal": 0.2, "hard": 0.05}
_GULLIBILITY: Mapping[Level, float] = {"easy": 0.5, "normal": 0.25, "hard": 0.08}
_MARGIN = 0.1
_SHADY = 0.3


def card_values(table: Table) -> Mapping[int, float]:
    """What a card of each lane can expect to earn, less what it can expect to be fined."""
    caught = frozenset(table.speeders.values())
    to_come = range(len(caught) + 1, MARKERS + 1)
    if to_come:
        outlook = odds.before_green_light(tuple(lane.length for lane in table.lanes), caught)
    else:
        outlook = odds.from_position(table.steps_left)
    # The markers still to come are taken to fall on each likely lane alike.
    markers = {lane.lane: float(lane.marker or 0) for lane in table.lanes}
    fines = dict.fromkeys(LANES, 0.0)
    for speeders, chance in odds.speeder_draws(caught).items():
        for lane in speeders - caught:
            fines[lane] += chance * sum(to_come) / len(to_come)
    per_roll = sum(WAYS[lane] * (markers[lane] + fines[lane]) for lane in LANES) / odds.ROLLS_PER_UNIT
    card_fines = sum(fines[LANE_OF[card]] for seat in table.seats for card in table.hands[seat])
    share = (table.bank.pot + card_fines + per_roll * outlook.rolls) / suits_for(len(table.seats))
    return {lane: outlook.chances[lane] * share - fines[lane] for lane in LANES}


def _worth(side: Side, values: Mapping[int, float]) -> float:
    return side.schmorters + sum(values[LANE_OF[card]] for card in side.cards)


def likes(table: Table, offer: OpenOffer, level: Level, random: Random) -> bool:
    if offer.lemons:
        return random.random() < _GULLIBILITY[level]
    if offer.is_loan:
        return True
    values = card_values(table)
    price = _worth(offer.take, values)
    return _worth(offer.give, values) >= price + abs(price) * _WHIM[level] * random.uniform(-1, 1)


def partners(table: Table, seat: SeatId) -> list[SeatId]:
    return [holder for holder, hand in table.hands.items() if hand and holder not in (seat, PAUL)]


def pitch(table: Table, seat: SeatId, to: SeatId, random: Random) -> commands.Offer:
    """Asks for a good card, with a card or schmorters that come to a little less than it is worth."""
    values, purses = card_values(table), table.bank.purses
    wanted = max(random.choices(table.hands[to], k=2), key=lambda card: values[LANE_OF[card]])
    if table.rules.dealer and table.discards and random.random() < _SHADY:
        return commands.Offer(to, Side((random.choice(table.discards),)), Side((wanted,)))
    spare = [card for card in table.hands[seat] if LANE_OF[card] != LANE_OF[wanted]]
    cards: Cards = (random.choice(spare),) if spare else ()
    owed = round(values[LANE_OF[wanted]] * (1 - _MARGIN) - _worth(Side(cards), values))
    if not cards:
        owed = max(owed, 1)
    give, take = min(max(owed, 0), purses[seat]), min(max(-owed, 0), purses[to])
    return commands.Offer(to, Side(cards, give), Side((wanted,), take))


def loan(table: Table, seat: SeatId, to: SeatId) -> commands.Offer:
    """Kindness has its limits: the worst card in the hand."""
    values = card_values(table)
    return commands.Offer(to, Side((min(table.hands[seat], key=lambda card: values[LANE_OF[card]]),)))
