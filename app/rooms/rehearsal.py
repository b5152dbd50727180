"""Tries a log from elsewhere on the engine, so that nothing in it can surprise a server."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

from app.rooms.codec import decode, decode_events, encode
from app.rooms.ledger import Ledger
from app.rooms.milestones import is_milestone, passed
from app.rooms.thinking import QUICK_MIND
from app.store.milestones import Milestone
from app.store.records import Record
from engine.club.results import Season
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import apply, choose, commands, decide, due, view
from engine.room.options import changed, defaults

_CPU_SECONDS_A_RECORD = 1.0
_LARGEST_NUMBER = 10**7
_DEEPEST = 12
_ANY_KEY = b"rehearsal"


def rehearse(records: Sequence[Record]) -> Room[Any]:
    """The room that the records lead to. Raises `ValueError`, naming the record at fault."""
    return rehearse_with_milestones(records)[0]


def rehearse_with_milestones(records: Sequence[Record]) -> tuple[Room[Any], list[Milestone]]:
    ledger: Ledger[Any] = Ledger()
    milestones: list[Milestone] = []
    for record in records:
        before = ledger.room
        if record.seq != before.seq + 1:
            raise ValueError(f"record {before.seq + 1} is missing or out of order")
        with _blaming(f"record {record.seq}"):
            ledger.enter(record, _after(before, record))
            if is_milestone(before, ledger.room):
                milestones = passed(milestones, ledger)
    with _blaming(f"the room after record {ledger.room.seq}"):
        _play_on(ledger.room)
        Season(ledger.annals, ledger.room).results()
    return ledger.room, milestones


def _after(before: Room[Any], record: Record) -> Room[Any]:
    _check_size(decode(record.events))
    room = apply(before, decode_events(record.events, before.game))
    if room.code != record.room:
        raise ValueError(f"it does not belong to room {record.room}")
    if room.options is not before.options:
        game = GAMES[room.game]
        changed(game, defaults(game), room.options)
    # A replay shows the view after every record.
    encode(view(room))
    return room


def _check_size(value: Any, depth: int = 0) -> None:
    """One huge number could make the rules fill the memory in a single step."""
    if depth > _DEEPEST:
        raise ValueError("it is nested too deeply")
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_size(item, depth + 1)
    elif isinstance(value, int | float) and abs(value) > _LARGEST_NUMBER:
        raise ValueError(f"no game has a number as large as {value!s:.20}")


def _play_on(room: Room[Any]) -> None:
    """Takes each next step that the server or the host is sure to want, and throws it away."""
    game, host = GAMES[room.game], room.host or ""
    steps = [(wait.seat or "", choose(room, wait, QUICK_MIND), wait.kind) for wait in due(room)]
    if room.racing and game.can_force(room.table):
        steps.append((game.to_act(room.table) or "", game.forced_turn(room), "clock"))
    steps += [(host, commands.Start(), "host"), (host, commands.Finish(), "host")]
    for seat, command, by in steps:
        with suppress(Refused):
            if command:
                encode(view(decide(room, seat, command, _ANY_KEY, by=by).room))


@contextmanager
def _blaming(what: str) -> Iterator[None]:
    try:
        with _cpu_limit():
            yield
    except (ValueError, Refused, TimeoutError) as error:
        raise ValueError(f"{what} is wrong: {error!s:.200}") from error
    except Exception as error:  # An event that never happened can break the rules' code in any way.
        raise ValueError(f"{what} does not follow from what went before ({error!r:.120})") from error


@contextmanager
def _cpu_limit() -> Iterator[None]:
    def give_up(*_: object) -> NoReturn:
        raise TimeoutError("it takes far more work than any real game")

    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS_A_RECORD)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
