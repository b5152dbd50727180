"""Which scripts a page needs, so that the browser asks for all at once and not one import after another."""

import posixpath
import re
from functools import cache

from app.folders import STATIC

_IMPORT = re.compile(r"""(?:^|;)(?:import|export)\b(?:[^;"]*?from)?\s*"(\.[^"]+)\"""", re.MULTILINE)
# Minified files put their first import straight after the licence.
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


@cache
def modules_of(*entries: str) -> tuple[str, ...]:
    """The entries and all that they import statically, as paths under `static/`."""
    found = [f"js/{entry}" for entry in entries if (STATIC / "js" / entry).exists()]
    for module in found:
        for target in _IMPORT.findall(_COMMENT.sub("", (STATIC / module).read_text("utf-8"))):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if path not in found:
                found.append(path)
    return tuple(found)
