"""The scoreboard's matches, and each player's results on a real table."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Text

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "scoreboards",
        Column("table_id", String(32), ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("recorder", String(32), ForeignKey("players.id", ondelete="SET NULL")),
        *_group_and_day(),
        Column("opened_at", Double, nullable=False),
        Index("scoreboards_by_group", "group_id", "day", "opened_at"),
        Index("scoreboards_by_recorder", "recorder", "day", "opened_at"),
    )
    figures = "score", "innings", "high_run"
    op.create_table(
        "real_scores",
        Column("player", String(32), ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", String(32), primary_key=True),
        Column("side", Integer, primary_key=True, autoincrement=False),
        Column("table_id", String(32), ForeignKey("scoreboards.table_id", ondelete="CASCADE")),
        *_group_and_day(),
        Column("discipline", String(32), nullable=False),
        Column("added_at", Double, nullable=False),
        Column("name", Text),
        Column("vouched", Boolean, nullable=False),
        Column("status", String(8), nullable=False),
        Column("result", String(4)),
        Column("target", Integer),
        *(Column(name, Integer, nullable=False, server_default="0") for name in figures),
        Index("real_scores_by_table", "table_id"),
        Index("real_scores_by_day", "player", "discipline", "status", "day"),
        Index(
            "real_scores_in_group", "group_id", "discipline", "status", "player", "day", "result", *figures
        ),
    )


def _group_and_day() -> tuple[Column[str], Column[str]]:
    group = Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="SET NULL"))
    return group, Column("day", String(10), nullable=False)
