"""`dataclasses.replace` at a tenth of the cost, since a move makes a dozen copies.

It copies `__dict__` and skips `__init__`, so state classes have no slots, `__post_init__` or cached
properties. The type checker sees the original, and so still checks every field name.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy
