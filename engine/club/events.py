"""The events of a club."""

from dataclasses import dataclass

from engine.core.messages import Event, SeatId


@dataclass(frozen=True)
class ClubEvent(Event):
    pass


@dataclass(frozen=True)
class ClubNamed(ClubEvent):
    name: str


@dataclass(frozen=True)
class Arrived(ClubEvent):
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class WentHome(ClubEvent):
    seats: tuple[SeatId, ...]


@dataclass(frozen=True)
class SittingOutSet(ClubEvent):
    seat: SeatId
    on: bool


@dataclass(frozen=True)
class Benched(ClubEvent):
    seat: SeatId


@dataclass(frozen=True)
class DealtIn(ClubEvent):
    seat: SeatId
    colour: int
    queued: bool


@dataclass(frozen=True)
class SeasonEnded(ClubEvent):
    season: int


@dataclass(frozen=True)
class MembersMerged(ClubEvent):
    seat: SeatId
    into: SeatId


@dataclass(frozen=True)
class EveningStruck(ClubEvent):
    evening: int
    on: bool


@dataclass(frozen=True)
class OwnerChanged(ClubEvent):
    seat: SeatId | None


@dataclass(frozen=True)
class StewardSet(ClubEvent):
    seat: SeatId
    on: bool


@dataclass(frozen=True)
class LinkMade(ClubEvent):
    seat: SeatId
    digest: str


@dataclass(frozen=True)
class LinkUsed(ClubEvent):
    seat: SeatId


@dataclass(frozen=True)
class LinkRevoked(ClubEvent):
    seat: SeatId
    devices: bool


EVENTS: tuple[type[Event], ...] = (
    *(ClubNamed, Arrived, WentHome, SittingOutSet, Benched, DealtIn),
    *(SeasonEnded, MembersMerged, EveningStruck),
    *(OwnerChanged, StewardSet, LinkMade, LinkUsed, LinkRevoked),
)
