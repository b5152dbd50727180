"""Connecting to SQLite or PostgreSQL. What differs between the two is here."""

import sqlite3
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url, text
from sqlalchemy.dialects import postgresql, sqlite

from app.errors import SetupError
from app.store.damage import NOT_UTF_8

SQLITE_FILE = "speedway.sqlite3"
_OLDEST_SQLITE = (3, 27)
"""The first with VACUUM INTO."""

# Without these, a database that has vanished from the network holds a command for minutes.
_GIVE_UP_QUICKLY = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
}


def sqlite_engine(file: Path) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, _OLDEST_SQLITE))} "
            "or later is needed. Use a newer Python, or the Docker image."
        )
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, connect_args={"timeout": 5}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")
        # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
        connection.execute("PRAGMA fullfsync=ON")
        # A checkpoint holds up every room's move. This makes it rarer, for a journal of up to 32 MB.
        connection.execute("PRAGMA wal_autocheckpoint=8000")

    return engine


def postgresql_engine(url: str) -> Engine:
    # SQLAlchemy ends a password at its first @, and would show the rest as the host.
    login = urlsplit(url).netloc.rpartition("@")[0]
    address = make_url(url.replace(login, login.replace("@", "%40"), 1)).set(drivername="postgresql+psycopg")
    arguments = {name: value for name, value in _GIVE_UP_QUICKLY.items() if name not in address.query}
    # Behind PgBouncer, the next transaction may be on a connection where nothing was prepared.
    try:
        return create_engine(
            address, connect_args={**arguments, "prepare_threshold": None}, hide_parameters=True
        )
    except ImportError as error:
        raise SetupError(
            "PostgreSQL's driver is missing, since it does not come ready-made for every machine. "
            "Install libpq (on Debian and Raspberry Pi OS: apt-get install libpq5), "
            'or run: pip install "psycopg[binary]". For SQLite, leave out --database-url.'
        ) from error


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def limit_locks(connection: Connection, seconds: float) -> None:
    """This transaction waits so long for a lock, and gives up its own if this server vanishes.

    Set for each transaction, since a pooler neither passes on a connection's options nor keeps its settings.
    """
    if not is_sqlite(connection):
        connection.exec_driver_sql(
            f"SET LOCAL lock_timeout = {seconds * 1000:.0f}; "
            "SET LOCAL idle_in_transaction_session_timeout = '2s'"
        )


def identity(connection: Connection) -> str:
    """The same for every server on this PostgreSQL database, and different for a copy made from a dump."""
    may_ask = connection.scalar(text("SELECT has_function_privilege('pg_control_system()', 'execute')"))
    system = connection.scalar(text("SELECT system_identifier FROM pg_control_system()")) if may_ask else 0
    number = connection.scalar(text("SELECT oid FROM pg_database WHERE datname = current_database()"))
    return f"{system}.{number}"


def insert(database: Engine | Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take ON CONFLICT."""
    return sqlite.insert(table) if is_sqlite(database) else postgresql.insert(table)


def upsert(connection: Connection, table: Table, row: Mapping[str, Any]) -> None:
    statement = insert(connection, table).values(row)
    changes = {name: statement.excluded[name] for name in row if name not in table.primary_key.columns}
    connection.execute(statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes))


def cause(error: Exception) -> str:
    """The driver's own words, on one line, with no SQL and nothing that was stored."""
    driver = getattr(error, "orig", None) or error
    # PostgreSQL's details quote the row.
    words = getattr(getattr(driver, "diag", None), "message_primary", None) or str(driver)
    return "a text is not UTF-8" if words.startswith(NOT_UTF_8) else " ".join(words.split()) or "no answer"
