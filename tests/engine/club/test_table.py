"""The sums, on evenings that are written out."""

from engine.club.annals import Annals, Best, Night, Placing
from engine.club.results import Season
from engine.core.state import Club, Room


def night(number, season=1, bests=(), **places):
    placings = tuple(Placing(seat, place, -place) for seat, place in places.items())
    return Night(number, season, "quarter-mile", number, number, number, placings, bests)


def season(*nights, number=None, **club):
    club = Club("Thursdays", **club)
    names = {placing.seat: placing.seat.title() for each in nights for placing in each.placings}
    return Season(Annals(nights, names, (99,) * (club.season - 1)), Room(club=club), number)


def rows(results, *columns):
    return [tuple(row[column] for column in ("member", *columns)) for row in results["table"]]


def test_the_worked_example():
    results = season(night(1, a=1, b=2, c=2, d=4)).results()
    assert rows(results, "points", "wins", "place") == [
        ("a", 4, 1, 1),
        ("b", 2, 0, 2),
        ("c", 2, 0, 2),
        ("d", 1, 0, 4),
    ]


def test_points_come_first_then_wins_then_fewer_evenings():
    nights = (night(1, a=1), night(2, a=1), night(3, x=1, b=2, y=3), night(4, c=1, y=2))
    assert rows(season(*nights).results(), "points", "wins") == [
        *(("x", 3, 1), ("c", 2, 1), ("b", 2, 0), ("a", 2, 0), ("y", 2, 0))
    ]


def test_how_the_last_evening_moved_the_table():
    results = season(night(1, a=1, b=2), night(2, b=1, c=2, d=3)).results()
    assert rows(results, "place", "place_before", "gained", "form")[:3] == [
        *(("b", 1, 2, 3, [2, 1]), ("a", 2, 1, 0, [1]), ("c", 3, None, 2, [2]))
    ]
    assert [line["points"] for line in results["chart"]] == [[1, 4], [2, 2], [0, 2], [0, 1]]


def test_all_who_are_level_are_champions_and_the_next_season_starts_empty():
    nights = (night(1, a=1, b=2), night(2, b=1, a=2))
    results = season(*nights, season=2).results()
    assert (results["season"], results["table"], results["evenings"]) == (2, [], [])
    assert [[c["name"] for c in honour["champions"]] for honour in results["honours"]] == [["A", "B"]]
    assert rows(season(*nights, season=2, number=1).results(), "points") == [("a", 3), ("b", 3)]


def test_a_merge_keeps_the_better_row_and_nobody_beats_themselves():
    merged = season(night(1, twin=1, a=2, b=3), night(2, b=1, a=2), merged={"twin": "a"})
    assert rows(merged.results(), "points", "wins", "evenings") == [("a", 3, 1, 2), ("b", 3, 1, 2)]
    assert merged.of_member("twin")["head_to_heads"] == [
        {"member": "b", "name": "B", "won": 1, "lost": 1, "level": 0}
    ]


def test_records_go_to_whoever_got_there_first_and_not_to_a_struck_evening():
    def pot(value, seat, race):
        return (Best("biggest_pot", value, (seat,), race),)

    nights = (
        night(1, bests=pot(30, "a", 1), a=1, b=2),
        night(2, bests=pot(30, "b", 2), b=1, c=2),
        night(3, bests=pot(90, "a", 3), a=1, b=2),
    )

    def records(**club):
        held = season(*nights, **club).results()["records"]
        return {each["record"]: (each["value"], each["holders"][0]["member"], each["race"]) for each in held}

    assert records() == {"longest_streak": (2, "a", 3), "biggest_pot": (90, "a", 3)}
    assert records(struck=frozenset({3})) == {"biggest_pot": (30, "a", 1)}
