"""The stands, to and from their rows."""

from collections.abc import Iterable
from typing import Any

import msgspec

from app.rooms.codec import encode
from app.store.stands import TOTE, StandsPart
from engine.core.state import Room
from engine.stands.following import follow
from engine.stands.state import Fan, Stands, Tote
from engine.stands.view import Board

_LONGEST_NAME = 300
_LARGEST_SUM = 10**9
_read_fan, _read_tote = msgspec.json.Decoder(Fan).decode, msgspec.json.Decoder(Tote).decode


def part(code: str, version: int, state: Fan | Tote) -> StandsPart:
    return StandsPart(code, state.id if isinstance(state, Fan) else TOTE, version, encode(state).decode())


def take_in(stands: Stands, row: StandsPart) -> None:
    """Raises `ValueError` for a row that cannot be read."""
    if row.id == TOTE:
        stands.tote = _read_tote(row.state)
        return
    fan = _read_fan(row.state)
    if fan.id != row.id:
        raise ValueError(f"the row of {row.id} holds another fan")
    if not fan.name.strip() or len(fan.name) > _LONGEST_NAME:
        raise ValueError(f"fan {fan.id} has a name that nobody could have given")
    stands.put(fan)


def rehearse_stands(rows: Iterable[StandsPart], room: Room[Any]) -> None:
    """Tries stands from elsewhere against their room, so that nothing in them can surprise a server."""
    stands = Stands()
    for row in rows:
        take_in(stands, row)
    pool = stands.tote.pool
    _check_sums("the tote", stands.tote.carried, pool.carried_in if pool else 0)
    for fan in stands.fans.values():
        wallet = fan.wallet
        _check_sums(f"fan {fan.id}", wallet.purse, wallet.borrowed, wallet.won or 0, *wallet.stakes.values())
    follow(stands, room, {})
    encode(Board(stands, room).tote())


def _check_sums(whose: str, *sums: int) -> None:
    if not all(0 <= each <= _LARGEST_SUM for each in sums):
        raise ValueError(f"{whose} has a sum that no evening could lead to")
