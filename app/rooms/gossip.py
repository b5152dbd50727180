"""What servers tell each other of a room."""

import secrets

import msgspec

from app.store.records import Record
from engine.core.game import Due
from engine.core.messages import SeatId

THIS_SERVER = secrets.token_hex(6)


class Stored(msgspec.Struct, tag="stored"):
    record: Record


class Ask(msgspec.Struct, frozen=True):
    """Someone says that an away seat is theirs."""

    id: str
    seat: SeatId
    number: int
    """Shown to both sides, so that a yes goes to the right device."""
    token_digest: str
    ends_at: float
    """On the clock of the asker's server."""


class Present(msgspec.Struct, tag="present"):
    """One server's lease on who is connected to it."""

    server: str
    seats: frozenset[SeatId]
    spectators: int
    timers: list[tuple[Due, float]]
    asking: bool
    """The sender has just begun to listen, and wants the others' leases."""
    asks: tuple[Ask, ...] = ()


class Reacted(msgspec.Struct, tag="reacted"):
    counts: dict[str, int]


class TurnedDown(msgspec.Struct, tag="turned_down"):
    ask: str


Gossip = Stored | Present | Reacted | TurnedDown
_decoder = msgspec.json.Decoder(Gossip)


def read_gossip(message: bytes) -> Gossip | None:
    """None for what only a newer server understands, as during an upgrade."""
    try:
        gossip: Gossip = _decoder.decode(message)
    except ValueError:
        return None
    return gossip
