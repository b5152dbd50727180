"""The operator's search by name, and what servers leave for each other."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "names",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("beginning", sa.String, primary_key=True),
    )
    op.create_index("names_by_beginning", "names", ["beginning", "room"])
    op.create_table(
        "names_read",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
    )
    op.create_table(
        "bulletins",
        sa.Column("topic", sa.String, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
