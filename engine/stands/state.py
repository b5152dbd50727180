"""A room's stands. `Fan` and `Tote` are stored field by field, so a new field needs a default."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from engine.core.frozen import replace
from engine.core.messages import SeatId
from engine.room.names import Likeness, likenesses

FanId: TypeAlias = str
FanState: TypeAlias = Literal["in", "at_door", "removed"]

PURSE = 100
MOST_EVER = 5000
"""Fans in one room, counting those removed and those who came to drive. It bounds the work of any step."""


@dataclass(frozen=True)
class Wallet:
    """One fan's money, this evening."""

    purse: int = PURSE
    borrowed: int = 0
    has_bet: bool = False
    """On an earlier race than the tote's."""

    # On the tote's race.
    stakes: Mapping[str, int] = field(default_factory=dict)
    n: int | None = None
    lent: int = 0
    won: int | None = None
    """What the stakes came to. Until then they are still the fan's."""

    @property
    def staked(self) -> int:
        return sum(self.stakes.values()) if self.won is None else 0

    @property
    def net(self) -> int:
        return self.purse + self.staked - PURSE - self.borrowed


@dataclass(frozen=True)
class Fan:
    id: FanId
    name: str
    state: FanState = "in"
    wallet: Wallet = field(default_factory=Wallet)
    tokens: tuple[str, ...] = ()
    """Digests. The tokens of the fan's seats count too."""
    seats: tuple[SeatId, ...] = ()
    """All that they have had, oldest first."""
    seat_name: str = ""
    """The last of those seats' name, when the fan's last followed it."""
    came_to_drive: bool = False
    """Had a seat before being a fan, and so takes up no place in the stands."""
    ticket: tuple[int, str] | None = None
    """While in line for a seat: their number, and the digest of the token that is to open it."""
    evening: int = 0
    """The last at which they were seen."""


@dataclass(frozen=True)
class Pool:
    """The tote's side of one of the room's books."""

    book: int
    race: int
    runners: tuple[str, ...]
    carried_in: int
    open: bool = True
    settled: bool = False
    winner: str | None = None


@dataclass(frozen=True)
class Tote:
    seq: int = 0
    """The room's record that the stands had followed to, when they last changed."""
    evening: int = 1
    carried: int = 0
    pool: Pool | None = None
    tickets: int = 0


class Stands:
    """Changed only as a `draft`, so that whoever holds the stored one sees nothing that is not durable."""

    def __init__(self) -> None:
        self.tote = Tote()
        self.fans: dict[FanId, Fan] = {}
        self.by_token: dict[str, FanId] = {}
        self.by_seat: dict[SeatId, FanId] = {}
        self.by_likeness: dict[Likeness, FanId] = {}
        self.places_taken = 0
        self.in_line: dict[FanId, tuple[int, str]] = {}
        self.changed: set[FanId] = set()
        """Since this was drafted."""

    def draft(self) -> "Stands":
        draft = Stands()
        for name, value in vars(self).items():
            setattr(draft, name, dict(value) if isinstance(value, dict) else value)
        draft.changed = set()
        return draft

    def put(self, fan: Fan) -> Fan:
        before = self.fans.get(fan.id)
        if before != fan:
            if before:
                self._unlist(before)
            self._list(fan)
            self.fans[fan.id] = fan
            self.changed.add(fan.id)
        return fan

    def amend(self, fan: Fan, **changes: Any) -> Fan:
        return self.put(replace(fan, **changes))

    def pay(self, fan: Fan, wallet: Wallet) -> None:
        """`amend` for money alone, which no index is about."""
        if wallet != fan.wallet:
            self.fans[fan.id] = replace(fan, wallet=wallet)
            self.changed.add(fan.id)

    def _list(self, fan: Fan) -> None:
        self.by_token |= dict.fromkeys(fan.tokens, fan.id)
        self.by_seat |= dict.fromkeys(fan.seats, fan.id)
        if fan.state != "removed":
            self.by_likeness |= dict.fromkeys(likenesses(fan.name), fan.id)
            self.places_taken += not fan.came_to_drive
            if fan.ticket:
                self.in_line[fan.id] = fan.ticket

    def _unlist(self, fan: Fan) -> None:
        if fan.state != "removed":
            for likeness in likenesses(fan.name):
                if self.by_likeness.get(likeness) == fan.id:
                    del self.by_likeness[likeness]
            self.places_taken -= not fan.came_to_drive
            self.in_line.pop(fan.id, None)
