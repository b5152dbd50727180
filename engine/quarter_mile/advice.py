"""What a trade would do for each side, and which ones are worth offering.

Expected share is zero-sum: what one side gains, the other loses. The chance to hold the winner is not,
since a second card of a lane adds nothing to it. So a deal is suggested only at a price within a
schmorter of fair, and only if each side gains in one of the two.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from engine.core.messages import Command, SeatId
from engine.core.shapes import fields
from engine.core.state import Room
from engine.quarter_mile import commands, trades
from engine.quarter_mile.cards import LANE_OF, Cards, lanes_held, without
from engine.quarter_mile.shapes import Advice, Deal, DealKind, Effect
from engine.quarter_mile.table import OpenOffer, Side, Table
from engine.quarter_mile.worth import Prospect, prospects

MOST_DEALS = 3
LEAST_CHANCE = 0.02
LEAST_SHARE = 0.1
"""A gain below these is no reason to trade."""


@dataclass(frozen=True)
class _Scales:
    table: Table
    lanes: Mapping[int, Prospect]

    def chance(self, hand: Cards) -> float:
        return min(1.0, sum(self.lanes[lane].chance for lane in lanes_held(hand)))

    def worth(self, cards: Cards) -> float:
        return sum(self.lanes[LANE_OF[card]].worth for card in cards)

    def chance_gained(self, seat: SeatId, give: Cards, take: Cards) -> float:
        hand = self.table.hands[seat]
        return self.chance(without(hand, give) + take) - self.chance(hand)

    def effect(self, seat: SeatId, give: Side, take: Side) -> Effect:
        before = self.table.hands[seat]
        after = without(before, give.cards) + take.cards
        cash = take.schmorters - give.schmorters
        return {
            "chance": (round(self.chance(before), 4), round(self.chance(after), 4)),
            "share": (round(self.worth(before), 2), round(self.worth(after) + cash, 2)),
        }

    def effects(self, offer: OpenOffer) -> dict[SeatId, Effect]:
        return {
            offer.seat: self.effect(offer.seat, offer.give, offer.take),
            offer.to: self.effect(offer.to, offer.take, offer.give),
        }


@dataclass(frozen=True)
class _Idea:
    merit: float
    kind: DealKind
    offer: OpenOffer


def advise(room: Room[Table], table: Table, seat: SeatId, what_if: Command | None) -> Advice | None:
    """None with odds off, and with the used car dealer, whose lemons any figure would give away."""
    if not table.rules.odds or table.rules.dealer:
        return None
    trades.check_in_race(table, seat)
    scales = _Scales(table, prospects(table))
    draft = trades.read_offer(table, seat, what_if) if isinstance(what_if, commands.Offer) else None
    return {
        "cards": {
            str(lane): {"chance": round(card.chance, 4), "worth": round(card.worth, 2)}
            for lane, card in scales.lanes.items()
        },
        "offers": {offer.id: scales.effects(offer) for offer in table.offers},
        "what_if": scales.effects(draft) if draft and not trades.problem_with(room, table, draft) else None,
        "deals": [_shown(scales, idea) for idea in _best(room, scales, seat)],
    }


def _shown(scales: _Scales, idea: _Idea) -> Deal:
    offer = idea.offer
    give, take = fields(offer.give), fields(offer.take)
    return {"kind": idea.kind, "to": offer.to, "give": give, "take": take, "effects": scales.effects(offer)}


def _best(room: Room[Table], scales: _Scales, seat: SeatId) -> list[_Idea]:
    table = scales.table
    if trades.open_offers(table, seat) >= trades.MAX_OPEN_OFFERS:
        return []
    ideas = [
        idea
        for rival in room.seats
        if rival.id in table.seats and rival.id != seat and not rival.left
        for idea in _ideas(scales, seat, rival.id)
        # A bot goes by share alone, and so pays nothing for a better chance.
        if not (idea.kind == "sell" and rival.driver) and not trades.problem_with(room, table, idea.offer)
    ]
    made = [offer for offer in table.offers if offer.seat == seat]
    chosen: list[_Idea] = []

    def appeal(idea: _Idea) -> tuple[bool, bool, float]:
        """Another kind of deal first, and then another partner."""
        new_kind = all(idea.kind != other.kind for other in chosen)
        return new_kind, all(idea.offer.to != other.offer.to for other in chosen), idea.merit

    while len(chosen) < MOST_DEALS and (ideas := [idea for idea in ideas if _fits(table, idea.offer, made)]):
        chosen.append(max(ideas, key=appeal))
        made.append(chosen[-1].offer)
    return chosen


def _fits(table: Table, offer: OpenOffer, others: list[OpenOffer]) -> bool:
    """Whether it stands, and does as much, even if all the same player's other offers are accepted."""
    purses, every = table.bank.purses, (offer, *others)
    return (
        all(set(_lanes(offer)).isdisjoint(_lanes(other)) for other in others)
        and sum(each.give.schmorters for each in every) <= purses[offer.seat]
        and sum(each.take.schmorters for each in every if each.to == offer.to) <= purses[offer.to]
    )


def _lanes(offer: OpenOffer) -> tuple[int, ...]:
    return lanes_held(offer.give.cards + offer.take.cards)


def _ideas(scales: _Scales, seat: SeatId, to: SeatId) -> Iterator[_Idea]:
    """A card or none for a card or none, with schmorters to level it."""
    hands = scales.table.hands
    for give, take in product(_singles(hands[seat]), _singles(hands[to])):
        mine, theirs = scales.chance_gained(seat, give, take), scales.chance_gained(to, take, give)
        fair = scales.worth(take) - scales.worth(give)
        kind: DealKind
        if mine >= LEAST_CHANCE and theirs >= LEAST_CHANCE:
            kind, price, merit = "swap", round(fair), mine + theirs
        elif mine >= LEAST_CHANCE:
            kind, price, merit = "buy", math.ceil(fair + LEAST_SHARE), mine + theirs / 2
        elif theirs >= LEAST_CHANCE and math.isclose(mine, 0, abs_tol=1e-9):
            kind, price, merit = "sell", math.floor(fair - LEAST_SHARE), theirs / 2
        else:
            continue
        offer = OpenOffer("", seat, to, Side(give, max(price, 0)), Side(take, max(-price, 0)), ())
        if abs(price - fair) <= 1 and Side() not in (offer.give, offer.take):
            yield _Idea(merit, kind, offer)


def _singles(hand: Cards) -> list[Cards]:
    """One card of each lane, and no card."""
    return [(), *{LANE_OF[card]: (card,) for card in hand}.values()]
