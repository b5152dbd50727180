"""Names that can be told apart."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from engine.core.refused import Refused
from engine.core.text import shows, tidy

GHOST_NAMES = ("Paul", "Ghost Racer", "The Ghost Racer", "Paul the Ghost Racer", "Paul the Ghost")
BOT_NAMES = (
    *("Sprocket", "Gasket", "Dipstick", "Hubcap", "Lug Nut", "Piston"),
    *("Muffler", "Camshaft", "Spark Plug", "Fan Belt", "Axle", "Wiper"),
)

# Cyrillic and Greek letters, and digits, that pass for Latin ones.
_LOOKALIKES = str.maketrans("аαеорρсухυսіӏi1|0", "aaeoppcyxuulllllo")


def skeleton(name: str) -> str:
    """The same for names that look the same at a glance."""
    letters = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(c for c in letters if shows(c) and not unicodedata.category(c).startswith("P"))


def distinct_name(wanted: str, others: Iterable[str]) -> str:
    """The name as typed, with a number after it if it is someone else's or the Ghost Racer's."""
    name = tidy(wanted)
    if not name:
        raise Refused("bad_name", "Type a name, so the others know who is overtaking them.")
    taken = {skeleton(other) for other in (*others, *GHOST_NAMES)}
    if skeleton(name) not in taken:
        return name
    return next(numbered for n in count(2) if skeleton(numbered := f"{name} {n}") not in taken)


def bot_name(others: Iterable[str]) -> str:
    taken = set(others)
    return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
