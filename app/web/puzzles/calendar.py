"""Which puzzle belongs to which day. Neither that nor `days.jsonl` may ever change."""

import re
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from engine.core.refused import Refused
from engine.puzzles.puzzle import Puzzle, read_puzzle

FIRST_MONDAY = date(2026, 12, 21)
"""The day of the first line. The lines go round and round, before it as after."""


def _lines(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text("ascii").splitlines()


DAYS = _lines("days.jsonl")
LESSONS = dict(zip(("exact-steps", "blocking", "boxing-in"), _lines("lessons.jsonl"), strict=True))


def puzzle_on(day: date) -> Puzzle:
    return read_puzzle(DAYS[(day - FIRST_MONDAY).days % len(DAYS)])


def find_puzzle(name: str, today: date) -> Puzzle:
    """A lesson, or any day up to tomorrow, which has already begun in the east."""
    if name in LESSONS:
        return read_puzzle(LESSONS[name])
    day = _read_day(name)
    if day > today + timedelta(days=1):
        raise Refused("not_found", "That day’s puzzle is not out yet.", "puzzle_not_out")
    return puzzle_on(day)


def _read_day(text: str) -> date:
    # Python would also take 20261225 and 2026-W52-5.
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text, re.ASCII):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise Refused("bad_date", "That is not a date. Write the year, month and day, as in 2026-12-25.")
