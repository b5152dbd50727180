"""A room with betting, played straight on the engine."""

from engine.games import GAMES
from engine.quarter_mile.commands import Roll
from engine.room.commands import Start
from tests.engine.party import Party


def faces(lane):
    return lane // 2, lane - lane // 2


def take_turn(party):
    """Real dice pull over the lowest lanes that are left."""
    room, game = party.room, GAMES[party.room.game]
    if room.options.get("dice") == "real":
        return party.do(room.host, Roll(room.turn, faces(2 + len(room.table.speeders))))
    return party.do(game.to_act(room.table), game.forced_turn(room))


def line_up(party):
    party.do(party.room.host, Start())
    while not party.view["betting"]:
        take_turn(party)
    return party


def at_the_off(game="quarter-mile", players=2, **options):
    """Betting has just opened."""
    options = {"bet_time": 30} | ({"trade_time": 0} if game == "quarter-mile" else {}) | options
    return line_up(Party(game, players, **options))


def roll_home(party, lane):
    while party.room.racing:
        party.do(party.room.host, Roll(party.room.turn, faces(lane)))
