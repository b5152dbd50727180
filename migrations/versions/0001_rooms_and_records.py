"""Rooms, their logs, snapshots, spectators' picks and the health check's pulse."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("key", sa.LargeBinary, nullable=False),
        sa.Column("deleted_at", sa.Double),
    )
    op.create_table(
        "records",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("command_id", sa.String),
        sa.Column("token_digest", sa.String),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "snapshots",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "picks",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("race", sa.Integer, primary_key=True),
        sa.Column("fan_digest", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("pick", sa.String, nullable=False),
    )
    op.create_table(
        "pulse",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
    )
