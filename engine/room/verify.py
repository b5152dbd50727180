"""Checks every race of a log against its commitment and its secret. `docs/fair-dice.md` explains it.

The log may have been tampered with, so it is read event by event and never applied to a room.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.core.chance import Chance, commitment
from engine.core.messages import Event
from engine.games import GAMES
from engine.room import events


@dataclass(frozen=True)
class RaceCheck:
    race: int
    game: str
    verdict: Literal["fair", "partly", "unfinished", "failed"]
    """`partly`: an import changed the secret mid-race, and the draws since then are right."""
    problems: tuple[str, ...] = ()
    turns: int = 0
    typed: int = 0
    """Of those turns, the ones entered from real dice, which no secret can vouch for."""
    evening: int = 1
    number: int = 1
    """Within its evening, as the board shows it."""


@dataclass
class _Race:
    game: str
    started: events.RaceStarted
    commitment: str | None
    evening: int
    number: int
    timeline: list[tuple[int, Event]] = field(default_factory=list)
    """Each event with the room's turn at the time."""
    recommitted_at: int = 0
    ended: events.RaceEnded | None = None


def verify(records: Iterable[Sequence[Event]]) -> list[RaceCheck]:
    races = _races(event for record in records for event in record)
    return [_check(race, latest=race is races[-1]) for race in races]


def _races(log: Iterable[Event]) -> list[_Race]:
    races: list[_Race] = []
    commitments: dict[int, str] = {}
    game, turn, evening, number = "", 0, 0, 0
    for event in log:
        race = races[-1] if races else None
        match event:
            case events.GameChosen():
                game, number = event.game, 0
            case events.Committed():
                commitments[event.race] = event.commitment
                if race and not race.ended and event.commitment != race.commitment:
                    race.commitment, race.recommitted_at = event.commitment, len(race.timeline)
            case events.RaceStarted():
                evening, number = evening + (not number), number + 1
                races.append(race := _Race(game, event, commitments.get(event.race), evening, number))
            case events.RollUndone() if race:
                # If that roll had won, the race goes on and ends a second time.
                race.ended = None
        if race and not race.ended:
            race.timeline.append((turn, event))
            if isinstance(event, events.RaceEnded):
                race.ended = event
        turn += isinstance(event, events.TurnTaken)
    return races


def _check(race: _Race, latest: bool) -> RaceCheck:
    unfinished = RaceCheck(
        race.started.race, race.game, "unfinished", evening=race.evening, number=race.number
    )
    if race.ended is None and latest:
        return unfinished
    try:
        problems = _problems(race)
    except (ValueError, LookupError, ArithmeticError):
        problems = ["Its events do not describe a race that could have been played."]
    turns = [event for _, event in race.timeline if isinstance(event, events.TurnTaken)]
    return replace(
        unfinished,
        verdict="failed" if problems else "partly" if race.recommitted_at else "fair",
        problems=tuple(problems),
        turns=len(turns),
        typed=sum(turn.typed for turn in turns),
    )


def _problems(race: _Race) -> list[str]:
    if race.commitment is None:
        return ["The log holds no commitment from before the race."]
    if race.ended is None:
        return ["Its secret was never revealed."]
    if commitment(race.ended.secret) != race.commitment:
        return ["The revealed secret is not the one that was committed to."]
    audit, chance = GAMES[race.game].audit, Chance(race.ended.secret, race.started.salt)
    # Draws from before an import came from a secret that stayed behind on the old server.
    excused = set(audit(race.timeline[: race.recommitted_at], chance)) if race.recommitted_at else set()
    return [problem for problem in audit(race.timeline, chance) if problem not in excused]
