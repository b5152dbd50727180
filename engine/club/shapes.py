"""The types of a room's results. docs/clubs.md describes each field."""

from typing import TypedDict

from engine.core.messages import SeatId


class Member(TypedDict):
    member: SeatId
    name: str


class EveningRow(Member):
    place: int
    score: int
    points: int


class EveningResult(TypedDict):
    evening: int
    game: str
    ended_at: float
    first_race: int
    last_race: int
    standings: list[EveningRow]


class TableRow(Member):
    place: int
    evenings: int
    wins: int
    points: int
    form: list[int]
    gained: int
    place_before: int | None


class ChartLine(TypedDict):
    member: SeatId
    points: list[int]


class Honour(TypedDict):
    season: int
    ended_at: float
    champions: list[Member]
    points: int


class ClubRecord(TypedDict):
    record: str
    value: int
    holders: list[Member]
    game: str
    ended_at: float
    race: int


class Results(TypedDict):
    club: str | None
    season: int
    seasons: int
    evenings: list[EveningResult]
    struck: list[EveningResult]
    table: list[TableRow]
    chart: list[ChartLine]
    honours: list[Honour]
    records: list[ClubRecord]


class HeadToHead(Member):
    won: int
    lost: int
    level: int


class MemberResults(Member):
    club: str | None
    season: int
    row: TableRow | None
    of: int
    head_to_heads: list[HeadToHead]
