"""What servers leave for each other to read, each under a topic and for a while."""

import time

from sqlalchemy import Connection, delete, select

from app.store.database import upsert
from app.store.tables import BULLETINS


def post(connection: Connection, topic: str, body: bytes, seconds: float) -> None:
    """Takes the place of the last one on that topic."""
    upsert(connection, BULLETINS, {"topic": topic, "until": time.time() + seconds, "body": body})


def take_down(connection: Connection, topic: str) -> None:
    connection.execute(delete(BULLETINS).where(BULLETINS.c.topic == topic))


def clear_lapsed(connection: Connection) -> None:
    connection.execute(delete(BULLETINS).where(BULLETINS.c.until < time.time()))


def standing(connection: Connection, prefix: str) -> dict[str, bytes]:
    """By topic: those that begin so and have not lapsed."""
    query = select(BULLETINS.c.topic, BULLETINS.c.body).where(
        BULLETINS.c.topic.startswith(prefix), BULLETINS.c.until >= time.time()
    )
    return {topic: body for topic, body in connection.execute(query)}  # noqa: C416
