"""A side of a pool match counts its shots that kept the table, and its fouls."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "10"
down_revision = "9"


def upgrade() -> None:
    for name in "kept", "fouls":
        op.add_column("sides", Column(name, Integer, nullable=False, server_default="0"))
