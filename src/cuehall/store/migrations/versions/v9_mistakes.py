"""Players' mistakes, matches' reviews, and the coach's stroke for a printed card."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, ForeignKeyConstraint, Integer, String, Text

revision = "9"
down_revision = "8"


def upgrade() -> None:
    op.create_table(
        "mistakes",
        Column("player", String(32), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", String(48), primary_key=True),
        Column("at", Double, nullable=False),
        Column("discipline", String(32), nullable=False),
        Column("shot", Text),
        *(Column(name, String(24)) for name in ("family", "mistake")),
    )
    op.create_table(
        "reviews",
        Column("table_id", String(32), primary_key=True),
        *(Column(name, Integer, primary_key=True, autoincrement=False) for name in ("number", "shot")),
        Column("key", String(32), primary_key=True),
        Column("at", Double, nullable=False),
        Column("body", Text, nullable=False),
        ForeignKeyConstraint(
            ["table_id", "number"], ["matches.table_id", "matches.number"], ondelete="CASCADE"
        ),
    )
    op.add_column("entries", Column("advised", Text))
