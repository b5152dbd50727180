"""How the evening stands: named teams, lone players and level totals."""

from engine.core.frozen import replace
from engine.loop_race.commands import Move
from engine.room.commands import Configure, Finish, Join, Leave, Start
from tests.engine.party import Party

US_AND_THEM = {"s1": "Us", "s2": "Us", "s3": "Them", "s4": "Them"}


class Evening(Party):
    def __init__(self, players=4, **options):
        super().__init__("loop-race", players, cars_per_player=1, lanes=6, blocks=[], **options)

    def race(self, order):
        """Puts the cars just short of the line, so that their seats finish in this order, such as "1324"."""
        self.do("s1", Start())
        table = self.room.table
        by_seat = {car.seat: car for car in table.cars.values()}
        cars = [replace(by_seat[f"s{n}"], distance=23, lane=lane) for lane, n in enumerate(order)]
        placed = {car.id: car for car in cars}
        table = replace(table, stage="racing", round=1, cars=placed, order=tuple(placed))
        self.room = replace(self.room, table=table)
        while self.room.racing:
            self.do(self.table["to_act"], Move(self.room.turn, "F"))

    @property
    def standings(self):
        return [(row["team"] or row["seats"][0], row["points"]) for row in self.table["evening"]["standings"]]

    def winners(self):
        (ended,) = [event for event in self.do("s1", Finish()) if event.type == "evening_ended"]
        return ended.winners, ended.score


def test_a_team_that_wins_every_race_on_the_tie_break_wins_the_evening():
    evening = Evening(teams=US_AND_THEM)
    evening.race("3124")
    evening.race("4213")
    assert evening.standings == [("Them", 10), ("Us", 10)]
    assert evening.winners() == (("s3", "s4"), 10)
    assert evening.room.evenings[0].winners == ("Cy", "Di")


def test_of_level_totals_more_wins_goes_before_the_better_last_race():
    evening = Evening(teams=US_AND_THEM)
    for order in ("1342", "1342", "3124"):
        evening.race(order)
    assert evening.standings == [("Us", 15), ("Them", 15)]


def test_of_level_totals_and_wins_the_better_last_race_goes_first():
    evening = Evening(2)
    evening.race("12")
    evening.race("21")
    assert evening.standings == [("s2", 3), ("s1", 3)]
    assert evening.winners() == (("s2",), 3)


def test_a_named_team_keeps_its_total_when_it_swaps_a_member():
    evening = Evening(teams=US_AND_THEM)
    evening.race("1234")
    evening.do("s1", Configure({"teams": {"s1": "US", "s3": "us", "s2": "Them", "s4": "Them"}}))
    evening.race("1324")
    assert evening.table["evening"]["standings"] == [
        {"team": "US", "seats": ["s1", "s3"], "points": 14, "wins": 2, "races": [7, 7]},
        {"team": "Them", "seats": ["s2", "s4"], "points": 6, "wins": 0, "races": [3, 3]},
    ]
    assert evening.winners() == (("s1", "s3"), 14)


def test_a_team_that_is_down_to_one_is_still_the_team_and_its_namesake_is_not():
    evening = Evening(teams=US_AND_THEM)
    evening.race("1234")
    evening.do("s2", Leave())
    evening.do("", Join("Us"))
    evening.race("1534")
    assert evening.standings == [("Us", 11), ("Them", 6), ("s5", 3)]
    assert evening.table["evening"]["standings"][2]["races"] == [None, 3]


def test_a_race_that_is_called_off_changes_no_line_up():
    evening = Evening(teams=US_AND_THEM)
    evening.race("1234")
    evening.do("s1", Configure({"teams": {"s3": "Us", "s4": "Us"}}))
    evening.do("s1", Start())
    assert evening.winners() == (("s1", "s2"), 7)
