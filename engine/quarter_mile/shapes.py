"""The types of what Quarter Mile shows. docs/quarter-mile.md describes each field."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias, TypedDict

from engine.core import shapes
from engine.core.messages import SeatId
from engine.core.shapes import Fields, Shapes
from engine.quarter_mile.board import Lane
from engine.quarter_mile.cards import Cards
from engine.quarter_mile.options import Options
from engine.quarter_mile.table import Amounts, Dice, PastRace, Side, Stage

Chances: TypeAlias = Mapping[str, float]
Verdict: TypeAlias = Literal["fair", "uneven", "lopsided"]
DealKind: TypeAlias = Literal["swap", "buy", "sell"]
AwardId: TypeAlias = Literal[
    "best_trade", "most_tickets", "biggest_win", "most_loans", "most_tricks", "most_tows", "most_borrowed"
]


class LastRoll(TypedDict):
    seat: SeatId
    dice: Dice


# These two have a field that is a keyword.
OfferView = TypedDict(
    "OfferView", {"id": str, "from": SeatId, "to": SeatId, "give": Fields[Side], "take": Fields[Side]}
)
Award = TypedDict("Award", {"award": AwardId, "title": str, "for": str, "seats": list[SeatId], "value": int})


class Standing(TypedDict):
    seat: SeatId
    net: int
    place: int


class Result(TypedDict):
    payouts: Amounts
    standings: list[Standing]
    history: list[Fields[PastRace]]
    awards: list[Award]


class TableView(shapes.TableView):
    stage: Stage
    next: SeatId | None
    starter: SeatId
    ready: Sequence[SeatId]
    out: Sequence[SeatId]
    last_roll: LastRoll | None
    flat_tire: bool
    tow_truck_driver: SeatId | None
    lanes: list[Fields[Lane]]
    brian: int | None
    hands: Mapping[str, Cards]
    discards: Cards
    lost: Mapping[str, Cards]
    purses: Amounts
    stakes: Amounts
    borrowed: Amounts
    strikes: Amounts
    unlicensed: list[SeatId]
    pot: int
    share: int
    offers: list[OfferView]
    odds: Chances | None
    chances: Chances | None
    winner: int | None
    result: Result | None


class Fairness(TypedDict):
    lengths: list[int]
    chances: Chances
    ratio: float | None
    verdict: Verdict
    rolls: float


class Preview(TypedDict):
    board: Fairness
    gimmick: str
    starter: SeatId | None


class Catalogue(TypedDict):
    boards: dict[str, Fairness]
    max_length: int
    markers: int
    max_open_offers: int
    schmorters_per_money: int
    gimmicks: list[str]


class CardWorth(TypedDict):
    chance: float
    worth: float


class Effect(TypedDict):
    """On one side of a trade: each figure before it, and after."""

    chance: tuple[float, float]
    share: tuple[float, float]


class Deal(TypedDict):
    kind: DealKind
    to: SeatId
    give: Fields[Side]
    take: Fields[Side]
    effects: dict[SeatId, Effect]


class Advice(TypedDict):
    cards: dict[str, CardWorth]
    offers: dict[str, dict[SeatId, Effect]]
    what_if: dict[SeatId, Effect] | None
    deals: list[Deal]


SHAPES = Shapes(Options, TableView, Preview, Catalogue, Advice)
