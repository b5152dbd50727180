"""The bots. `bench/tournament.py` measures how strong they are."""

from itertools import count
from random import Random

import pytest

from engine.core.game import Mind
from engine.loop_race.bot import command_for, drive
from engine.loop_race.playout import Playout
from engine.room.commands import PlayFor, Start
from tests.engine.loop_race.drawn import Drawn
from tests.engine.loop_race.random_play import random_options
from tests.engine.party import Party

# Forward gains a row. Out shuts B's only gap.
TRAP = """
    . # A .
    . B . .
    . . # .
"""


def mind(playouts, seed=0):
    asked = count()
    return Mind(Random(seed), lambda: next(asked) < playouts)


@pytest.mark.parametrize("seed", range(25))
def test_a_playout_follows_the_same_rules_as_the_race(seed):
    rng = Random(seed)
    players = rng.randint(2, 8)
    party = Party("loop-race", players, **random_options(rng, players))
    party.do("s1", Start())
    playout = Playout(party.room.table)
    while (table := party.table)["stage"] != "result":
        choices = [(choice["distance"], choice["lane"]) for choice in table["moves"] + table["spots"]]
        assert (playout.over, table["cars"][playout.car]["id"]) == (False, table["car"])
        assert playout.choices() == choices
        choice = playout.furthest(rng)
        playout.go(*choice)
        party.do(table["to_act"], command_for(party.room, choice))
    assert playout.over
    assert playout.final_points() == [car["points"] for car in table["cars"]]


@pytest.mark.parametrize(("level", "playouts"), [("easy", 0), ("normal", 0), ("hard", 0), ("hard", 30)])
def test_each_level_plays_a_whole_race(level, playouts):
    party = Party("loop-race", 3, teams={"s1": "Us", "s2": "Us"}, rows=14)
    party.do("s1", Start())
    while party.room.racing:
        party.do(party.table["to_act"], drive(party.room, level, mind(playouts, party.room.turn)))
    assert sum(team["points"] for team in party.table["standings"]) == 21


def test_the_host_can_play_every_turn():
    party = Party("loop-race", 2)
    party.do("s1", Start())
    while party.room.racing:
        party.do("s1", PlayFor(party.room.turn))
    assert party.table["standings"]


@pytest.mark.parametrize("playouts", [0, 400])
def test_hard_boxes_in_a_rival_but_not_a_team_mate(playouts):
    rivals = Drawn(TRAP, first=15, also={"C": (1, 0)})
    rivals.do("s1", drive(rivals.room, "hard", mind(playouts)))
    assert rivals.table["boxed"]
    friends = Drawn(TRAP, first=15, also={"C": (1, 0)}, teams={"s1": "Us", "s2": "Us"})
    friends.do("s1", drive(friends.room, "hard", mind(playouts)))
    assert not friends.table["boxed"]
