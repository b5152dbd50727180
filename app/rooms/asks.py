"""Those who say “That's me” of a seat that is away, and wait for someone at the table to agree.

An ask lives as long as its socket, and travels in its server's lease. Only a yes reaches the log.
"""

import asyncio
import secrets
import time
from typing import Any

from app.rooms.audience import Listener
from app.rooms.crowd import Crowd
from app.rooms.gossip import Ask
from app.rooms.ledger import Ledger
from app.rooms.messages import AskState, OpenAsk, encode_message
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.room.handover import check_away, vouchers

MOST_AT_ONCE = 5
PATIENCE_SECONDS = 300
_NUMBERS = range(10, 100)


def tell_asker(listener: Listener, state: AskState, ask: Ask | None = None) -> None:
    listener.tell(encode_message({"type": "asked", "state": state, "ask": ask.id if ask else None}))


class Asks:
    def __init__(self, crowd: Crowd, ledger: Ledger[Any]) -> None:
        self._crowd = crowd
        self._ledger = ledger
        self._here = crowd.presence.asks_here
        self._told: list[OpenAsk] = []
        self._reviewing = False

    def check(self, seat: SeatId) -> None:
        check_away(self._ledger.room, seat, self._crowd.presence.seats)
        if len(self._crowd.presence.asks) >= MOST_AT_ONCE:
            raise Refused(
                "too_fast",
                "Several people are asking for a seat already. Try again in a moment.",
                "many_asking",
            )

    def open(self, listener: Listener, seat: SeatId, token_digest: str) -> None:
        self.check(seat)
        taken = {ask.number for ask in self._crowd.presence.asks}
        number = secrets.choice([number for number in _NUMBERS if number not in taken])
        ask = Ask(secrets.token_hex(8), seat, number, token_digest, time.monotonic() + PATIENCE_SECONDS)
        self._here[listener] = ask
        tell_asker(listener, "waiting", ask)
        self._changed()

    def withdraw(self, listener: Listener) -> None:
        if self._here.pop(listener, None):
            self._changed()

    def find(self, ask_id: str) -> Ask:
        for ask in self._crowd.presence.asks:
            if ask.id == ask_id:
                return ask
        raise Refused("unknown_ask", "Nobody is asking that any more.")

    def turn_down(self, ask_id: str) -> None:
        """If it was made on this server."""
        for listener in [listener for listener, ask in self._here.items() if ask.id == ask_id]:
            self._close(listener, "turned_down")

    def greet(self, listener: Listener) -> None:
        if self._told:
            listener.tell(self._message())

    def review_soon(self) -> None:
        """After anything that can settle an ask, or change who may answer it."""
        if not self._reviewing and (self._told or self._crowd.presence.asks):
            self._reviewing = True
            asyncio.get_running_loop().call_later(0.05, self._review)

    def _review(self) -> None:
        self._reviewing = False
        for listener, ask in list(self._here.items()):
            if ask.token_digest in self._ledger.tokens:
                self._close(listener, "granted")
            elif not self._stands(ask) or ask.ends_at < time.monotonic():
                self._close(listener, "lapsed")
        room, presence = self._ledger.room, self._crowd.presence
        listed: list[OpenAsk] = [
            {
                "ask": ask.id,
                "seat": ask.seat,
                "number": ask.number,
                "vouchers": vouchers(room, ask.seat, presence.seats),
            }
            for ask in presence.asks
            if self._stands(ask)
        ]
        if listed != self._told:
            self._told = listed
            self._crowd.audience.tell(self._message())

    def _stands(self, ask: Ask) -> bool:
        is_away = self._ledger.room.admits(ask.seat) and not self._crowd.presence.has(ask.seat)
        return is_away and ask.token_digest not in self._ledger.tokens

    def _message(self) -> bytes:
        return encode_message({"type": "asks", "asks": self._told})

    def _close(self, listener: Listener, state: AskState) -> None:
        tell_asker(listener, state, self._here.pop(listener))
        self._changed()

    def _changed(self) -> None:
        self._crowd.came_or_went()
        self.review_soon()
