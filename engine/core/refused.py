"""The one way that a rule says no."""

from typing import TypeAlias

Param: TypeAlias = str | int | float | list[str]
"""What a message can be given. A list is read out as one, in the reader's language."""


class Refused(Exception):
    """A request that changes nothing, with a code for programs and an English sentence for a person.

    `key` names that sentence in `static/languages/`, and `params` fill it in. Where a code has several
    sentences, `wording` tells them apart.
    """

    def __init__(self, code: str, message: str, wording: str = "", **params: Param) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.key = f"refused-{wording or code}".replace("_", "-")
        self.params = params

    def __str__(self) -> str:
        return self.message
