"""A room's results as they are shown: under today's names, and with the host's corrections."""

from collections import Counter, defaultdict
from itertools import accumulate
from typing import Any

from engine.club import shapes
from engine.club.annals import Annals, Night
from engine.club.table import points, records, table, with_merges
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Club, Room

FORM = 5
CHARTED = 12


class Season:
    """One season of a room, or its present one."""

    def __init__(self, annals: Annals, room: Room[Any], number: int | None = None) -> None:
        self._annals, self._room = annals, room
        self._club = club = room.club or Club("")
        self._number = club.season if number is None else number
        if not 1 <= self._number <= club.season:
            raise Refused("unknown_season", "There has been no such season here.")
        self._names = {**annals.names, **room.new_names, **{seat.id: seat.name for seat in room.everyone}}
        self._all = [with_merges(night, club.merged) for night in annals.nights]
        self._counted = [night for night in self._all if night.evening not in club.struck]
        self._nights = [night for night in self._counted if night.season == self._number]

    def results(self) -> shapes.Results:
        rows, earned = self._table(), [points(night) for night in self._nights]
        struck = (n for n in self._all if n.season == self._number and n.evening in self._club.struck)
        return {
            "club": self._club.name or None,
            "season": self._number,
            "seasons": self._club.season,
            "evenings": [self._evening(night) for night in self._nights],
            "struck": [self._evening(night) for night in struck],
            "table": rows,
            "chart": [
                {"member": seat, "points": list(accumulate(each.get(seat, 0) for each in earned))}
                for seat in (row["member"] for row in rows[:CHARTED])
            ],
            "honours": self._honours(),
            "records": [
                {
                    "record": best.kind,
                    "value": best.value,
                    "holders": [self._member(seat) for seat in best.seats],
                    "game": night.game,
                    "ended_at": night.ended_at,
                    "race": best.race,
                }
                for best, night in records(self._counted)
            ],
        }

    def of_member(self, asked: SeatId) -> shapes.MemberResults:
        if (seat := self._club.merged.get(asked, asked)) not in self._names:
            raise Refused("unknown_member", "Nobody here has that id.")
        rows = self._table()
        met: defaultdict[SeatId, Counter[int]] = defaultdict(Counter)
        for night in self._nights:
            places = {placing.seat: placing.place for placing in night.placings}
            if own := places.pop(seat, None):
                for other, place in places.items():
                    met[other][(own < place) - (own > place)] += 1
        return {
            **self._member(seat),
            "club": self._club.name or None,
            "season": self._number,
            "row": next((row for row in rows if row["member"] == seat), None),
            "of": len(rows),
            "head_to_heads": [
                {**self._member(other), "won": met[other][1], "lost": met[other][-1], "level": met[other][0]}
                for other in (row["member"] for row in rows)
                if other in met
            ],
        }

    def _member(self, seat: SeatId) -> shapes.Member:
        return {"member": seat, "name": self._names.get(seat, seat)}

    def _evening(self, night: Night) -> shapes.EveningResult:
        earned = points(night)
        return {
            "evening": night.evening,
            "game": night.game,
            "ended_at": night.ended_at,
            "first_race": night.first_race,
            "last_race": night.last_race,
            "standings": [
                {**self._member(seat), "place": place, "score": score, "points": earned[seat]}
                for seat, place, score in night.placings
            ],
        }

    def _table(self) -> list[shapes.TableRow]:
        before, gained = table(self._nights[:-1]), points(self._nights[-1]) if self._nights else {}
        return [
            {
                **self._member(seat),
                "place": place,
                "evenings": len(total.places),
                "wins": total.wins,
                "points": total.points,
                "form": total.places[-FORM:],
                "gained": gained.get(seat, 0),
                "place_before": before[seat][0] if seat in before else None,
            }
            for seat, (place, total) in table(self._nights).items()
        ]

    def _honours(self) -> list[shapes.Honour]:
        by_season: defaultdict[int, list[Night]] = defaultdict(list)
        for night in self._counted:
            by_season[night.season].append(night)
        honours: list[shapes.Honour] = []
        for season, ended_at in enumerate(self._annals.seasons_ended, 1):
            if top := {seat: t.points for seat, (place, t) in table(by_season[season]).items() if place == 1}:
                champions, best = [self._member(seat) for seat in top], max(top.values())
                honours.append(
                    {"season": season, "ended_at": ended_at, "champions": champions, "points": best}
                )
        return honours
