"""Repairs to what release 0.2.0 stored. Each step uses nothing of today's games or schema."""

import secrets

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text, false, text

revision = "5"
down_revision = "4"

MOST_TITLE, MOST_NOTE = 120, 1_000


def upgrade() -> None:
    _count_only_own_shots()
    _fit_long_texts()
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


def _fit_long_texts() -> None:
    """Release 0.2.0 measured a text before composing its letters, which can make it longer.

    The end of a title moves to its note, and the end of a note to a copy of the position beside it.
    """
    op.execute(f"UPDATE sets SET name = substr(name, 1, {MOST_TITLE}) WHERE length(name) > {MOST_TITLE}")
    connection = op.get_bind()
    too_long = f"SELECT * FROM entries WHERE length(title) > {MOST_TITLE} OR length(note) > {MOST_NOTE}"
    shorten = text("UPDATE entries SET title = :title, note = :note WHERE player = :player AND id = :id")
    for found in connection.execute(text(too_long)).mappings().all():
        whole = f"{found['title'][MOST_TITLE:]}\n{found['note']}".strip()
        row = dict(found, title=found["title"][:MOST_TITLE], note=whole[:MOST_NOTE])
        connection.execute(shorten, row)
        copy = text(f"INSERT INTO entries ({', '.join(row)}) VALUES (:{', :'.join(row)})")
        for start in range(MOST_NOTE, len(whole), MOST_NOTE):
            # Positions of one rank are listed by their ids.
            new_id = f"{row['id'][:20]}z{start}{secrets.token_hex(3)}"
            connection.execute(copy, row | {"id": new_id, "note": whole[start : start + MOST_NOTE]})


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
