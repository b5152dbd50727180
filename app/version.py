"""Which version this is."""

from functools import cache
from importlib import metadata


@cache
def version() -> str:
    """Kept from the first call, so that a server goes on naming the code that it runs during an upgrade."""
    return metadata.version("schmorter-speedway")
