"""Commands are wishes and events are facts. Each goes by its class's name, in snake case."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, ClassVar, TypeAlias

SeatId: TypeAlias = str
Plain: TypeAlias = dict[str, Any]
"""A JSON object."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass(frozen=True)
class Event:
    """What happened, with its results. Its name and meaning are stored, and so never change."""

    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.type = _snake_case(cls.__name__)


@dataclass(frozen=True)
class TableEvent(Event):
    """An event of one game, which changes only its table."""


class Sender(Enum):
    """Who may send a command."""

    SEAT = auto()
    HOST = auto()
    SERVER = auto()


@dataclass(frozen=True)
class Command:
    """What someone asks for. Its fields arrive with the right types; the rules check the values."""

    do: ClassVar[str]
    sender: ClassVar[Sender] = Sender.SEAT

    def __init_subclass__(cls) -> None:
        cls.do = _snake_case(cls.__name__)


@dataclass(frozen=True)
class TurnCommand(Command):
    """Takes the turn that the player saw, so that a double click counts once."""

    turn: int

    @property
    def typed(self) -> bool:
        """Whether a person typed in its outcome, and so may have mistyped it."""
        return False
