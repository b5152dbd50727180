"""The one way that a rule says no."""


class Refused(Exception):
    """A request that changes nothing, with a code for programs and a sentence for a person."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
