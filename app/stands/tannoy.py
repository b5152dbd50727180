"""Tells the sockets that have asked: the tote to all of them, and to each fan their own account.

Changes are gathered for a moment, and a socket hears only of what differs from what it last heard.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from app.rooms.audience import Listener
from app.rooms.breath import Breath
from app.rooms.messages import encode_message
from app.rooms.services import Services
from engine.stands.state import FanId
from engine.stands.view import Board

_SECONDS, _SECONDS_IN_A_CROWD = 0.25, 1.0
_A_CROWD = 100
_SOCKETS_AT_A_TIME = 100
"""Writing to them happens on the loop's next turn, where no `Breath` can time it."""


@dataclass
class _Ear:
    fan: FanId | None
    tote: bytes = b""
    account: bytes = b""


class Tannoy:
    def __init__(self, services: Services, board: Callable[[], Board]) -> None:
        self._services = services
        self._board = board
        self._ears: dict[Listener, _Ear] = {}
        self._latest: tuple[Board | None, bytes] = (None, b"")
        self._has_news = False
        self._telling = False

    def __bool__(self) -> bool:
        return bool(self._ears)

    def add(self, listener: Listener, fan: FanId | None) -> None:
        ear = self._ears[listener] = _Ear(fan)
        board, _ = self._latest
        # In a rush of newcomers, the next batch serves them all.
        if board and self._telling and len(self._ears) > _A_CROWD:
            self.news()
        else:
            self._tell(listener, ear, self._board())

    def remove(self, listener: Listener) -> None:
        self._ears.pop(listener, None)

    def news(self) -> None:
        self._has_news = True
        if self._ears and not self._telling:
            self._telling = True
            self._services.spawn(self._tell_all())

    async def _tell_all(self) -> None:
        """The first news goes at once, and what follows it after a rest."""
        try:
            while self._has_news and self._ears:
                self._has_news = False
                board, breath = self._board(), Breath()
                for nth, (listener, ear) in enumerate(list(self._ears.items())):
                    await (breath.take() if nth % _SOCKETS_AT_A_TIME else asyncio.sleep(0))
                    if self._ears.get(listener) is ear:
                        self._tell(listener, ear, board)
                await asyncio.sleep(_SECONDS_IN_A_CROWD if len(self._ears) > _A_CROWD else _SECONDS)
        finally:
            self._telling = False

    def _tell(self, listener: Listener, ear: _Ear, board: Board) -> None:
        if self._latest[0] is not board:
            self._latest = (board, encode_message({"type": "tote", **board.tote()}))
        tote = self._latest[1]
        account = encode_message({"type": "account", "fan": board.account(ear.fan) if ear.fan else None})
        # The account first: a phone that sees betting open then knows what it has to stake.
        if account != ear.account:
            listener.tell(account)
        if tote != ear.tote:
            listener.tell(tote)
        ear.tote, ear.account = tote, account
