"""Players who behave as the page does: they come back, and send an unanswered command again."""

import asyncio
import json
import random
import uuid
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from engine.core.messages import Plain
from tests.support.guests import Guest, Party, next_turn

_CHAT_SHARE = 0.2
_CLOSING_SHARE = 0.25


@dataclass
class Table:
    """One room, and all that its players were told of it."""

    party: Party
    acknowledged: dict[str, int] = field(default_factory=dict)
    """Each command's id, with its record."""
    heard: dict[int, list[Plain]] = field(default_factory=dict)
    refusals: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def money_adds_up(view: Plain) -> bool:
    table = view["table"]
    if not table or "purses" not in table:
        return True
    brought = sum(table["stakes"].values()) + sum(table["borrowed"].values())
    return sum(table["purses"].values()) + table["pot"] == brought


class Player:
    def __init__(self, table: Table, guest: Guest, ports: list[int], pace: float) -> None:
        self.welcomes = 0
        self.table, self._guest, self._ports, self._pace = table, guest, ports, pace
        self._socket: ClientConnection | None = None
        self._seq, self._view = 0, {}
        self._unanswered: Plain | None = None
        self._sent = False

    def __str__(self) -> str:
        place = self._socket.remote_address if self._socket else "offline"
        return f"{self._guest.seat} ({place}) is at record {self._seq}, waiting on {self._unanswered}"

    def cut_off(self) -> None:
        if self._socket:
            self._socket.transport.abort()

    async def play(self) -> None:
        """Until cancelled."""
        while True:
            url = f"ws://127.0.0.1:{random.choice(self._ports)}/ws/{self._guest.code}"
            with suppress(OSError, WebSocketException):
                self._socket = await connect(url, proxy=None, open_timeout=60, ping_interval=None)
                try:
                    await self._visit(self._socket)
                finally:
                    self.cut_off()
                    self._socket = None
                continue
            await asyncio.sleep(random.uniform(0.2, 1))

    async def _visit(self, socket: ClientConnection) -> None:
        await socket.send(json.dumps({"type": "hello", "token": self._guest.token}))
        self._hear(json.loads(await socket.recv()))
        acting = asyncio.create_task(self._act(socket))
        try:
            with suppress(WebSocketException):
                async for text in socket:
                    self._hear(json.loads(text))
        finally:
            acting.cancel()

    async def _act(self, socket: ClientConnection) -> None:
        self._sent = False
        with suppress(WebSocketException):
            while True:
                self._unanswered = self._unanswered or self._next_command()
                if self._unanswered and not self._sent:
                    self._sent = True
                    await socket.send(json.dumps(self._unanswered))
                await asyncio.sleep(self._pace * random.uniform(0.5, 1.5))

    def _next_command(self) -> Plain | None:
        view, seat = self._view, self._guest.seat
        if view and view["betting"] and view["betting"]["open"]:
            closes = seat == view["host"] and random.random() < _CLOSING_SHARE
            return {"type": "command", "id": uuid.uuid4().hex, "do": "close_bets"} if closes else None
        if not view or seat != (view["table"]["to_act"] if view["racing"] else view["host"]):
            return None
        # Chat has no turn number, so only its id keeps it from being doubled.
        if random.random() < _CHAT_SHARE:
            wish = {"do": "chat", "text": "Go!"}
        else:
            wish = next_turn(view["table"]) if view["racing"] else {"do": "start"}
        return {"type": "command", "id": uuid.uuid4().hex, **wish}

    def _hear(self, message: Plain) -> None:
        table, kind, seq = self.table, message["type"], message.get("seq", 0)
        if kind == "welcome":
            self.welcomes += 1
            if seq < self._seq or (seq == self._seq and message["view"] != self._view):
                table.faults.append(f"it came back at record {seq}, and not as it was at {self._seq}")
        elif kind == "update":
            if seq != self._seq + 1:
                table.faults.append(f"record {seq} followed {self._seq}")
            if table.heard.setdefault(seq, message["events"]) != message["events"]:
                table.faults.append(f"record {seq} was told in two ways")
        elif kind == "ack":
            if table.acknowledged.setdefault(message["id"], seq) != seq:
                table.faults.append(f"one command was acknowledged as two records, the second {seq}")
            self._answered(message["id"])
        elif kind == "refused":
            table.refusals[code := message["error"]["code"]] += 1
            if code == "storage_down":
                self._sent = False
            else:
                self._answered(message["id"])
        if "view" in message:
            self._seq, self._view = seq, message["view"]
            if not money_adds_up(self._view):
                table.faults.append(f"the money is wrong at record {seq}")

    def _answered(self, command_id: str) -> None:
        if self._unanswered and self._unanswered["id"] == command_id:
            self._unanswered, self._sent = None, False
