"""Finds the daily puzzles, or proves those that are shipped.

.venv/bin/python -m scripts.puzzles prove          proves every puzzle and lesson, and checks each reply
.venv/bin/python -m scripts.puzzles find > FILE    searches; the default seed gives the shipped days
"""

import argparse
import sys
from collections import Counter

from engine.puzzles.puzzle import read_puzzle, write_puzzle
from engine.puzzles.search import calendar, proved


def prove() -> None:
    from app.web.puzzles.calendar import DAYS, LESSONS

    lines = [*DAYS, *LESSONS.values()]
    for line in lines:
        again = proved(read_puzzle(line))
        if again is None or write_puzzle(again) != line:
            sys.exit(f"{'Its replies are not the best' if again else 'It is no puzzle'}: {line}")
    lengths = Counter(read_puzzle(line).moves for line in DAYS)
    days = ", ".join(f"{count} of {moves} moves" for moves, count in sorted(lengths.items()))
    print(f"Proved {len(DAYS)} days ({days}) and {len(LESSONS)} lessons.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["prove", "find"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--weeks", type=int, default=53)
    asked = parser.parse_args()
    if asked.task == "prove":
        prove()
    else:
        print(*map(write_puzzle, calendar(asked.seed, asked.weeks)), sep="\n")


if __name__ == "__main__":
    main()
