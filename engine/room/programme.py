"""Races that follow each other with no tap, and that no wandering guest can hold up."""

from typing import Any

from engine.core.draft import Draft
from engine.core.game import Due
from engine.core.messages import SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import events

NEXT_RACE = "next_race"


def is_interval(room: Room[Any]) -> bool:
    """Between two races of an evening that runs by itself. The first race is the host's to start."""
    return room.options["next_race"] is not None and room.phase == "playing" and not room.racing


def due(room: Room[Any]) -> list[Due]:
    if not is_interval(room) or len(room.players) < 2:
        return []
    try:
        GAMES[room.game].check_options(room)
    except Refused:
        return []
    # With the turn in it, a finish that was undone and typed again gets a whole break.
    finish = f"{room.race}/{room.turn}"
    return [Due(NEXT_RACE, None, room.options["next_race"], finish, shown=True, resumes=True)]


def cover_for_the_absent(draft: Draft[Any]) -> None:
    """As a race starts by itself."""
    for seat in draft.room.players:
        if not seat.driver and seat.id not in draft.connected:
            draft.tell(events.StandInSet(seat.id, on=True))


def cover_for_latecomer(draft: Draft[Any], before: Room[Any], seat: SeatId) -> None:
    """The clock has taken a turn. Someone whose phone is still here gets one more chance."""
    gone_quiet = seat not in draft.connected or seat in before.timed_out
    if before.options["next_race"] is not None and gone_quiet:
        draft.tell(events.StandInSet(seat, on=True))
