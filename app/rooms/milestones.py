"""A club as each new game found it, so that neither opening it nor a replay has years of log to go through.

At that record no game is on the table, so unlike a snapshot a milestone outlasts changes to the rules.
"""

from typing import Any

import msgspec

from app.rooms.codec import encode
from app.rooms.ledger import Ledger
from app.store.milestones import Milestone
from engine.core.frozen import replace
from engine.core.state import Room
from engine.games import GAMES
from engine.room.options import defaults

VERSION = 1
"""Raise it when a log that is already stored would give another `Ledger`. A test watches its fields."""


def is_milestone(before: Room[Any], after: Room[Any]) -> bool:
    return after.club is not None and after.table is None and before.table is not None


def passed(earlier: list[Milestone], ledger: Ledger[Any]) -> list[Milestone]:
    """With one more, which alone has a ledger."""
    room = ledger.room
    # A replay gets the races from the room as it is now, and no view depends on rivals.
    start = encode(replace(room, races=(), rivals={}))
    latest = Milestone(room.code, room.seq, VERSION, start, ledger.encoded())
    return [*earlier[:-1], *(each._replace(ledger=None) for each in earlier[-1:]), latest]


def read_ledger(stored: bytes | None) -> Ledger[Any]:
    """An empty ledger if there is none or it is unreadable: the log has everything."""
    try:
        ledger: Ledger[Any] = msgspec.json.decode(stored or b"", type=Ledger[None])
        ledger.room = _with_new_options(ledger.room)
    except (KeyError, ValueError):
        return Ledger()
    return ledger


def read_start(stored: bytes | None, now: Room[Any]) -> Room[Any] | None:
    try:
        room = _with_new_options(msgspec.json.decode(stored or b"", type=Room[None]))
    except (KeyError, ValueError):
        return None
    return replace(room, races=tuple(entry for entry in now.races if entry.first_seq < room.seq))


def _with_new_options(room: Room[Any]) -> Room[Any]:
    """An option that is newer than the milestone takes its default, as it would from the log."""
    set_ups = {game: defaults(GAMES[game]) | options for game, options in room.set_ups.items()}
    return replace(room, options=defaults(GAMES[room.game]) | room.options, set_ups=set_ups)
