"""All that the server knows of a room from its log, and the snapshot of that."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic

import msgspec

import engine
from app.rooms.allowance import DOOR, charge
from app.rooms.codec import UnknownEvent, decode_events, encode
from app.store.records import Record
from engine.club.annals import Annals, follow
from engine.club.clock import Clock
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room, Table
from engine.games import GAMES
from engine.room import apply
from engine.room.events import GameChosen

IDS_KEPT = 256


def _source_digest() -> str:
    files = [*sorted(Path(engine.__file__).parent.rglob("*.py")), Path(__file__)]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


SNAPSHOT_VERSION = _source_digest()
"""Any change to the code that builds the state retires every snapshot, so none can be misread."""


def damaged(code: str, seq: int, why: str) -> Refused:
    return Refused(
        "room_damaged",
        f"Record {seq} of room {code} {why}. Whoever runs this server can restore it from a backup.",
        record=seq,
        room=code,
    )


class FromNewerVersion(Refused):
    """With no other server to send people to, it is damage like any other."""

    def __init__(self, record: Record, why: Exception) -> None:
        fault = damaged(record.room, record.seq, f"cannot be read ({why!s:.120}), or is from a newer version")
        super().__init__(fault.code, fault.message, record=record.seq, room=record.room)


def room_after(room: Room[Any], record: Record) -> Room[Any]:
    if record.seq != room.seq + 1:
        raise damaged(record.room, room.seq + 1, "is missing")
    try:
        events = decode_events(record.events, room.game)
        for event in events:
            if type(event) is GameChosen and event.game not in GAMES:
                raise UnknownEvent(f"there is no game called {event.game!r}")
        return apply(room, events)
    except UnknownEvent as error:
        raise FromNewerVersion(record, error) from error
    except Exception as error:  # A damaged event can break the rules' code in any way.
        raise damaged(record.room, record.seq, f"cannot be read ({error!s:.120})") from error


@dataclass
class Ledger(Generic[Table]):
    room: Room[Table] = field(default_factory=Room)
    tokens: dict[str, SeatId] = field(default_factory=dict)
    """By digest."""
    given_at: dict[str, int] = field(default_factory=dict, kw_only=True)
    """The record that gave out each of those."""
    recent: dict[SeatId, dict[str, int]] = field(default_factory=dict)
    """Each seat's last accepted command ids, oldest first, with their records."""
    host_heard: int = 0
    """The host's latest record."""
    acted_at: float = 0
    """When a person last did something."""
    ready_at: dict[SeatId, float] = field(default_factory=dict)
    """The guests' allowances."""
    annals: Annals = field(default_factory=Annals, kw_only=True)
    clock: Clock = field(default_factory=Clock, kw_only=True)

    def enter(self, record: Record, room: Room[Table]) -> None:
        """Takes a record in, given the room that it leads to."""
        charge(self.ready_at, self.room, room, record.seat, record.at)
        self.annals = follow(self.annals, self.room, room, record.at)
        self.clock.follow(self.room, room, record.seat, record.at)
        if room.club and self.room.club and room.club.merged is not self.room.club.merged:
            self._move_devices(room.club.merged)
        self.room = room
        if record.token_digest:
            self.tokens[record.token_digest] = record.seat
            self.given_at[record.token_digest] = record.seq
        if record.command_id:
            ids = self.recent.setdefault(record.seat, {})
            ids[record.command_id] = record.seq
            if len(ids) > IDS_KEPT:
                del ids[next(iter(ids))]
        if record.command_id or record.token_digest:
            self.acted_at = record.at
            if record.seat == room.host:
                self.host_heard = record.seq

    def _move_devices(self, merged: Mapping[SeatId, SeatId]) -> None:
        for token, seat in self.tokens.items():
            if seat in merged and self.seat_of(token):
                # As if given out now: the past revocations of their new seat are nothing to them.
                self.tokens[token], self.given_at[token] = merged[seat], self.room.seq + 1

    def seat_of(self, token_digest: str) -> SeatId | None:
        """None unless the token still counts."""
        seat = self.tokens.get(token_digest)
        if not (seat and self.room.admits(seat)):
            return None
        return None if self.room.has_revoked(seat, self.given_at.get(token_digest, 0)) else seat

    def snapshot(self) -> bytes:
        return self.room.game.encode() + b"\n" + self.encoded()

    def encoded(self) -> bytes:
        self.recent = {seat: ids for seat, ids in self.recent.items() if self.room.admits(seat)}
        self.ready_at = {s: at for s, at in self.ready_at.items() if s == DOOR or self.room.admits(s)}
        return encode(self)


def from_snapshot(snapshot: bytes | None) -> Ledger[Any]:
    """An empty ledger if there is none or it is unreadable: the log has everything."""
    game, _, state = (snapshot or b"").partition(b"\n")
    try:
        kind: Any = Ledger
        ledger: Ledger[Any] = msgspec.json.decode(state, type=kind[GAMES[game.decode()].table_type])
    except (KeyError, ValueError):
        return Ledger()
    return ledger
