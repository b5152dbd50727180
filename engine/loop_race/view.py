"""What everyone sees, with all that is legal spelled out so that the browser needs no rule."""

from collections.abc import Iterable, Mapping
from typing import cast

from engine.core.shapes import fields
from engine.core.state import Room
from engine.loop_race import shapes
from engine.loop_race.blocks import aim
from engine.loop_race.field import Block, Field
from engine.loop_race.field_file import write_field
from engine.loop_race.labels import relabelled
from engine.loop_race.scoring import awards, evening_order, scores
from engine.loop_race.setup import field_for, misplaced, plan, problem, remedy, warnings
from engine.loop_race.table import Car, PastRace, Standing, Table, Team


def view(room: Room[Table], table: Table) -> shapes.TableView:
    car = table.car
    moves, spots, boxed = _choices(table, car) if car else ([], [], None)
    return {
        "race": table.race,
        "stage": table.stage,
        "turn": room.turn,
        "round": table.round,
        "to_act": car.seat if car else None,
        "field": _shape(table.field),
        "cars": [fields(car) for car in table.cars.values()],
        "blocks": shown_blocks(table.field, table.blocks),
        "order": list(table.order),
        "car": car.id if car else None,
        "steps": table.steps if table.stage == "racing" else None,
        "moves": moves,
        "spots": spots,
        "boxed": boxed,
        "teams": _teams(team for team in table.teams if len(team.seats) > 1),
        "standings": _scores(relabelled(table.standings, room, table.in_teams)),
        "totals": scores(table),
        "evening": None if car else _evening(room, table),
    }


def preview(room: Room[Table]) -> shapes.Preview:
    setup, last = plan(room.options, room.players), room.table
    notice = problem(setup)
    return {
        "field": _shape(setup.field),
        "blocks": shown_blocks(setup.field, setup.field.blocks),
        "grid": setup.grid_rows,
        "cars": setup.cars,
        "cars_per_player": setup.cars_per_player,
        "teams": _teams(setup.teams),
        "warnings": [fields(warning) for warning in warnings(setup)],
        "problem": fields(notice) if notice else None,
        "misplaced": [{"row": block.row, "lane": block.lane} for block in misplaced(setup)],
        "remedy": remedy(setup) if notice else None,
        "file": write_field(setup.field),
        "changed": last is not None and last.field != setup.field,
        "edited": last is not None and last.field != field_for(room.options, len(last.cars)),
    }


def contenders(room: Room[Table]) -> Mapping[str, str] | None:
    """Picks close at the green light."""
    if not room.racing:
        return {seat.id: seat.name for seat in room.players}
    if room.table and room.table.stage == "placing":
        return {seat: room.name_of(seat) for seat in room.racers}
    return None


def _choices(
    table: Table, car: Car
) -> tuple[list[shapes.MoveView], list[shapes.SpotView], shapes.Boxed | None]:
    boxed: shapes.Boxed | None = None
    if table.stage == "racing":
        reach = table.reach(car)
        if reach.ends:
            moves = reach.moves().items()
            return [{"distance": at[0], "lane": at[1], "path": path} for at, path in moves], [], None
        walls = [(spot, table.car_on(spot)) for spot in reach.in_the_way()]
        boxed = {
            "path": reach.longest_try(),
            "walls": [
                {"distance": at.distance, "lane": at.lane, "car": by.id if by else None} for at, by in walls
            ],
        }
    return [], [{"distance": at.distance, "lane": at.lane} for at in table.spots(car)], boxed


def _shape(field: Field) -> shapes.FieldView:
    return {"rows": field.rows, "lanes": field.lanes, "laps": field.laps, "direction": field.direction}


def shown_blocks(field: Field, blocks: Iterable[Block]) -> list[shapes.BlockView]:
    shown = []
    for block in blocks:
        plain: shapes.BlockView = {"row": block.row, "lane": block.lane, "kind": block.kind}
        if block.kind != "still":
            target = aim(field, block)
            plain["next"] = {"row": target.row, "lane": target.lane}
        shown.append(plain)
    return shown


def _teams(teams: Iterable[Team]) -> list[shapes.TeamView]:
    return [{"team": team.team, "seats": list(team.seats)} for team in teams]


def _scores(standings: Iterable[Standing]) -> list[shapes.TeamScore]:
    return [{"team": each.team, "seats": list(each.seats), "points": each.points} for each in standings]


def _past_standings(room: Room[Table], past: PastRace) -> list[shapes.TeamScore]:
    # A lone player's key is their seat.
    in_teams = [team.seats[0] for team in past.standings if team.seats[0] not in past.entrants]
    return _scores(relabelled(past.standings, room, in_teams))


def _evening_standings(table: Table) -> list[shapes.EveningStanding]:
    races = [dict(zip(past.entrants, past.standings, strict=True)) for past in table.history]
    return [
        {
            "team": entrant.team,
            "seats": list(entrant.seats),
            "points": entrant.points,
            "wins": entrant.wins,
            "races": [race[key].points if key in race else None for race in races],
        }
        for key, entrant in evening_order(table)
    ]


def _evening(room: Room[Table], table: Table) -> shapes.Evening:
    best_first = sorted(table.tallies.items(), key=lambda item: (-item[1].points, -item[1].wins))
    return {
        "totals": [cast(shapes.Total, {"seat": seat, **vars(tally)}) for seat, tally in best_first],
        "standings": _evening_standings(table),
        "history": [{"race": past.race, "standings": _past_standings(room, past)} for past in table.history],
        "awards": list(awards(table)),
    }
