"""What servers tell each other of a room."""

import secrets

import msgspec

from app.store.records import Record
from engine.core.game import Due
from engine.core.messages import SeatId

THIS_SERVER = secrets.token_hex(6)


class Stored(msgspec.Struct, tag="stored"):
    record: Record


class Present(msgspec.Struct, tag="present"):
    """One server's lease on who is connected to it."""

    server: str
    seats: frozenset[SeatId]
    spectators: int
    timers: list[tuple[Due, float]]
    asking: bool
    """The sender has just begun to listen, and wants the others' leases."""


class Reacted(msgspec.Struct, tag="reacted"):
    counts: dict[str, int]


Gossip = Stored | Present | Reacted
_decoder = msgspec.json.Decoder(Gossip)


def read_gossip(message: bytes) -> Gossip | None:
    """None for what only a newer server understands, as during an upgrade."""
    try:
        gossip: Gossip = _decoder.decode(message)
    except ValueError:
        return None
    return gossip
