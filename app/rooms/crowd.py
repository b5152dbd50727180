"""What a room hears that is no part of its log: who is there, and their cheers.

Both are gathered for a moment and sent as one message, so a crowd costs little more than one person.
"""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import get_args

from app.rooms.audience import Audience
from app.rooms.codec import encode
from app.rooms.gossip import THIS_SERVER, Present, Reacted
from app.rooms.messages import Reaction, encode_message
from app.rooms.presence import Presence
from app.rooms.timers import Timers
from app.store.bus import Bus

REACTIONS = get_args(Reaction)
_A_CROWD = 100


class Crowd:
    def __init__(self, code: str, bus: Bus, timers: Timers) -> None:
        self.audience = Audience()
        self.presence = Presence(self.audience, bus)
        self._code = code
        self._bus = bus
        self._timers = timers
        self._pending: set[Callable[[], None]] = set()
        self._cheers: Counter[str] = Counter()
        self._told: object = None

    def presence_message(self) -> bytes:
        seats, spectators = sorted(self.presence.seats), self.presence.spectators
        timers = self._timers.countdowns()
        return encode_message(
            {"type": "presence", "connected": seats, "spectators": spectators, "timers": timers}
        )

    def came_or_went(self) -> None:
        """Someone connected to this server, or left it."""
        self._told = None
        self._soon(self._tell_presence, 0.05)
        if self._bus.has_peers:
            self._soon(self.renew_lease, 0.05)

    def timers_moved(self) -> None:
        self._told = None
        self._soon(self._tell_presence, 0.05)

    def renew_lease(self, asking: bool = False) -> None:
        here, asks = frozenset(self.audience.tabs), tuple(self.presence.asks_here.values())
        lease = Present(THIS_SERVER, here, self.audience.spectators, self._timers.shown(), asking, asks)
        self._bus.publish(self._code, encode(lease))

    def hear_lease(self, lease: Present) -> None:
        self.presence.take_lease(lease)
        if lease.asking:
            self.renew_lease()
        self._soon(self._tell_presence, 0.05)

    def react(self, reaction: str) -> None:
        self._cheers[reaction] += 1
        self._soon(self._tell_reactions, 0.3)

    def hear_reactions(self, reacted: Reacted) -> None:
        self.audience.tell(encode_message({"type": "reactions", "counts": reacted.counts}))

    def _tell_presence(self) -> None:
        now = (self.presence.seats, self.presence.spectators)
        if now != self._told:
            self._told = now
            self.audience.tell(self.presence_message())

    def _tell_reactions(self) -> None:
        reacted, self._cheers = Reacted(dict(self._cheers)), Counter()
        self.hear_reactions(reacted)
        self._bus.publish(self._code, encode(reacted))

    def _soon(self, tell: Callable[[], None], seconds: float) -> None:
        def run() -> None:
            self._pending.remove(tell)
            tell()

        if tell not in self._pending:
            self._pending.add(tell)
            asyncio.get_running_loop().call_later(1.0 if len(self.audience) > _A_CROWD else seconds, run)
