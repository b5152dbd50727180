"""What the commands share in how they speak."""

import sys
from pathlib import Path

STREAM = Path("-")
"""In place of a file: standard input or output."""


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def report(sentence: str) -> None:
    print(sentence, file=sys.stderr)
