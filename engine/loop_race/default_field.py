"""The lanes and blocks of a field that the host has left alone."""

from typing import NamedTuple


class Width(NamedTuple):
    lanes: int
    blocked: tuple[int, ...]
    """The lanes that have a block, half-way round."""


# Keyed by the most cars. A pack keeps its shape, so one car more can change which gap is worth fighting for.
# `bench/default_fields.py` measures them.
_MEASURED = {
    4: Width(3, (1,)),
    6: Width(4, (1,)),
    8: Width(5, (0, 1)),
    9: Width(5, (0, 2)),
    10: Width(5, (0, 4)),
    11: Width(5, (2,)),
    12: Width(5, (0, 4)),
}
_CROWD = 8


def default_width(cars: int, lanes: int | None, own_blocks: bool) -> Width:
    """A field that is partly given was drawn for three lanes, or four with a crowd, and keeps to that."""
    if lanes or own_blocks:
        return Width(lanes or (4 if cars > _CROWD else 3), (1,))
    return _MEASURED[min((most for most in _MEASURED if most >= cars), default=max(_MEASURED))]
