"""From a command to the events that it causes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine.club.commands import FROM_THE_BENCH
from engine.core.draft import Draft, no_race
from engine.core.game import Rule
from engine.core.messages import Command, Event, Plain, SeatId, Sender, TurnCommand
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import (
    attendance,
    betting,
    clubs,
    commands,
    evening,
    events,
    handover,
    hosting,
    programme,
    renaming,
    rotation,
    seating,
    takeback,
    undo,
)
from engine.room.evolve import close_record, evolve

PLAYER = "player"

ROOM_RULES: Mapping[type[Command], Rule[Any]] = {
    commands.Configure: evening.configure,
    commands.Start: evening.start,
    commands.StartNext: evening.start_next,
    commands.Finish: evening.finish,
    commands.NewGame: evening.new_game,
    commands.UndoRoll: undo.undo_roll,
    commands.Recommit: evening.commit,
    commands.Join: seating.join,
    commands.AddBot: seating.add_bot,
    commands.Leave: seating.leave,
    commands.RaiseBots: seating.raise_bots,
    commands.Kick: seating.kick,
    commands.Dress: seating.dress,
    commands.IssuePass: seating.issue_pass,
    commands.UsePass: seating.use_pass,
    commands.Rejoin: seating.rejoin,
    commands.Rename: renaming.rename,
    commands.HandBack: handover.hand_back,
    commands.SettleHandover: handover.settle,
    commands.SignOut: handover.sign_out,
    commands.MakeHost: hosting.make_host,
    commands.ReplaceHost: hosting.replace_host,
    commands.Back: hosting.back,
    commands.StandIn: hosting.stand_in,
    commands.AutoRoll: hosting.auto_roll,
    commands.Lock: hosting.lock,
    commands.Pause: hosting.pause,
    commands.Chat: hosting.chat,
    commands.CloseBets: betting.close_bets,
    commands.RemoveFan: betting.remove_fan,
    commands.RenameFan: betting.rename_fan,
    commands.AskTakeback: takeback.ask,
    commands.AnswerTakeback: takeback.answer,
    commands.LapseTakeback: takeback.lapse,
    commands.PlayFor: lambda draft, command: _play_for(draft),
    **clubs.RULES,
}


@dataclass(frozen=True)
class Outcome:
    """One record, not yet stored."""

    events: tuple[Event, ...]
    room: Room[Any]
    """The same as applying `events` gives."""
    seat: SeatId
    """The sender, or the seat that a join or a pass gave."""


def open_room(code: str, game: str, options: Plain, host: commands.Join, room_key: bytes) -> Outcome:
    """Record 1."""
    empty: Room[Any] = Room()
    draft = Draft(empty, "", room_key, evolve)
    draft.tell(events.RoomOpened(code))
    evening.new_game(draft, commands.NewGame(game, options))
    seating.join(draft, host)
    evening.commit(draft)
    return _outcome(empty, draft)


def decide(
    room: Room[Any],
    seat: SeatId,
    command: Command,
    room_key: bytes,
    *,
    by: str = PLAYER,
    connected: frozenset[SeatId] = frozenset(),
) -> Outcome:
    """Raises `Refused` unless the rules allow it. `by` is the kind of wait, when no person sent it."""
    if by == PLAYER and room.options["rotate"]:
        # Whoever has just sent something is here, socket or no socket.
        connected |= {seat}
    draft = Draft(room, seat, room_key, evolve, connected)
    if isinstance(command, TurnCommand | commands.UndoRoll) and command.turn is not None:
        check_turn(room, command.turn)
    if by == PLAYER and hosting.is_missed(room, seat):
        hosting.welcome_back(draft)
    _check_sender(draft, command, by)
    if room.books and isinstance(command, TurnCommand):
        betting.check_closed(room)
    if room.club:
        attendance.before_command(draft, command)
    if rule := ROOM_RULES.get(type(command)):
        rule(draft, command)
    else:
        _play(draft, command, by)
    if draft.room.racing and (result := GAMES[draft.room.game].result(draft.table)):
        evening.end_race(draft, result)
    if request := draft.room.takeback:
        takeback.settle(draft, request)
    if draft.room.options["bet_time"]:
        betting.open_if_lined_up(draft)
    if draft.room.club:
        attendance.after_command(draft, command, by == PLAYER)
    if draft.room.queue and not draft.room.racing:
        (rotation.change_seats if draft.room.options["rotate"] else seating.seat_the_queue)(draft)
    return _outcome(room, draft)


def check_turn(room: Room[Any], turn: int) -> None:
    if turn != room.turn:
        raise Refused("stale_turn", "That turn has already been played.")


def _check_sender(draft: Draft[Any], command: Command, by: str) -> None:
    if command.sender is Sender.HOST and draft.seat != draft.room.host and by != betting.WAIT:
        raise Refused("not_host", "Only the host can do that.")
    queued = command.sender is Sender.SEAT and not draft.room.seat(draft.seat)
    if queued and not _may_from_the_queue(draft, command):
        raise Refused("not_seated", "That is for players. You get a seat when one comes free.")


def _may_from_the_queue(draft: Draft[Any], command: Command) -> bool:
    if isinstance(command, commands.Chat):
        return bool(draft.room.options["rotate"] or draft.room.club)
    # The host types in everyone's real dice.
    as_host = draft.seat == draft.room.host and isinstance(command, TurnCommand | commands.Back)
    return as_host or isinstance(command, (commands.Leave, commands.Rename, *FROM_THE_BENCH))


def _play(draft: Draft[Any], command: Command, by: str) -> None:
    room = draft.room
    game = GAMES[room.game]
    if (rule := game.rules.get(type(command))) is None:
        raise Refused("unknown_command", f"There is no “{command.do}” in {game.title}.")
    _check_racing(room)
    to_act = game.to_act(draft.table)
    rule(draft, command)
    if isinstance(command, TurnCommand):
        draft.tell(events.TurnTaken(room.turn, to_act, by, command.typed))
        if by == "clock" and to_act:
            programme.cover_for_latecomer(draft, room, to_act)


def _play_for(draft: Draft[Any]) -> None:
    _check_racing(draft.room)
    game = GAMES[draft.room.game]
    seat, command = game.to_act(draft.table), game.forced_turn(draft.room)
    if seat is None or command is None:
        raise Refused("nothing_to_play", "There is no turn that the server can play just now.")
    host, draft.seat = draft.seat, seat
    _play(draft, command, by="host")
    draft.seat = host


def _check_racing(room: Room[Any]) -> None:
    if not room.racing:
        raise no_race()


def _outcome(before: Room[Any], draft: Draft[Any]) -> Outcome:
    return Outcome(tuple(draft.events), close_record(before, draft.room, draft.events), draft.seat)
