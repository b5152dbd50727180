"""The events of Quarter Mile."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.core.messages import SeatId, TableEvent
from engine.quarter_mile.board import Lengths
from engine.quarter_mile.cards import Cards
from engine.quarter_mile.table import Amounts, Dice, Rules, Side

Reason: TypeAlias = Literal["cards", "speeding", "dwi", "lawyer", "tow", "trick"]


@dataclass(frozen=True)
class Dealt(TableEvent):
    """Starts a race, and holds all that it is played with."""

    race: int
    seats: tuple[SeatId, ...]
    starter: SeatId
    starter_by: Literal["host", "draw", "rotation"]
    lengths: Lengths
    rules: Rules
    hands: Mapping[str, Cards]
    stakes: Amounts
    """Of those for whom this is the first deal."""
    strikes: Amounts
    """Of everyone in the race, as it starts."""


@dataclass(frozen=True)
class Readied(TableEvent):
    seat: SeatId


@dataclass(frozen=True)
class TradingEnded(TableEvent):
    """The pause is over, and the starting player has the dice."""


@dataclass(frozen=True)
class Rolled(TableEvent):
    seat: SeatId
    dice: Dice


@dataclass(frozen=True)
class PulledOver(TableEvent):
    lane: int
    marker: int


@dataclass(frozen=True)
class Discarded(TableEvent):
    seat: str
    """A seat, or `paul`."""
    cards: Cards


@dataclass(frozen=True)
class BrianJoined(TableEvent):
    lane: int


@dataclass(frozen=True)
class GreenLight(TableEvent):
    out: tuple[SeatId, ...]


@dataclass(frozen=True)
class Advanced(TableEvent):
    lane: int
    position: int


@dataclass(frozen=True)
class DicePassed(TableEvent):
    to: SeatId


@dataclass(frozen=True)
class Borrowed(TableEvent):
    seat: SeatId
    amount: int


@dataclass(frozen=True)
class Paid(TableEvent):
    seat: SeatId
    to: str
    """A seat, or `pot`."""
    amount: int
    reason: Reason


@dataclass(frozen=True)
class LaneWon(TableEvent):
    lane: int
    payouts: Amounts
    """Out of the pot. What is left stays there."""


@dataclass(frozen=True)
class CalledOff(TableEvent):
    reason: Literal["no_cards", "host"]


@dataclass(frozen=True)
class Offered(TableEvent):
    offer: str
    seat: SeatId
    to: SeatId
    give: Side
    take: Side


@dataclass(frozen=True)
class OfferClosed(TableEvent):
    offer: str
    seat: SeatId
    to: SeatId
    reason: Literal["declined", "withdrawn", "lapsed"]


@dataclass(frozen=True)
class Traded(TableEvent):
    offer: str
    seat: SeatId
    to: SeatId
    give: Side
    take: Side


@dataclass(frozen=True)
class Tricked(TableEvent):
    """`to` accepted the used car dealer's offer."""

    offer: str
    seat: SeatId
    to: SeatId
    lemons: Cards


@dataclass(frozen=True)
class Bumped(TableEvent):
    seat: SeatId
    strike: int
    called: bool
    """By the host, and not by chance."""


@dataclass(frozen=True)
class LicenceLost(TableEvent):
    seat: SeatId


@dataclass(frozen=True)
class TireWentFlat(TableEvent):
    seat: SeatId
    called: bool


@dataclass(frozen=True)
class DiceGrabbed(TableEvent):
    seat: SeatId


@dataclass(frozen=True)
class DicePickedUp(TableEvent):
    seat: SeatId


EVENTS: tuple[type[TableEvent], ...] = (
    *(Dealt, Readied, TradingEnded, Rolled, PulledOver, Discarded, GreenLight, Advanced, DicePassed),
    *(Borrowed, Paid, LaneWon, CalledOff, Offered, OfferClosed, Traded),
    *(BrianJoined, Tricked, Bumped, LicenceLost, TireWentFlat, DiceGrabbed, DicePickedUp),
)
