"""The search by name. Its index is filled from the logs afterwards, so that no command pays for it."""

import asyncio
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

import msgspec
from sqlalchemy import Connection

from app.rooms.directory import Directory
from app.store.searching import Names, add_names, codes_after, unread_namings
from app.store.store import StorageDamaged
from engine.core.text import normalized, shows

_SHORTEST, _LONGEST = 2, 12
_ROWS_IN_A_COMMIT = 1000
_AT_A_TIME = 50
_REST_SECONDS = 0.05


class _Naming(msgspec.Struct):
    """Any event, as far as it names something."""

    name: str | None = None
    level: str | None = None
    """Only a bot has one."""


def _words(text: str) -> list[str]:
    """With no case, accents or punctuation."""
    plain = normalized("NFKD", text).casefold()
    return ["".join(filter(shows, word)) for word in re.split(r"[\s!-/:-@\[-`{-~]+", plain)]


def search_key(typed: str) -> str:
    return "".join(_words(typed))[:_LONGEST]


def beginnings(name: str) -> set[str]:
    """Every key that finds a name: it may start at any word, and stop anywhere."""
    words = _words(name)
    tails = filter(None, ("".join(words[first:])[:_LONGEST] for first in range(len(words))))
    return {tail[:size] for tail in tails for size in range(min(_SHORTEST, len(tail)), len(tail) + 1)}


def _names_in(records: Iterable[str]) -> Iterator[str]:
    for events in records:
        with suppress(ValueError):  # A damaged record names nobody.
            for event in msgspec.json.decode(events, type=list[_Naming]):
                if event.name and not event.level:
                    yield event.name


def _unread(connection: Connection, codes: Sequence[str]) -> dict[str, Names]:
    return {
        code: Names(seq, {each for name in set(_names_in(records)) for each in beginnings(name)})
        for code, (seq, records) in unread_namings(connection, codes).items()
    }


def _commits(found: dict[str, Names]) -> Iterator[dict[str, Names]]:
    """Moves wait behind each, so each is small."""
    some: dict[str, Names] = {}
    for code, names in found.items():
        some[code] = names
        if sum(len(each.beginnings) for each in some.values()) >= _ROWS_IN_A_COMMIT:
            yield some
            some = {}
    if some:
        yield some


class NameIndex:
    def __init__(self, rooms: Directory) -> None:
        self.complete = False
        """Whether this server has been through every stored room."""
        self._rooms = rooms
        self._store = rooms.services.store
        self._seen: dict[str, object] = {}
        self._due: set[str] = set()
        self._reading = asyncio.Lock()

    def note(self, code: str) -> None:
        """A room that is not in memory has a new name."""
        self._due.add(code)

    async def keep_up(self) -> None:
        """Reads the rooms of this server whose people have changed."""
        async with self._reading:
            now = {live.code: (live.room.seats, live.room.queue, live.room.club) for live in self._rooms}
            self._due.update(code for code, people in now.items() if self._seen.get(code) != people)
            self._seen = dict(now)
            due = list(self._due)
            for first in range(0, len(due), _AT_A_TIME):
                await self._read(batch := due[first : first + _AT_A_TIME])
                self._due.difference_update(batch)

    async def walk(self) -> None:
        """Reads whatever is unread in every stored room, at a pace that leaves the server to its players."""
        after = ""
        while codes := await self._store.read(codes_after, after, _AT_A_TIME):
            await self._read(codes)
            after = codes[-1]
            await asyncio.sleep(_REST_SECONDS)
        self.complete = True

    async def _read(self, codes: Sequence[str]) -> None:
        try:
            for some in _commits(await self._store.read(_unread, codes)):
                await self._store.write(add_names, some)
        except StorageDamaged:
            for code in codes if len(codes) > 1 else ():
                await self._read([code])
