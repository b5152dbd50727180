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

_read_fan, _read_tote = msgspec.json.Decoder(Fan).decode, msgspec.json.Decoder(Tote).decode


def part(code: str, version: int, state: Fan | Tote) -> StandsPart:
    return StandsPart(code, state.id if isinstance(state, Fan) else TOTE, version, encode(state).decode())


def take_in(stands: Stands, row: StandsPart) -> None:
    """Raises `ValueError` for a row that cannot be read."""
    if row.id == TOTE:
        stands.tote = _read_tote(row.state)
    elif stands.put(_read_fan(row.state)).id != row.id:
        raise ValueError(f"the row of {row.id} holds another fan")


def rehearse_stands(rows: Iterable[StandsPart], room: Room[Any]) -> None:
    """Tries stands from elsewhere against their room, so that nothing in them can surprise a server."""
    stands = Stands()
    for row in rows:
        take_in(stands, row)
    for fan in stands.fans.values():
        wallet = fan.wallet
        if min(wallet.purse, wallet.borrowed, wallet.won or 0, *wallet.stakes.values()) < 0:
            raise ValueError(f"fan {fan.id} has less than nothing")
    follow(stands, room, {})
    encode(Board(stands, room).tote())
