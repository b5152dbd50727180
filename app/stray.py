"""Settings as a shell would have passed them.

An `.env` file or a service manager leaves quotes, spaces, a CR and `~` where a shell takes them away.
"""

import os
from pathlib import Path

from app.store.database import SQLITE_FILE


def trimmed(text: str) -> str:
    text = text.strip()
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "\"'"
    return text[1:-1].strip() if quoted else text


def strays_in(secret: str) -> str:
    """What `trimmed` would take away, in words that give none of the rest away."""
    found = {
        "a carriage return at its end": secret.endswith("\r"),
        "white space at one end": secret.removesuffix("\r") != secret.strip(),
        "quotes round it": trimmed(secret) != secret.strip(),
    }
    return " and ".join(stray for stray, there in found.items() if there)


def meant_folder(given: Path | str) -> Path | None:
    """None if nothing is left of it."""
    text = os.path.expandvars(trimmed(str(given)))
    try:
        return Path(text).expanduser() if text else None
    except RuntimeError:
        # There is no such user, so it is just a name.
        return Path(text)


def data_folder(given: Path, meant: Path) -> tuple[Path, str | None]:
    """The folder to use, and any warning. Earlier versions took `given` literally: rooms may be there."""
    literal = repr(str(given.absolute()))
    has_rooms = os.path.exists(meant / SQLITE_FILE)  # noqa: PTH110 (Path's raises where it may not look)
    if os.path.exists(given / SQLITE_FILE):  # noqa: PTH110
        advice = (
            f"{meant} has a database too, which is not in use. To use it, name it exactly"
            if has_rooms
            else f"To mend that, stop the server and move that folder to {meant}"
        )
        return given, f"is taken literally, since an earlier version put rooms in {literal}. {advice}."
    if has_rooms:
        return meant, None
    where = "" if given.is_absolute() else ", under the folder where it was started"
    return meant, (
        f"is taken to mean {meant}, which has no rooms yet. If an earlier version ran with this setting, "
        f"its rooms are in {str(given)!r}{where}."
    )
