"""Commands for `Server` that run the real program in a changed world."""

import sys


def after(preamble):
    return (sys.executable, "-c", f"{preamble}\nfrom app.cli import main\nmain()")


def with_clock_ahead(days):
    return after(f"import time; real = time.time; time.time = lambda: real() + {days} * 86_400")


WITH_A_THIRD_GAME = after("""
from engine.games import GAMES
from tests.third_game import hill_climb

GAMES["hill-climb"] = hill_climb.GAME
""")

NEWER_VERSION = after("""
from dataclasses import dataclass
from engine.core.messages import Command
from engine.room import events, vocabulary
from engine.room.decide import ROOM_RULES

@dataclass(frozen=True)
class Honk(Command): ...

@dataclass(frozen=True)
class Honked(events.Chatted): ...

vocabulary.COMMANDS["honk"] = Honk
for known in vocabulary.EVENTS_IN.values():
    known["honked"] = Honked
ROOM_RULES[Honk] = lambda draft, _: draft.tell(Honked(draft.seat, "Honk!"))
""")
"""It has one more command, `honk`, with an event of its own."""
