"""A player who races alone is a team under their own name, which follows them when they change it."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from engine.core.frozen import replace
from engine.core.messages import SeatId, TableEvent
from engine.core.state import Room
from engine.loop_race.events import GridDrawn, LoopRaceScored
from engine.loop_race.table import Table, Team

_Team = TypeVar("_Team", bound=Team)


def relabelled(teams: Iterable[_Team], room: Room[Table], in_teams: Collection[SeatId]) -> tuple[_Team, ...]:
    def label(team: _Team) -> str:
        seat, *mates = team.seats
        return team.team if mates or seat in in_teams else room.new_names.get(seat, team.team)

    return tuple(replace(team, team=label(team)) for team in teams) if room.new_names else tuple(teams)


def retold(event: TableEvent, room: Room[Table]) -> TableEvent:
    if isinstance(event, GridDrawn):
        return replace(event, teams=relabelled(event.teams, room, event.in_teams))
    if isinstance(event, LoopRaceScored) and room.table:
        return replace(event, standings=relabelled(event.standings, room, room.table.in_teams))
    return event
