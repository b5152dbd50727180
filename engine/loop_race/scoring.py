"""Who won the race, and how the evening stands."""

from collections.abc import Iterator

from engine.core.game import Feat, Result
from engine.core.messages import SeatId
from engine.loop_race.shapes import Award
from engine.loop_race.table import Entrant, Standing, Table, Team

# The count in a player's tally, the award for having the most, and what one of them is called.
AWARDS = (
    ("traps", "Rolling Roadblock", "rival boxed in", "rivals boxed in"),
    ("passes", "Late Braker", "car passed", "cars passed"),
    ("rounds_led", "Sunday Driver", "turn in the lead", "turns in the lead"),
    ("restarts", "Scenic Route", "lap restarted", "laps restarted"),
)


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def standings(table: Table) -> tuple[Standing, ...]:
    """Best first. Of two teams with equal points, the one whose best car finished earlier wins."""

    def points(team: Team) -> list[int]:
        return [car.points or 0 for car in table.cars.values() if car.seat in team.seats]

    teams = sorted(table.teams, key=lambda team: (sum(points(team)), max(points(team))), reverse=True)
    return tuple(Standing(team.team, team.seats, sum(points(team))) for team in teams)


def result(table: Table) -> Result | None:
    if table.stage != "result":
        return None
    return Result(table.standings[0].seats, True) if table.standings else Result((), False)


def scores(table: Table) -> dict[SeatId, int]:
    return {seat: tally.points for seat, tally in table.tallies.items()}


def _merit(entrant: Entrant) -> tuple[int, ...]:
    """By points, then race wins, then the better last race. No race has a dead heat, so no evening has."""
    return entrant.points, entrant.wins, entrant.last_race, -entrant.last_place


def evening_order(table: Table) -> list[tuple[str, Entrant]]:
    return sorted(table.entrants.items(), key=lambda item: _merit(item[1]), reverse=True)


def merits(table: Table) -> dict[SeatId, tuple[int, ...]]:
    """Each player has the evening of the last team that they drove for."""
    drove_for = {seat: key for key, entrant in table.entrants.items() for seat in entrant.seats}
    for past in table.history:
        for standing, key in zip(past.standings, past.entrants, strict=True):
            drove_for |= dict.fromkeys(standing.seats, key)
    return {seat: _merit(table.entrants[key]) for seat, key in drove_for.items()}


def feats(table: Table) -> list[Feat]:
    return [Feat("most_boxed_in", seat, t.traps, so_far=True) for seat, t in table.tallies.items() if t.traps]


def leaders(table: Table) -> tuple[tuple[SeatId, ...], int]:
    return next(((best.seats, best.points) for _, best in evening_order(table)), ((), 0))


def awards(table: Table) -> Iterator[Award]:
    """An award that everyone would share is no award."""
    for count, title, one, many in AWARDS:
        counts = {seat: getattr(tally, count) for seat, tally in table.tallies.items()}
        most = max(counts.values())
        seats = [seat for seat in counts if counts[seat] == most]
        if len(seats) < len(counts):
            reason = f"{most} {one if most == 1 else many}"
            yield {"award": count, "title": title, "seats": seats, "count": most, "reason": reason}
