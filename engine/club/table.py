"""The sums over evenings: points, the table, and the records."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from engine.club.annals import Best, Night, Placing
from engine.core.messages import SeatId

STREAK = "longest_streak"


def with_merges(night: Night, merged: Mapping[SeatId, SeatId]) -> Night:
    """Where one person raced as two, the better row stays and the places close up."""
    if not any(placing.seat in merged for placing in night.placings):
        return night
    rows: dict[SeatId, Placing] = {}
    for placing in night.placings:
        rows.setdefault(merged.get(placing.seat, placing.seat), placing)
    places = [placing.place for placing in rows.values()]
    placings = tuple(Placing(seat, places.index(row.place) + 1, row.score) for seat, row in rows.items())
    bests = (b._replace(seats=tuple(dict.fromkeys(merged.get(s, s) for s in b.seats))) for b in night.bests)
    return night._replace(placings=placings, bests=tuple(bests))


def points(night: Night) -> dict[SeatId, int]:
    """One for racing, and one for each person beaten."""
    last_with = {placing.place: index for index, placing in enumerate(night.placings)}
    return {placing.seat: len(night.placings) - last_with[placing.place] for placing in night.placings}


def is_win(night: Night, placing: Placing) -> bool:
    return placing.place == 1 and len(night.placings) > 1


@dataclass
class Total:
    points: int = 0
    wins: int = 0
    places: list[int] = field(default_factory=list)

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.points, self.wins, -len(self.places)


def table(nights: Iterable[Night]) -> dict[SeatId, tuple[int, Total]]:
    """Each member's place and total, best first."""
    totals: defaultdict[SeatId, Total] = defaultdict(Total)
    for night in nights:
        earned = points(night)
        for placing in night.placings:
            total = totals[placing.seat]
            total.points += earned[placing.seat]
            total.wins += is_win(night, placing)
            total.places.append(placing.place)
    places: dict[tuple[int, int, int], int] = {}
    ranked = sorted(totals.items(), key=lambda row: row[1].merit, reverse=True)
    return {seat: (places.setdefault(t.merit, n), t) for n, (seat, t) in enumerate(ranked, 1)}


def records(nights: Sequence[Night]) -> list[tuple[Best, Night]]:
    """Whoever got there first keeps a record."""
    held: dict[str, tuple[Best, Night]] = {}
    feats = [(best, night) for night in nights for best in night.bests]
    for best, night in (*_streaks(nights), *feats):
        if best.kind not in held or best.value > held[best.kind][0].value:
            held[best.kind] = best, night
    return list(held.values())


def _streaks(nights: Iterable[Night]) -> Iterator[tuple[Best, Night]]:
    """Staying at home, or racing only bots, breaks no streak."""
    runs: dict[SeatId, int] = {}
    for night in nights:
        if len(night.placings) > 1:
            tonight = {p.seat: runs.get(p.seat, 0) + 1 if p.place == 1 else 0 for p in night.placings}
            runs |= tonight
            if (longest := max(tonight.values())) > 1:
                seats = tuple(seat for seat, run in tonight.items() if run == longest)
                yield Best(STREAK, longest, seats, night.last_race), night
