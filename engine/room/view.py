"""What everyone sees. It shares values with the state, so it is for reading and encoding only."""

from typing import Any

from engine.club.view import club_view
from engine.core.shapes import fields
from engine.core.state import Evening, Room
from engine.games import GAMES
from engine.room import betting, takeback, undo
from engine.room.evolve import EVENINGS_KEPT
from engine.room.shapes import Contender, PastEvening, View


def view(room: Room[Any]) -> View:
    game = GAMES[room.game]
    between_races = not room.racing and room.phase != "finished"
    evenings_shown = 1 if room.club else EVENINGS_KEPT
    return {
        "code": room.code,
        "game": room.game,
        "phase": room.phase,
        "host": room.host,
        "absent_host": room.absent_host,
        "options": room.options,
        "seats": [fields(seat) for seat in room.seats],
        "queue": [fields(seat) for seat in room.queue],
        "gone": [fields(seat) for seat in room.gone],
        "handed_back": [handover.seat for handover in room.handovers],
        "locked": room.locked,
        "paused": room.paused,
        "racing": room.racing,
        "race": room.race,
        "races_counted": room.races_counted,
        "races_run": room.races_run,
        "commitment": room.commitment,
        "can_undo": room.before_typed_turn is not None,
        "undo": undo.outlook(room),
        "takeback": takeback.outlook(room),
        "can_play_for": room.racing and game.can_force(room.table) and not betting.is_open(room),
        "contenders": contenders(room),
        "betting": betting.view(room) if room.books else None,
        "evenings": [_evening(room, evening) for evening in room.evenings[-evenings_shown:]],
        "club": club_view(room, room.club) if room.club else None,
        "preview": game.preview(room) if between_races else None,
        "table": None if room.table is None else game.view(room, room.table),
    }


def _evening(room: Room[Any], evening: Evening) -> PastEvening:
    winners = evening.winners
    if room.new_names and evening.seats:
        winners = tuple(map(room.new_names.get, evening.seats, winners))
    return {"game": evening.game, "winners": winners, "score": evening.score}


def contenders(room: Room[Any]) -> list[Contender] | None:
    """What spectators may pick to win race `room.race`; None while picks are closed."""
    choices = (
        None if room.phase == "finished" or not room.options["picks"] else GAMES[room.game].contenders(room)
    )
    return None if choices is None else [{"id": key, "label": label} for key, label in choices.items()]


def is_runner(room: Room[Any], race: int, contender: str) -> bool:
    """Whether a contender started that race, or would if it started now."""
    if race <= len(room.races):
        return contender in room.races[race - 1].runners
    return contender in (GAMES[room.game].contenders(room) or ())
