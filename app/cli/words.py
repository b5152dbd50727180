"""What the commands share in how they speak."""

import sys
from pathlib import Path

from app.errors import SetupError

STREAM = Path("-")
"""In place of a file: standard input or output."""


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def report(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def check_new_file(file: Path) -> None:
    if file.exists():
        raise SetupError(f"{file} exists already. Name a new file.")
    if not file.parent.is_dir():
        raise SetupError(f"There is no folder {file.parent}.")
