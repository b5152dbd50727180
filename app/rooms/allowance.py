"""How much of a room's log its guests may use, so that none of them can use it up.

Turns are free, but not taking them back. For anything else each seat has an allowance that grows with time,
and newcomers share one, so that leaving and joining again gains nothing. The allowances bind only once the
log is a quarter full, which few rooms ever are. Its last tenth is the host's.
"""

from collections.abc import Mapping, MutableMapping
from typing import Any

from engine.core.messages import Command, SeatId, TurnCommand
from engine.core.refused import Refused
from engine.core.state import Room
from engine.room.commands import Leave
from engine.room.vocabulary import FINISHES_A_RACE

DOOR = ""
"""In place of a seat, for those who have none yet."""
SECONDS_A_RECORD = 5.0
_MOST_SAVED_UP = 60
_A_NEWCOMERS = 5


def charge(
    ready_at: MutableMapping[SeatId, float], before: Room[Any], after: Room[Any], seat: SeatId, at: float
) -> None:
    """Counts one record. `ready_at` holds the time from which each seat may write its next."""
    if after.seats_made > before.seats_made:
        ready_at[f"s{after.seats_made}"] = at - (_A_NEWCOMERS - 1) * SECONDS_A_RECORD
        if not before.admits(seat):
            seat = DOOR
    elif (after.turn != before.turn and after.turns_undone == before.turns_undone) or not seat:
        return
    saved_up_since = max(ready_at.get(seat, 0), at - (_MOST_SAVED_UP - 1) * SECONDS_A_RECORD)
    ready_at[seat] = min(saved_up_since, at) + SECONDS_A_RECORD


def check_space(
    ready_at: Mapping[SeatId, float], room: Room[Any], seat: SeatId, wish: Command, most: int, now: float
) -> None:
    """Refuses what a log of at most `most` records has no space for."""
    if isinstance(wish, TurnCommand | Leave):
        return
    # Whoever stands in for the host is a guest all the same.
    is_host = seat == (room.absent_host or room.host) and not room.role_is_held_back
    if room.seq >= (most if is_host else most - most // 10) and not isinstance(wish, FINISHES_A_RACE):
        raise Refused("log_full", "This room's logbook is full. Finish the race, then start a new room.")
    # A longer wait than any that is ever set comes from a clock that was wrong.
    if not is_host and room.seq >= most // 4 and 0 < ready_at.get(seat, 0) - now <= 2 * SECONDS_A_RECORD:
        raise Refused(
            "too_fast",
            "This room's logbook is filling up. Wait a few seconds, then try again.",
            "log_filling",
        )
