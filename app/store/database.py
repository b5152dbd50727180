"""Connecting to SQLite or PostgreSQL. What differs between the two is here."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite

SQLITE_FILE = "speedway.sqlite3"

# Without these, a database that has vanished from the network holds a command for minutes.
_GIVE_UP_QUICKLY = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}


def sqlite_engine(file: Path) -> Engine:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, connect_args={"timeout": 5}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        # A checkpoint holds up every room's move. This makes it rarer, for a journal of up to 32 MB.
        connection.execute("PRAGMA wal_autocheckpoint=8000")

    return engine


def postgresql_engine(url: str) -> Engine:
    address = make_url(url).set(drivername="postgresql+psycopg")
    arguments = {name: value for name, value in _GIVE_UP_QUICKLY.items() if name not in address.query}
    return create_engine(address, connect_args=arguments, hide_parameters=True)


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def insert(database: Engine | Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take ON CONFLICT."""
    return sqlite.insert(table) if is_sqlite(database) else postgresql.insert(table)


def upsert(connection: Connection, table: Table, row: Mapping[str, Any]) -> None:
    statement = insert(connection, table).values(row)
    changes = {name: statement.excluded[name] for name in row if name not in table.primary_key.columns}
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes))


def cause(error: Exception) -> str:
    """The driver's own words, on one line and with no SQL."""
    return " ".join(str(getattr(error, "orig", None) or error).split()) or "no answer"
