"""How one view differs from the one before. `static/js/room/changes.js` applies it.

A change to a value is one of:

    {key: change, ...}      these parts of the object or list change, or are added at its end
    [value]                 a new object or list
    [names, row, row, ...]  a new list of objects that all have these names
    anything else           the new value itself
"""

from collections.abc import Mapping, Sequence
from typing import Any

_SCALARS = frozenset({str, int, float, bool, type(None)})
_LISTS = (list, tuple)
_ABSENT = object()


def changes(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """`new` has all the keys of `old`. Views share most of their values, so few are looked into."""
    return {
        key: value if type(value) in _SCALARS else _change(was, value)
        for key, value in new.items()
        if (was := old.get(key, _ABSENT)) is not value and was != value
    }


def _change(old: Any, new: Any) -> Any:
    if type(new) is dict:
        keeps_its_keys = type(old) is dict and list(old) == list(new)[: len(old)]
        return changes(old, new) if keeps_its_keys else [new]
    if not isinstance(new, _LISTS):
        return new if type(new) in _SCALARS else [new]
    if isinstance(old, _LISTS) and len(old) <= len(new):
        old = [*old, *[_ABSENT] * (len(new) - len(old))]
        places = [place for place, was in enumerate(old) if was is not new[place] and was != new[place]]
        if 2 * len(places) <= len(new):
            return {str(place): _change(old[place], new[place]) for place in places}
    return _as_rows(new) or [new]


def _as_rows(items: Sequence[Any]) -> list[Any] | None:
    if len(items) < 2 or type(items[0]) is not dict:
        return None
    names = list(items[0])
    if not all(type(item) is dict and list(item) == names for item in items):
        return None
    return [names, *[list(item.values()) for item in items]]
