"""Brings a database to this version's schema."""

import logging

from sqlalchemy import Connection, Engine, inspect, text

from app.errors import SetupError
from app.folders import MIGRATIONS
from app.store.database import is_sqlite

log = logging.getLogger(__name__)

# Each file is named after its revision, which spares most starts the import of Alembic.
REVISIONS = sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))
_ADVISORY_LOCK = 0x5C4307


def revision(connection: Connection) -> str | None:
    """The database's revision; refuses one that this version does not know."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in REVISIONS:
        raise SetupError(
            f"This database is from a newer version (schema {found}; this one knows up to {REVISIONS[-1]}). "
            "Nothing was changed. Upgrade Schmorter Speedway, or restore an older backup."
        )
    return found


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        found = revision(connection)
        if is_sqlite(connection):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if found == REVISIONS[-1]:
            return
        # One transaction under a lock: of two servers starting at once, the second finds the work done.
        lock = (
            "BEGIN IMMEDIATE" if is_sqlite(connection) else f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})"
        )
        connection.commit()
        connection.exec_driver_sql(lock)
        if revision(connection) != REVISIONS[-1]:
            _upgrade(connection)
            log.info("Migrated the database to schema %s", REVISIONS[-1])
        connection.commit()


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
