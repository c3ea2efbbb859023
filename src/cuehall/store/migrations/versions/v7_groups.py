"""Groups, their members, their shared tables and their homework."""

from alembic import op
from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    String,
    Text,
    UniqueConstraint,
)

revision = "7"
down_revision = "6"


def upgrade() -> None:
    op.create_table(
        "club_groups",
        Column("id", String(32), primary_key=True),
        Column("name", Text, nullable=False),
        Column("join_key", String(32), unique=True),
        Column("season_month", Integer, nullable=False),
        Column("added_at", Double, nullable=False),
    )
    op.create_table(
        "group_members",
        Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="CASCADE"), primary_key=True),
        _player(primary_key=True),
        Column("id", String(32), nullable=False, unique=True),
        Column("name", Text, nullable=False),
        Column("role", String(8), nullable=False),
        Column("joined_at", Double, nullable=False),
        Index("group_members_by_player", "player"),
    )
    op.create_table(
        "group_tables",
        Column("id", String(32), primary_key=True),
        *(Column(name, String(32), nullable=False) for name in ("group_id", "player", "own_table")),
        ForeignKeyConstraint(
            ["group_id", "player"], ["group_members.group_id", "group_members.player"], ondelete="CASCADE"
        ),
        ForeignKeyConstraint(
            ["player", "own_table"], ["own_tables.player", "own_tables.id"], ondelete="CASCADE"
        ),
        UniqueConstraint("group_id", "player", "own_table"),
    )
    op.create_table(
        "assignments",
        Column("id", String(32), primary_key=True),
        Column("group_id", String(32), ForeignKey("club_groups.id", ondelete="CASCADE"), nullable=False),
        Column("title", Text, nullable=False),
        Column("due", String(10), nullable=False),
        Column("games", String(255), nullable=False),
        Column("added_at", Double, nullable=False),
        Index("assignments_by_group", "group_id", "due"),
    )
    op.create_table(
        "assigned_positions",
        Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("discipline", String(32), nullable=False),
        *(Column(name, Text, nullable=False) for name in ("title", "note", "setup")),
        Column("stroke", Text),
        Column("family", String(16)),
    )
    op.create_table(
        "homework_attempts",
        Column("table_id", String(32), ForeignKey("tables.id"), primary_key=True),
        Column("event", Integer, primary_key=True, autoincrement=False),
        _player(),
        Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), nullable=False),
        Column("number", Integer, nullable=False),
        Column("scored", Boolean, nullable=False),
        Column("at", Double, nullable=False),
        Index("homework_attempts_by_assignment", "assignment", "player", "number", "scored"),
        Index("homework_attempts_by_player", "player"),
    )
    op.create_table(
        "homework_results",
        Column("assignment", String(32), ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
        _player(primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        *(Column(name, Integer, nullable=False) for name in ("scored", "tries")),
        Column("at", Double, nullable=False),
        Index("homework_results_by_player", "player"),
    )


def _player(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", String(32), owner, nullable=False, primary_key=primary_key)
