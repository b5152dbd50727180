"""Alembic's entry point. `app.store.migrate` runs it, inside a transaction of its own."""

from alembic import context

from app.store.tables import METADATA

context.configure(connection=context.config.attributes["connection"], target_metadata=METADATA)
context.run_migrations()
