"""What everyone sees of the stands, and what each fan does. Nobody sees a fan who is not inside."""

from collections import Counter
from typing import Any

from engine.core.state import Room
from engine.stands.fans import line
from engine.stands.shapes import (
    Account,
    NamedFan,
    PaidFan,
    Payout,
    RankedFan,
    StandsPage,
    ToteRunner,
    ToteView,
)
from engine.stands.state import Fan, FanId, Pool, Stands

PAGE = 200
_LEADERS, _BEST_PAID, _NEWEST = 20, 8, 30


def in_order_of_coming(fans: list[Fan]) -> list[Fan]:
    return sorted(fans, key=lambda fan: (len(fan.id), fan.id))


def at_door(stands: Stands) -> list[NamedFan]:
    waiting = in_order_of_coming([fan for fan in stands.fans.values() if fan.state == "at_door"])
    return [{"id": fan.id, "name": fan.name} for fan in waiting]


class Board:
    """The stands at one moment, added up once however many look."""

    def __init__(self, stands: Stands, room: Room[Any]) -> None:
        self.stands = stands
        self._room = room
        present = (seat.id for seat in (*room.seats, *room.queue, *room.bench) if not seat.left)
        self._seats = {stands.by_seat.get(seat): seat for seat in present}
        self._line = {fan: place for place, fan in enumerate(line(stands), 1)}
        everyone = list(stands.fans.values())
        self._inside = in_order_of_coming([fan for fan in everyone if fan.state == "in"])
        self._places = _places(self._inside)
        self._staked: Counter[str] = Counter()
        self._backers: Counter[str] = Counter()
        for fan in everyone:
            for runner, stake in fan.wallet.stakes.items():
                self._staked[runner] += stake
                self._backers[runner] += 1
        pool = stands.tote.pool
        self._pool = pool if pool and pool.race == len(room.races) else None
        self._whole = self._pool.carried_in + self._staked.total() if self._pool else stands.tote.carried

    def tote(self) -> ToteView:
        pool, fans, here = self._pool, self.stands.fans, self._here()
        return {
            "seq": self.stands.tote.seq,
            "race": pool.race if pool else None,
            "open": bool(pool and pool.open),
            "runners": self._runners(),
            "pool": self._whole,
            "carried": self.stands.tote.carried,
            "fans": len(here),
            "bettors": sum(bool(fan.wallet.stakes) for fan in fans.values()) if pool else 0,
            "ranked": len(self._places),
            "at_door": sum(fan.state == "at_door" for fan in fans.values()),
            "in_line": len(self._line),
            "newest": [{"id": fan.id, "name": fan.name} for fan in here[-_NEWEST:][::-1]],
            "leaders": [self._ranked(fans[fan]) for fan in list(self._places)[:_LEADERS]],
            "payout": self._payout(pool) if pool and pool.settled else None,
        }

    def page(self, after: int) -> StandsPage:
        fans, pool = self.stands.fans, self._pool
        ranking = [
            *map(fans.__getitem__, self._places),
            *(f for f in self._inside if f.id not in self._places),
        ]
        return {
            "race": self._room.race,
            "open": bool(pool and pool.open),
            "runners": self._runners() if self._room.racing else [],
            "carried": self.stands.tote.carried,
            "removed_net": sum(fan.wallet.net for fan in fans.values() if fan.state == "removed"),
            "fans": [self._ranked(fan) for fan in ranking[after : after + PAGE]],
            "more": len(ranking) > after + PAGE,
        }

    def account(self, fan_id: FanId) -> Account:
        fan = self.stands.fans[fan_id]
        wallet, current = fan.wallet, self._pool is not None
        return {
            **self._ranked(fan),
            "state": fan.state,
            "stakes": wallet.stakes if current else {},
            "n": wallet.n if current else None,
            "lent": wallet.lent if current else 0,
            "won": wallet.won if current else None,
            "in_line": self._line.get(fan_id),
        }

    def _here(self) -> list[Fan]:
        """A room keeps the fans of earlier evenings, who may not have come to this one."""
        stands, room = self.stands, self._room
        drivers = (stands.by_seat.get(seat.id) for seat in (*room.seats, *room.queue))
        active = {*drivers, *self._places}
        return [fan for fan in self._inside if fan.evening == stands.tote.evening or fan.id in active]

    def _ranked(self, fan: Fan) -> RankedFan:
        wallet = fan.wallet
        return {
            "id": fan.id,
            "name": fan.name,
            "seat": self._seats.get(fan.id),
            "purse": wallet.purse,
            "staked": wallet.staked,
            "borrowed": wallet.borrowed,
            "net": wallet.net,
            "place": self._places.get(fan.id),
        }

    def _pays(self, runner: str) -> float | None:
        """Rounded down, as the payout is."""
        return 100 * self._whole // self._staked[runner] / 100 if self._staked[runner] else None

    def _runners(self) -> list[ToteRunner]:
        return [
            {
                "id": each,
                "staked": self._staked[each],
                "backers": self._backers[each],
                "pays": self._pays(each),
            }
            for each in (self._pool.runners if self._pool else ())
        ]

    def _payout(self, pool: Pool) -> Payout:
        winner = pool.winner or ""
        paid: list[PaidFan] = [
            {"id": fan.id, "name": fan.name, "staked": fan.wallet.stakes[winner], "won": fan.wallet.won or 0}
            for fan in self._inside
            if winner in fan.wallet.stakes
        ]
        return {
            "race": pool.race,
            "winner": pool.winner,
            "pool": self._whole,
            "staked": self._staked[winner],
            "pays": self._pays(winner),
            "carried": self.stands.tote.carried,
            "backers": self._backers[winner],
            "best": sorted(paid, key=lambda fan: -fan["won"])[:_BEST_PAID],
        }


def _places(fans: list[Fan]) -> dict[FanId, int]:
    """Of those who have bet, best first. Those who are level share a place."""
    nets = {fan.id: fan.wallet.net for fan in fans if fan.wallet.has_bet or fan.wallet.stakes}
    first_with: dict[int, int] = {}
    ranking = sorted(nets, key=nets.__getitem__, reverse=True)
    return {fan: first_with.setdefault(nets[fan], place) for place, fan in enumerate(ranking, 1)}
