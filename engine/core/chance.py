"""The verifiable stream behind every shuffle and roll. `docs/fair-dice.md` gives the recipe."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

T = TypeVar("T")

_WORD = 2**32


@lru_cache(maxsize=4096)
def race_secret(room_key: bytes, race: int) -> str:
    """One race's secret, in hex. Revealing it tells nothing of the key or of another race."""
    return hmac.digest(room_key, f"race:{race}".encode(), "sha256").hex()


def commitment(secret: str) -> str:
    """What the log holds before the race: the SHA-256 of the secret's bytes."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


class Stream:
    """The draws for one purpose on one turn."""

    def __init__(self, secret: bytes, label: str) -> None:
        self._secret = secret
        self._label = label
        self._counter = 0

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely."""
        while True:
            digest = hmac.digest(self._secret, f"{self._label}:{self._counter}".encode(), "sha256")
            self._counter += 1
            word = int.from_bytes(digest[:4])
            # The last few words would favour the low numbers.
            if word < _WORD - _WORD % bound:
                return word % bound

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last item down."""
        pile = list(items)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return pile


@dataclass(frozen=True)
class Chance:
    """All the luck of one race."""

    secret: str
    salt: str

    def stream(self, purpose: str, turn: int) -> Stream:
        """Each purpose has its own draws, so that switching a house rule on changes no roll."""
        return Stream(bytes.fromhex(self.secret), f"{self.salt}:{purpose}:{turn}")
