"""The types of what a game shows. The API's schemas and the browser's types are made from them.

Views are `TypedDict`s, so they are plain dicts when running and cost nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypedDict, TypeVar

from engine.core.messages import Plain, SeatId

__all__ = ["Fields", "Settled", "Shapes", "TableView", "fields"]

_Shown = TypeVar("_Shown")

if TYPE_CHECKING:

    class Fields(dict[str, Any], Generic[_Shown]):
        """A dataclass that a view shows as it is: its own `__dict__`, and so no copy."""

    def fields(value: _Shown, /) -> Fields[_Shown]: ...

else:
    Fields = Annotated[_Shown, "as a dict"]
    fields = vars


class TableView(TypedDict):
    """What every game's table shows."""

    race: int
    turn: int
    to_act: SeatId | None


class Settled(TypedDict):
    """Something that happened between two turns, and that an undo would reverse too."""

    what: str
    seats: Sequence[SeatId]


@dataclass(frozen=True)
class Shapes:
    """The `TypedDict` of a game's `options`, `view`, `preview`, `catalogue`, advice and review."""

    options: Any = Plain
    table: Any = TableView
    preview: Any = Plain
    catalogue: Any = Plain
    advice: Any = Plain
    review: Any = Plain
