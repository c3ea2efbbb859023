"""Repairs to what release 0.2.0 stored. Each step uses nothing of today's games or schema."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text, false, text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _count_only_own_shots()
    _store_the_notebook_in_steps()
    _add_codes_erasures_and_address()


def _count_only_own_shots() -> None:
    """White's shots in 2 Players were taken as the player's, and a reopened match's shots were kept.

    A try from a match is named by the 22 characters of its replay's key, and has the time of the finish
    that it was read from. Progress reads the latest matches again where their tries are gone.
    """
    op.add_column("seats", Column("own_side", Integer))
    wrong = """tries.source != 'test' AND NOT EXISTS (
        SELECT 1 FROM matches WHERE matches.replay = substr(tries.id, 1, 22)
        AND matches.finished_at = tries.at AND matches.mode != 'two_players')"""
    op.execute(
        f"DELETE FROM misses WHERE (player, subject) IN (SELECT player, subject FROM tries WHERE {wrong})"
    )
    op.execute(f"DELETE FROM tries WHERE {wrong}")


def _store_the_notebook_in_steps() -> None:
    """A deleted set no longer marks each of its positions, and a position says how much room it takes."""
    op.add_column("sets", Column("filling", Boolean, nullable=False, server_default=false()))
    op.add_column("entries", Column("bytes", Integer, nullable=False, server_default="0"))
    op.drop_index("entries_in_order")
    texts = "title || note || search_text || shot"
    size = (
        f"length(CAST({texts} AS BLOB))"
        if op.get_bind().dialect.name == "sqlite"
        else f"octet_length({texts})"
    )
    op.execute(
        f"""UPDATE entries SET bytes = 300 + {size}, deleted_at = NULLIF(deleted_at, (
        SELECT sets.deleted_at FROM sets WHERE sets.player = entries.player AND sets.id = entries.set_id))"""
    )
    op.create_index("entries_in_order", "entries", ["player", "deleted_at", "set_id", "rank", "id", "bytes"])
    only = text("deleted_at IS NOT NULL")
    for table in "sets", "entries":
        op.create_index(f"{table}_deleted", table, ["deleted_at"], sqlite_where=only, postgresql_where=only)
    # Release 0.2.0 left these behind when it erased a position.
    for table in "tries", "misses":
        op.execute(
            f"""DELETE FROM {table} WHERE subject LIKE 'entry:%' AND NOT EXISTS (SELECT 1 FROM entries
            WHERE entries.player = {table}.player AND entries.id = substr({table}.subject, 7))"""
        )


def _add_codes_erasures_and_address() -> None:
    op.create_table(
        "one_time_codes",
        Column("hash", String(64), primary_key=True),
        Column("purpose", String(16), nullable=False),
        Column("player", String(32), ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("content", Text, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table("hall_address", Column("url", String(255), nullable=False))
    op.create_table(
        "pending_erasures",
        Column("id", String(32), primary_key=True),
        Column("rewritten", Boolean, nullable=False, server_default=false()),
        Column("log_emptied", Boolean, nullable=False, server_default=false()),
    )
    # Release 0.2.0 may have left text behind when it removed a player.
    op.execute("INSERT INTO pending_erasures (id) SELECT 'upgrade' WHERE EXISTS (SELECT 1 FROM players)")
