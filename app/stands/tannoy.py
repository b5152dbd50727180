"""Tells the sockets that have asked: the tote to all of them, and to each fan their own account.

Changes are gathered for a moment, and a socket hears only of what differs from what it last heard.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from app.rooms.audience import Listener
from app.rooms.breath import Breath
from app.rooms.changes import changes
from app.rooms.messages import encode_message
from app.rooms.services import Services
from engine.stands.shapes import ToteView
from engine.stands.state import FanId
from engine.stands.view import Board

_SECONDS, _SECONDS_IN_A_CROWD = 0.25, 1.0
_A_CROWD = 100
_SOCKETS_AT_A_TIME = 100
"""Writing to them happens on the loop's next turn, where no `Breath` can time it."""


class _Edition:
    """One board's tote. Each form of it is encoded once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.tote = board.tote()
        self._whole = encode_message({"type": "tote", **self.tote})
        self._since: dict[int, tuple[ToteView, bytes | None]] = {}

    def message(self, last: ToteView | None, as_changes: bool) -> bytes | None:
        """None if it is no different from `last`."""
        if last is None:
            return self._whole
        if id(last) not in self._since:
            found = changes(last, self.tote)
            change = encode_message({"type": "tote_change", "changes": found}) if found else None
            self._since[id(last)] = (last, change)
        change = self._since[id(last)][1]
        return change if as_changes else change and self._whole


@dataclass
class _Ear:
    fan: FanId | None
    wants_changes: bool
    tote: ToteView | None = None
    account: bytes = b""


class Tannoy:
    def __init__(self, services: Services, board: Callable[[], Board]) -> None:
        self._services = services
        self._board = board
        self._ears: dict[Listener, _Ear] = {}
        self._edition: _Edition | None = None
        self._has_news = False
        self._telling = False

    def __bool__(self) -> bool:
        return bool(self._ears)

    @property
    def fans(self) -> list[FanId]:
        return [ear.fan for ear in self._ears.values() if ear.fan]

    def add(self, listener: Listener, fan: FanId | None, wants_changes: bool) -> None:
        ear = self._ears[listener] = _Ear(fan, wants_changes)
        # In a rush of newcomers, the next batch serves them all.
        if self._telling and len(self._ears) > _A_CROWD:
            self.news()
        else:
            _tell(listener, ear, self._latest())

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
                edition, breath = self._latest(), Breath()
                for nth, (listener, ear) in enumerate(list(self._ears.items())):
                    await (breath.take() if nth % _SOCKETS_AT_A_TIME else asyncio.sleep(0))
                    if self._ears.get(listener) is ear:
                        _tell(listener, ear, edition)
                await asyncio.sleep(_SECONDS_IN_A_CROWD if len(self._ears) > _A_CROWD else _SECONDS)
        finally:
            self._telling = False

    def _latest(self) -> _Edition:
        if self._edition is None or self._edition.board is not self._board():
            self._edition = _Edition(self._board())
        return self._edition


def _tell(listener: Listener, ear: _Ear, edition: _Edition) -> None:
    account = encode_message({"type": "account", "fan": edition.board.account(ear.fan) if ear.fan else None})
    # The account first: a phone that sees betting open then knows what it has to stake.
    if account != ear.account:
        listener.tell(account)
    if message := edition.message(ear.tote, ear.wants_changes):
        listener.tell(message)
    ear.tote, ear.account = edition.tote, account
