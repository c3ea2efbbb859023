"""My average, which each browser used to keep for itself."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, String

revision = "11"
down_revision = "10"


def upgrade() -> None:
    op.create_table(
        "averages",
        Column("player", String(32), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("discipline", String(32), primary_key=True),
        Column("average", Double, nullable=False),
    )
