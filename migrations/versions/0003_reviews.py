"""The coach's reviews."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "reviews",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("race", sa.Integer, primary_key=True),
        sa.Column("last_seq", sa.Integer, nullable=False),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("body", sa.LargeBinary),
        sa.Column("progress", sa.Double, nullable=False),
        sa.Column("held_until", sa.Double, nullable=False),
    )
