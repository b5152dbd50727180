"""Commands for `Server` that run the real program in a changed world."""

import sys


def after(preamble):
    return (sys.executable, "-c", f"{preamble}\nfrom app.cli import main\nmain()")


def with_clock_ahead(days):
    return after(f"import time; real = time.time; time.time = lambda: real() + {days} * 86_400")


NEWER_VERSION = after("""
from dataclasses import dataclass
from engine.core.messages import Command
from engine.room import events, vocabulary
from engine.room.decide import ROOM_RULES

@dataclass(frozen=True)
class Honk(Command): ...

@dataclass(frozen=True)
class Honked(events.Chatted): ...

vocabulary.COMMANDS["honk"], vocabulary.EVENTS["honked"] = Honk, Honked
ROOM_RULES[Honk] = lambda draft, _: draft.tell(Honked(draft.seat, "Honk!"))
""")
"""It has one more command, `honk`, with an event of its own."""
