"""A server whose coach can be watched and held up, and races for it to review."""

from tests.support.altered import after
from tests.support.guests import start_race
from tests.support.process import eventually

_WATCHED = """
import asyncio, pathlib
from app.rooms import study

answer = study.Study.answer

async def watched(self):
    print("A study begins", flush=True)
    while pathlib.Path({gate!r}).exists():
        await asyncio.sleep(0.05)
    return await answer(self)

study.Study.answer = watched
study._give_way = lambda pid: None
"""


def watched_coach(gate):
    """A command for `Server`. Reviews wait while the file `gate` exists.

    They run at the usual priority, or other tests would leave them no processor at all.
    """
    return after(_WATCHED.format(gate=str(gate)))


def studies(*servers):
    return sum(server.output.count("A study begins") for server in servers)


def short_race(server, players=2, **options):
    party = start_race(server, "loop-race", players, **{"rows": 12, "cars_per_player": 1} | options)
    party.play_race()
    return party


def ask(party, race=1):
    return party.get(f"/races/{race}/review")


def reviewed(party, race=1):
    def ready():
        response = ask(party, race)
        assert response.status_code in (200, 202), response.text
        return response.status_code == 200 and response.json()

    return eventually(ready, 90)
