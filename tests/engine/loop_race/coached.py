"""Finished races, as the coach is given them."""

from engine.core.messages import TableEvent
from engine.loop_race.bot import drive
from engine.room.commands import Start
from tests.engine.party import Party


def finished(players, seed, **options):
    """A party whose race easy bots have driven."""
    party = Party("loop-race", players, f"race {seed}".encode(), **options)
    party.do("s1", Start())
    while party.room.racing:
        party.do(party.room.table.car.seat, drive(party.room, "easy", party.mind))
    return party


def story_of(party):
    records = enumerate(party.log, 1)
    return [(seq, event) for seq, events in records for event in events if isinstance(event, TableEvent)]


def raced(players, seed, **options):
    return story_of(finished(players, seed, **options))
