"""Room codes and secret tokens."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from itertools import count

# No vowels, so that no code is a word; no digits to mistake for letters.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_LENGTH = 6
_CODE = re.compile(f"[A-Z]{{{_LENGTH}}}")


def read_code(typed: str) -> str | None:
    """The code, whatever its case, spaces or hyphens; None if it cannot be one."""
    code = re.sub(r"[\s\-\u2010-\u2015]", "", typed).upper()
    return code if _CODE.fullmatch(code) else None


def codes_for(token: str) -> Iterator[str]:
    """The codes to try for a new room. They follow from its host's token, so a repeat finds the room."""
    for attempt in count():
        number = int.from_bytes(hashlib.sha256(f"code:{attempt}:{token}".encode()).digest())
        yield "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_room_key() -> bytes:
    return secrets.token_bytes(32)


def digest(token: str) -> str:
    """What is stored of a token. Tokens are long and random, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
