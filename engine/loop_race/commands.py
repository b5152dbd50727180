"""What a driver can do."""

from dataclasses import dataclass

from engine.core.messages import TurnCommand


@dataclass(frozen=True)
class Place(TurnCommand):
    """Puts the car to act on one of the table's `spots`: at the start, and when it is boxed in."""

    distance: int
    lane: int


@dataclass(frozen=True)
class Move(TurnCommand):
    """Drives the car to act along a path: F is forward, I in toward the pit and O out."""

    path: str
