"""Names that can be told apart."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain, count
from typing import TypeAlias

from engine.core.refused import Refused
from engine.core.text import normalized, shows, tidy
from engine.room.confusables import as_seen

Likeness: TypeAlias = tuple[str, str]

GHOST_NAMES = ("Paul", "Ghost Racer", "The Ghost Racer", "Paul the Ghost Racer", "Paul the Ghost")
BOT_NAMES = (
    *("Sprocket", "Gasket", "Dipstick", "Hubcap", "Lug Nut", "Piston"),
    *("Muffler", "Camshaft", "Spark Plug", "Fan Belt", "Axle", "Wiper"),
)
# Only after a small letter does an I read as an l.
_TRUE_CAPITAL_I = re.compile("(?<![a-z])I")
_BLANK_MARK = re.compile("VARIATION SELECTOR|JOINER|INHERENT")


def _ink(name: str) -> str:
    """Without spaces and what draws nothing, and without punctuation unless there is nothing else."""
    drawn = [c for c in normalized("NFKD", name) if shows(c) or _is_accent(c)]
    return "".join([c for c in drawn if unicodedata.category(c)[0] != "P"] or drawn)


def _is_accent(character: str) -> bool:
    category = unicodedata.category(character)
    return category == "Mc" or (category == "Mn" and not _BLANK_MARK.search(unicodedata.name(character, "")))


def skeleton(name: str) -> str:
    """The same for names that look the same at a glance."""
    return as_seen(as_seen(_ink(_TRUE_CAPITAL_I.sub("i", name))).casefold())


@lru_cache(maxsize=8192)
def likenesses(name: str) -> frozenset[Likeness]:
    """One form cannot serve: Ian passes for ian and for lan, though not for Lan."""
    ink = _ink(name)
    return frozenset(
        {("as typed", as_seen(ink)), ("any case", as_seen(ink.casefold())), ("any case", skeleton(name))}
    )


def distinct_name(wanted: str, others: Iterable[str]) -> str:
    """The name as typed, with a number after it if it is someone else's or the Ghost Racer's."""
    return free_name(wanted, {likeness for other in others for likeness in likenesses(other)}.__contains__)


def free_name(wanted: str, is_taken: Callable[[Likeness], bool]) -> str:
    """`distinct_name`, for a crowd whose likenesses are kept at hand."""
    name = tidy(wanted)
    if not name:
        raise Refused("bad_name", "Type a name, so the others know who is overtaking them.")
    ghosts = {likeness for ghost in GHOST_NAMES for likeness in likenesses(ghost)}
    candidates = chain([name], (f"{name} {n}" for n in count(2)))
    return next(
        each for each in candidates if not any(look in ghosts or is_taken(look) for look in likenesses(each))
    )


def bot_name(others: Iterable[str]) -> str:
    taken = set(others)
    return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
