"""The types of what the stands show. docs/race-night.md describes each field."""

from collections.abc import Mapping
from typing import TypedDict

from engine.core.messages import SeatId
from engine.stands.state import FanId, FanState


class NamedFan(TypedDict):
    id: FanId
    name: str


class RankedFan(NamedFan):
    seat: SeatId | None
    purse: int
    staked: int
    borrowed: int
    net: int
    place: int | None


class Account(RankedFan):
    state: FanState
    stakes: Mapping[str, int]
    n: int | None
    lent: int
    won: int | None
    in_line: int | None


class ToteRunner(TypedDict):
    id: str
    staked: int
    backers: int
    pays: float | None


class PaidFan(NamedFan):
    staked: int
    won: int


class Payout(TypedDict):
    race: int
    winner: str | None
    pool: int
    staked: int
    pays: float | None
    carried: int
    backers: int
    best: list[PaidFan]


class ToteView(TypedDict):
    seq: int
    race: int | None
    open: bool
    runners: list[ToteRunner]
    pool: int
    carried: int
    fans: int
    bettors: int
    ranked: int
    at_door: int
    in_line: int
    newest: list[NamedFan]
    leaders: list[RankedFan]
    payout: Payout | None


class StandsPage(TypedDict):
    race: int
    open: bool
    runners: list[ToteRunner]
    carried: int
    removed_net: int
    fans: list[RankedFan]
    more: bool


class AtTheDoor(TypedDict):
    fans: list[NamedFan]
