"""The course of an evening: choosing a game, race after race, and the end."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.core.chance import commitment
from engine.core.draft import Draft
from engine.core.frozen import replace
from engine.core.game import Game, Result
from engine.core.messages import Plain, SeatId
from engine.core.refused import Refused
from engine.core.state import Room
from engine.games import GAMES
from engine.room import commands, events, options, programme, rotation
from engine.room.seating import check_seats_fit

MAX_SALT = 128


def find_game(name: str) -> Game[Any]:
    if name not in GAMES:
        raise Refused("unknown_game", f"The games here are {' and '.join(GAMES)}.")
    return GAMES[name]


def _check_between_races(draft: Draft[Any]) -> None:
    if draft.room.racing:
        raise Refused("race_under_way", "That has to wait until this race is over.")


def _check_not_finished(draft: Draft[Any]) -> None:
    if draft.room.phase == "finished":
        raise Refused("evening_over", "This evening is over. Start a new game to race again.")


def _check_no_new_fault(room: Room[Any], before: Plain, check: Callable[[Room[Any]], None]) -> None:
    """People who join can spoil a set-up. Any change is taken then, since mending may take several."""
    try:
        check(replace(room, options=before))
    except Refused:
        return
    check(room)


def _check_races_left(room: Room[Any]) -> None:
    races, run = room.options["races"], room.races_counted
    if races is not None and races <= run:
        raise Refused(
            "bad_option",
            f"Race {run} has been run. Set {run + 1} or more, or end the evening.",
            "race_already_run",
            run=run,
            least=run + 1,
        )


def commit(draft: Draft[Any], _: commands.Recommit | None = None) -> None:
    draft.tell(events.Committed(draft.room.race, commitment(draft.secret)))


def new_game(draft: Draft[Any], command: commands.NewGame) -> None:
    _check_between_races(draft)
    game = find_game(command.game)
    kept = options.for_next_evening(draft.room, game)
    chosen = options.changed(game, kept, command.options)
    if draft.room.phase == "playing":
        _end_evening(draft)
    draft.tell(events.GameChosen(game.name, chosen))
    for check in (check_seats_fit, game.check_options):
        _check_no_new_fault(draft.room, kept, check)


def configure(draft: Draft[Any], command: commands.Configure) -> None:
    game, before = GAMES[draft.room.game], draft.room.options
    after = options.changed(game, before, command.options)
    draft.tell(events.Configured({name: value for name, value in after.items() if value != before[name]}))
    if not command.options or not options.ANY_TIME.issuperset(command.options):
        _check_between_races(draft)
        _check_not_finished(draft)
        for check in (check_seats_fit, _check_races_left, *([] if command.anyway else [game.check_options])):
            _check_no_new_fault(draft.room, before, check)


def start(draft: Draft[Any], command: commands.Start) -> None:
    _check_between_races(draft)
    _check_not_finished(draft)
    if draft.room.options["rotate"]:
        # A phone that came back since the last record may have a seat to take.
        rotation.change_seats(draft)
    racers = tuple(seat.id for seat in draft.room.players)
    if len(racers) < 2:
        raise Refused("too_few_players", "A race needs two players. Invite a friend, or add a bot.")
    if command.starter is not None and command.starter not in racers:
        raise Refused("unknown_seat", "The starting player must be in the race.", "starter_outside")
    if len(command.salt) > MAX_SALT or not command.salt.isprintable():
        raise Refused("bad_command", f"A salt is at most {MAX_SALT} printable characters.")
    draft.tell(events.RaceStarted(draft.room.race, racers, command.salt))
    GAMES[draft.room.game].start(draft, command.starter)


def start_next(draft: Draft[Any], _: commands.StartNext) -> None:
    start(draft, commands.Start())
    programme.cover_for_the_absent(draft)


def end_race(draft: Draft[Any], result: Result) -> None:
    draft.tell(events.RaceEnded(draft.room.race, result.winners, result.counts, draft.secret))
    commit(draft)
    if result.winners and draft.room.options["rotate"]:
        rotation.change_seats(draft, after_race=True)
    races = draft.room.options["races"]
    if races is not None and draft.room.races_counted >= races:
        _end_evening(draft)


def finish(draft: Draft[Any], _: commands.Finish) -> None:
    _check_not_finished(draft)
    if draft.room.phase == "lobby":
        raise Refused("no_race", "The evening has not begun yet.", "evening_not_begun")
    if draft.room.racing:
        GAMES[draft.room.game].call_off(draft)
        end_race(draft, Result(winners=(), counts=False))
    if draft.room.phase != "finished":
        _end_evening(draft)


def _end_evening(draft: Draft[Any]) -> None:
    game = GAMES[draft.room.game]
    winners, best = game.leaders(draft.table) if game.leaders else _top_scorers(game.scores(draft.table))
    # An evening whose only race was called off has no winner.
    draft.tell(events.EveningEnded(winners if draft.room.races_run else (), best))


def _top_scorers(scores: Mapping[SeatId, int]) -> tuple[tuple[SeatId, ...], int]:
    best = max(scores.values(), default=0)
    return tuple(seat for seat, score in scores.items() if score == best), best


def undo_roll(draft: Draft[Any], _: commands.UndoRoll) -> None:
    if draft.room.before_typed_turn is None or draft.events:
        raise Refused(
            "nothing_to_undo",
            "Only a typed roll can be undone, before anything else happens.",
            "undo_too_late",
        )
    draft.tell(events.RollUndone(draft.room.seq))
