"""The README and the docs, read as sections and tables."""

import re

from tests.support.process import ROOT

FILES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = {file.name: file.read_text() for file in FILES}


def section(page, heading):
    """What stands under a heading, up to the next of its rank."""
    return page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


def tables(text):
    """Each as its rows of cells, without the header."""
    return [
        [[cell.strip() for cell in line[1:-1].split("|")] for line in table.splitlines()[2:]]
        for table in re.findall(r"(?:^\|.*\|$\n?)+", text, re.M)
    ]


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def compare(place, rows, names):
    """The faults of a table that should have a row with something to say for each of these names."""
    listed = [(name, row) for row in rows for name in quoted(row[0])]
    heads = [name for name, _ in listed]
    yield from (f"{place} lacks {name}" for name in names if name not in heads)
    for name, row in listed:
        if name not in names:
            yield f"{place} has {name}, which does not belong there"
        elif heads.count(name) > 1:
            yield f"{place} has {name} twice"
        elif not any(row[1:]):
            yield f"{place} says nothing of {name}"
