"""The room's part in betting: when it opens and closes, and what the host says of the fans.

The bets are no part of the log. `engine.stands` follows what this leaves in the room.
"""

from typing import Any

from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.game import Due
from engine.core.messages import Event
from engine.core.refused import Refused
from engine.core.state import Book, Room
from engine.games import GAMES
from engine.room import commands, events
from engine.room.shapes import Betting

WAIT = "bet_time"


def latest_book(room: Room[Any]) -> Book | None:
    """That of the race under way, or else of the one just run."""
    return room.books[-1] if room.books and room.books[-1].race == len(room.races) else None


def is_open(room: Room[Any]) -> bool:
    return bool(room.books) and room.books[-1].open


def open_if_lined_up(draft: Draft[Any]) -> None:
    room, runners = draft.room, GAMES[draft.room.game].runners
    if room.racing and not latest_book(room) and (ids := runners.lined_up(draft.table)):
        draft.tell(events.BetsOpened(room.race, ids, runners.chances(draft.table)))


def close_bets(draft: Draft[Any], _: commands.CloseBets) -> None:
    if not is_open(draft.room):
        raise Refused("bets_closed", "Betting is not open.", "bets_not_open")
    draft.tell(events.BetsClosed(draft.room.race))


def check_closed(room: Room[Any]) -> None:
    if is_open(room):
        raise Refused("bets_open", "The stands are still betting. The race starts when betting closes.")


def remove_fan(draft: Draft[Any], command: commands.RemoveFan) -> None:
    draft.tell(events.FanRemoved(command.fan))


def rename_fan(draft: Draft[Any], command: commands.RenameFan) -> None:
    if draft.seat != draft.room.host:
        raise Refused("not_host", "Only the host can change someone else's name.", "rename_not_host")
    draft.tell(events.FanRenamed(command.fan, command.name))


def countdown(room: Room[Any]) -> Due:
    return Due(WAIT, None, room.options["bet_time"], str(room.books[-1].seq), shown=True, resumes=True)


def evolve(room: Room[Any], event: Event) -> Room[Any]:
    match event:
        case events.BetsOpened():
            book = Book(event.race, room.seq + 1, event.runners, event.chances)
            return replace(room, books=(*room.books, book))
        case events.BetsClosed():
            return _with_book(room, open=False)
        case events.FanRemoved():
            return struck_out(replace(room, removed_fans=room.removed_fans | {event.fan}), event.fan)
        case events.FanRenamed():
            return replace(room, fan_names={**room.fan_names, event.fan: (room.seq + 1, event.name)})
    raise TypeError(f"No room has the event {event.type}")


def struck_out(room: Room[Any], fan_or_seat: str) -> Room[Any]:
    """Someone is removed. Their slip goes with them only while betting is open."""
    return _with_book(room, struck=(*room.books[-1].struck, fan_or_seat)) if is_open(room) else room


def race_ended(room: Room[Any], called_off: bool) -> Room[Any]:
    if not latest_book(room):
        return room
    winner = None if called_off else GAMES[room.game].runners.winner(room.table)
    return _with_book(room, open=False, ended=True, winner=winner)


def rewound(room: Room[Any], seq: int) -> Room[Any]:
    """The turn of record `seq` is taken back, and with it the finish or the opening that it led to."""
    if not (book := latest_book(room)):
        return room
    if book.seq >= seq:
        return replace(room, books=room.books[:-1])
    return _with_book(room, ended=False, winner=None)


def _with_book(room: Room[Any], **changes: Any) -> Room[Any]:
    return replace(room, books=(*room.books[:-1], replace(room.books[-1], **changes)))


def view(room: Room[Any]) -> Betting | None:
    if not (book := latest_book(room)):
        return None
    chances = book.chances or {}
    return {
        "race": book.race,
        "open": book.open,
        "runners": [{"id": runner, "chance": chances.get(runner)} for runner in book.runners],
        "winner": book.winner,
    }
