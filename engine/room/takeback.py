"""Taking back a move, once every other person in the race agrees. Bots always do."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.game import Due
from engine.core.messages import Event, SeatId
from engine.core.refused import Refused
from engine.core.state import Checkpoint, Room, Takeback
from engine.games import GAMES
from engine.room import betting, checkpoints, commands, events
from engine.room.shapes import TakebackOutlook

WAIT = "takeback"
SECONDS_TO_ANSWER = 20
MOST_FAILED = 3
"""For each player in each race, since every request holds the others up."""

_Record = TypeVar("_Record", bound=Sequence[Any])


def ask(draft: Draft[Any], _: commands.AskTakeback) -> None:
    room = draft.room
    if not GAMES[room.game].takes_back:
        raise Refused("no_takeback", "This game has no taking back.", "takeback_game")
    if _has_betting(room):
        raise Refused("no_takeback", "There is no taking back in a room with betting.", "takeback_betting")
    if room.takeback:
        raise Refused("no_takeback", "A takeback is already waiting for an answer.", "takeback_open")
    if not (last := _last_move(room, draft.seat)):
        raise Refused("no_takeback", "You have no move that can be taken back.", "takeback_no_move")
    if room.failed_takebacks.count(draft.seat) >= MOST_FAILED:
        raise Refused("no_takeback", "You have asked enough for one race.", "takeback_too_often")
    draft.tell(events.TakebackAsked(draft.seat, last.seq))


def answer(draft: Draft[Any], command: commands.AnswerTakeback) -> None:
    """The asker's no withdraws the request, and anyone who has agreed may still say no."""
    room, seat = draft.room, draft.seat
    request = room.takeback
    if not request or seat not in (_waiting_for(room, request) if command.agree else room.racers):
        raise Refused("not_asked", "No takeback is waiting for your answer.")
    if command.agree:
        draft.tell(events.TakebackAgreed(seat))
    else:
        draft.tell(
            events.TakebackDropped(request.seat, "withdrawn" if seat == request.seat else "refused", seat)
        )


def lapse(draft: Draft[Any], _: commands.LapseTakeback) -> None:
    if not draft.room.takeback:
        raise Refused("not_asked", "No takeback is waiting for your answer.")
    draft.tell(events.TakebackDropped(draft.room.takeback.seat, "lapsed"))


def settle(draft: Draft[Any], request: Takeback) -> None:
    """After every command, since leaving, a stand-in or a move can decide a request as an answer does."""
    room = draft.room
    if not room.racing or room.turn != request.turn:
        draft.tell(events.TakebackDropped(request.seat, "played_on"))
    elif request.seat not in _people(room):
        draft.tell(events.TakebackDropped(request.seat, "withdrawn", request.seat))
    elif not _waiting_for(room, request):
        draft.tell(events.MoveTakenBack(request.seat, request.seq, _moves_lost(room, request)))


def countdown(request: Takeback) -> Due:
    return Due(WAIT, None, SECONDS_TO_ANSWER, str(request.asked_at), shown=True)


def _has_betting(room: Room[Any]) -> bool:
    return bool(room.options["bet_time"] or betting.latest_book(room))


def _last_move(room: Room[Any], seat: SeatId) -> Checkpoint[Any] | None:
    return next((each for each in room.checkpoints if each.seat == seat), None)


def _people(room: Room[Any]) -> list[SeatId]:
    """Those who are driving their own cars."""
    return [seat.id for seat in room.seats if seat.id in room.racers and not seat.driver]


def _waiting_for(room: Room[Any], request: Takeback) -> list[SeatId]:
    return [seat for seat in _people(room) if seat != request.seat and seat not in request.agreed]


def _moves_lost(room: Room[Any], request: Takeback) -> int:
    return room.turn - next(each.turn for each in room.checkpoints if each.seq == request.seq)


def evolve(room: Room[Any], event: Event) -> Room[Any]:
    match event:
        case events.TakebackAsked():
            return replace(room, takeback=Takeback(event.seat, event.seq, room.turn, room.seq + 1))
        case events.TakebackAgreed() if request := room.takeback:
            return replace(room, takeback=replace(request, agreed=(*request.agreed, event.seat)))
        case events.TakebackDropped():
            # A no is final for that move.
            kept = tuple(c for c in room.checkpoints if c.seat != event.seat or event.reason != "refused")
            failed = (*room.failed_takebacks, event.seat)
            return replace(room, takeback=None, checkpoints=kept, failed_takebacks=failed)
        case events.MoveTakenBack():
            return replace(checkpoints.rewound_to(room, event.seq), takeback=None)
    raise TypeError(f"No takeback is open for the event {event.type}")


def outlook(room: Room[Any]) -> TakebackOutlook | None:
    """For the view. `open_to` is in seat order, so that an ordinary move changes nothing here."""
    if not room.racing or not GAMES[room.game].takes_back or _has_betting(room):
        return None
    moved, failed = [each.seat for each in room.checkpoints], room.failed_takebacks
    open_to = [seat for seat in room.racers if seat in moved and failed.count(seat) < MOST_FAILED]
    if not (request := room.takeback):
        return {"open_to": open_to, "request": None}
    moves, waiting_for = _moves_lost(room, request), _waiting_for(room, request)
    return {"open_to": open_to, "request": {"seat": request.seat, "moves": moves, "waiting_for": waiting_for}}


def standing(records: Iterable[_Record]) -> list[_Record]:
    """Those that no takeback has undone. Each starts with its `seq` and its events."""
    kept: list[_Record] = []
    for record in records:
        for event in record[1]:
            if isinstance(event, events.MoveTakenBack):
                while kept and kept[-1][0] >= event.seq:
                    kept.pop()
        kept.append(record)
    return kept
