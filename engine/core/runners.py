"""What a game tells the stands, so that they can bet on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from engine.core.state import Table


@dataclass(frozen=True)
class Runners(Generic[Table]):
    lined_up: Callable[[Table], tuple[str, ...]] = lambda table: ()
    """Their ids, from the moment that betting should open; none before it."""
    chances: Callable[[Table], Mapping[str, float] | None] = lambda table: None
    """Each one's exact chance at that moment, if the game has such a thing."""
    winner: Callable[[Table], str | None] = lambda table: None
    """Asked once a race has been run to its end."""
