"""Ways to spoil a stopped server's SQLite file."""

import sqlite3
from contextlib import closing

PAGE = 4096


def zero_page(file, number):
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE)
        opened.write(bytes(PAGE))


def page_holding(file, text):
    return file.read_bytes().index(text.encode()) // PAGE + 1


def root_page(file, table_or_index):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table_or_index,)
        ).fetchone()[0]


def chatter(party, mark, lines=40):
    """Fills some pages with this room's records alone. The middle line holds `mark`."""
    with party.host.connect() as host:
        for line in range(lines):
            host.do("chat", text=f"{mark if line == lines // 2 else line} {'la ' * 150}")
