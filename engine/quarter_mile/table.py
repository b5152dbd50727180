"""A Quarter Mile table, as its events leave it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from engine.core.messages import SeatId
from engine.quarter_mile.board import LANES, Lane
from engine.quarter_mile.cards import Card, Cards, going_round
from engine.quarter_mile.odds import StepsLeft

Stage: TypeAlias = Literal["trading", "speeders", "racing", "result"]
Dice: TypeAlias = tuple[int, int]
Amounts: TypeAlias = Mapping[SeatId, int]

POT = "pot"
"""Stands where a seat would, as the payee of a fine."""
LAST_STRIKE = 3


@dataclass(frozen=True)
class Rules:
    """The options that one race is played by."""

    trade_time: float
    paul: bool
    dice: Literal["server", "real"]
    odds: bool
    brian: bool
    dealer: bool
    dwi: bool
    tow_truck: bool
    bump_odds: int
    flat_odds: int


@dataclass(frozen=True)
class Side:
    """What one player parts with in a trade."""

    cards: Cards = ()
    schmorters: int = 0


NOTHING = Side()


@dataclass(frozen=True)
class OpenOffer:
    id: str
    seat: SeatId
    to: SeatId
    give: Side
    take: Side
    lemons: Cards
    """The cards in `give` that were discarded already when it was made. No view or event shows them."""

    @property
    def is_loan(self) -> bool:
        return self.take == NOTHING


@dataclass(frozen=True)
class Dealing:
    """Something that moved cards or money between two rolls. The view shows these fields as they are."""

    what: Literal["trade", "bump", "tow"]
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class Bank:
    """The evening's money, with that of players who have left."""

    purses: Amounts = field(default_factory=dict)
    stakes: Amounts = field(default_factory=dict)
    borrowed: Amounts = field(default_factory=dict)
    pot: int = 0

    @property
    def nets(self) -> Amounts:
        return {seat: purse - self.stakes[seat] - self.borrowed[seat] for seat, purse in self.purses.items()}


@dataclass(frozen=True)
class PastRace:
    race: int
    winner: int | None
    purses: Amounts
    nets: Amounts
    pot: int


@dataclass(frozen=True)
class Table:
    race: int
    """Counted from the start of the evening."""
    rules: Rules
    seats: tuple[SeatId, ...]
    starter: SeatId
    lanes: tuple[Lane, ...]
    hands: Mapping[str, Cards]

    # These carry over from race to race.
    bank: Bank
    strikes: Amounts
    tow_truck_driver: SeatId | None
    history: tuple[PastRace, ...]
    tallies: Mapping[str, Amounts]
    """What each award is judged by."""

    stage: Stage = "trading"
    ready: tuple[SeatId, ...] = ()
    roller: SeatId | None = None
    last_roll: tuple[SeatId, Dice] | None = None
    out: tuple[SeatId, ...] = ()
    discards: Cards = ()
    lost: Mapping[str, Cards] = field(default_factory=dict)
    """The discards, by who held them last."""
    brian: int | None = None
    flat_tire: bool = False
    flats: int = 0

    offers: tuple[OpenOffer, ...] = ()
    traded: frozenset[Card] = frozenset()
    """The cards that have changed hands."""
    offerers: frozenset[SeatId] = frozenset()
    offered_a_loan: frozenset[SeatId] = frozenset()
    """Since the green light."""
    rolls_since_offer: int = 0

    winner: int | None = None
    payouts: Amounts = field(default_factory=dict)

    # Since the last roll, for undoing it.
    dealings: tuple[Dealing, ...] = ()
    lapsed: frozenset[str] = frozenset()

    def lane(self, number: int) -> Lane:
        return self.lanes[number - LANES.start]

    @property
    def speeders(self) -> Mapping[int, int]:
        """The lane of each marker on the board."""
        return {lane.marker: lane.lane for lane in self.lanes if lane.marker}

    @property
    def steps_left(self) -> StepsLeft:
        brian = self.brian
        return tuple([0 if x.marker and x.lane != brian else x.length - x.position for x in self.lanes])

    def has_licence(self, seat: SeatId) -> bool:
        return self.strikes[seat] < LAST_STRIKE

    def next_roller(self, after: SeatId) -> SeatId | None:
        """The dice pass by those who are out, and may come all the way round."""
        for seat in (*going_round(self.seats, after)[1:], after):
            if seat not in self.out:
                return seat
        return None
