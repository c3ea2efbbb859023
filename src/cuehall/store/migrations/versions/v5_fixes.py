"""Repairs to what release 0.2.0 stored. Each step uses nothing of today's games or schema."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "5"
down_revision = "4"


def upgrade() -> None:
    _count_only_own_shots()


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
