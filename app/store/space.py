"""How much room the database takes, and how much is left."""

import shutil
from pathlib import Path

from sqlalchemy import Connection, text

from app.store.database import is_sqlite


def database_bytes(connection: Connection) -> int:
    query = (
        "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
        if is_sqlite(connection)
        else "SELECT pg_database_size(current_database())"
    )
    return int(connection.execute(text(query)).scalar_one())


def free_bytes(folder: Path) -> int | None:
    """None if the folder has gone."""
    try:
        return shutil.disk_usage(folder).free
    except OSError:
        return None
