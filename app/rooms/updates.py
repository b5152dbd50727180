"""Telling a room's sockets of a record. Each form is encoded once, and only if someone wants it."""

from typing import Any

from msgspec import Raw

from app.rooms.audience import Audience
from app.rooms.changes import changes
from app.rooms.codec import encode
from app.rooms.messages import ChangeMessage, Countdown, UpdateMessage
from app.store.records import Record
from engine.core.state import Room
from engine.room import view


class Updates:
    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._seq = -1
        self._view: Any = None
        self._encoded: Raw | None = None

    def whole_view(self, room: Room[Any]) -> Raw:
        """Encoded once a record, however many ask."""
        self._look_at(room)
        if self._encoded is None:
            self._encoded = Raw(encode(self._view))
        return self._encoded

    def tell(self, record: Record, room: Room[Any], timers: list[Countdown]) -> None:
        """`room` is as the record leaves it."""
        audience, seq, events = self._audience, record.seq, Raw(record.events)
        whole = audience.wanting_views
        if audience.wanting_changes and self._seq == seq - 1:
            before = self._view
            self._look_at(room)
            change: ChangeMessage = {
                "type": "change",
                "seq": seq,
                "events": events,
                "changes": changes(before, self._view),
                "timers": timers,
            }
            audience.tell(encode(change), audience.wanting_changes)
        else:
            whole = whole | audience.wanting_changes
        if whole:
            update: UpdateMessage = {
                "type": "update",
                "seq": seq,
                "events": events,
                "view": self.whole_view(room),
                "timers": timers,
            }
            audience.tell(encode(update), whole)

    def _look_at(self, room: Room[Any]) -> None:
        if self._seq != room.seq:
            self._seq, self._view, self._encoded = room.seq, view(room), None
