"""What a room's log says of each of its evenings. It compares states, so an undo needs no rule of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.core.frozen import replace
from engine.core.game import Feat
from engine.core.messages import SeatId
from engine.core.state import RaceEntry, Room
from engine.games import GAMES


class Placing(NamedTuple):
    seat: SeatId
    place: int
    score: int


class Best(NamedTuple):
    """An evening's greatest feat of one kind."""

    kind: str
    value: int
    seats: tuple[SeatId, ...]
    race: int


class Night(NamedTuple):
    """An evening that counts, as it was played: before any merge, rename or striking out."""

    evening: int
    season: int
    game: str
    ended_at: float
    first_race: int
    last_race: int
    placings: tuple[Placing, ...]
    bests: tuple[Best, ...]


class RaceNote(NamedTuple):
    ended_at: float
    feats: tuple[Feat, ...]


@dataclass(frozen=True)
class Annals:
    nights: tuple[Night, ...] = ()
    names: Mapping[SeatId, str] = field(default_factory=dict)
    """Of everyone who is placed, since their seats may be long gone."""
    seasons_ended: tuple[float, ...] = ()
    notes: Mapping[int, RaceNote] = field(default_factory=dict)
    """Of the latest evening's races."""


def follow(annals: Annals, before: Room[Any], after: Room[Any], at: float) -> Annals:
    """The annals after one more record, which was written at `at`."""
    if after.races is before.races and after.phase == before.phase and after.club is before.club:
        return annals
    if after.races is not before.races and after.races and not after.racing:
        annals = _race_noted(annals, after, at)
    if before.phase == "playing" and after.phase != "playing":
        # A new game has cleared the table already.
        ended = after if after.phase == "finished" else before
        annals = _evening_noted(annals, ended, before.club.season if before.club else 1)
    elif before.phase == "finished" and after.phase == "playing":
        reopened = after.races[-1].evening
        annals = replace(annals, nights=tuple(n for n in annals.nights if n.evening != reopened))
    if before.club and after.club and after.club.season > before.club.season:
        annals = replace(annals, seasons_ended=(*annals.seasons_ended, at))
    return annals


def _race_noted(annals: Annals, room: Room[Any], at: float) -> Annals:
    entry, note = room.races[-1], RaceNote(at, tuple(GAMES[room.game].feats(room.table)))
    return replace(annals, notes={**(annals.notes if entry.number > 1 else {}), entry.race: note})


def _evening_noted(annals: Annals, room: Room[Any], season: int) -> Annals:
    races = [entry for entry in room.races[-room.races[-1].number :] if entry.winners]
    people = {seat.id: seat.name for seat in room.everyone if not seat.bot}
    if not races or not (placings := _placings(room, people)):
        return annals
    first, last = races[0], races[-1]
    ended_at, bests = annals.notes[last.race].ended_at, _bests(annals, races, people)
    night = Night(last.evening, season, room.game, ended_at, first.race, last.race, placings, bests)
    names = {**annals.names, **{placing.seat: people[placing.seat] for placing in placings}}
    return replace(annals, nights=(*annals.nights, night), names=names)


def _placings(room: Room[Any], people: Mapping[SeatId, str]) -> tuple[Placing, ...]:
    game = GAMES[room.game]
    everyones = (
        game.merits(room.table) if game.merits else {s: (n,) for s, n in game.scores(room.table).items()}
    )
    merits = {seat: merit for seat, merit in everyones.items() if seat in people}
    best_first = sorted(merits.values(), reverse=True)
    placings = (Placing(seat, best_first.index(merit) + 1, merit[0]) for seat, merit in merits.items())
    return tuple(sorted(placings, key=lambda placing: placing.place))


def _bests(annals: Annals, races: list[RaceEntry], people: Mapping[SeatId, str]) -> tuple[Best, ...]:
    bests: dict[str, Best] = {}
    earlier: dict[tuple[str, SeatId], int] = {}
    for entry in races:
        for kind, seat, total, so_far in annals.notes[entry.race].feats:
            value = total - earlier.get((kind, seat), 0) if so_far else total
            earlier[kind, seat] = total
            if seat not in people or value <= 0:
                continue
            if (best := bests.get(kind)) is None or value > best.value:
                bests[kind] = Best(kind, value, (seat,), entry.race)
            elif (value, entry.race) == (best.value, best.race):
                bests[kind] = best._replace(seats=(*best.seats, seat))
    return tuple(bests.values())
