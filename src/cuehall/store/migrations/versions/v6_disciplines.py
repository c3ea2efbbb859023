"""Results and training name their discipline, a match may be drawn, and older forms become today's.

It reads events as plain JSON, and uses nothing of today's games or schema.
"""

import json
from collections.abc import Iterator
from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKeyConstraint, Integer, String, Text, false, text

revision = "6"
down_revision = "5"

Json = dict[str, Any]
HEARTBEAT_GAP_SECONDS = 15.0
"""Release 0.1.0 charged Lightning Break at most this for the time between two events."""


def upgrade() -> None:
    for table in "matches", "entries", "tries", "misses":
        op.add_column(table, Column("discipline", String(32), nullable=False, server_default="three_cushion"))
    in_order = ["player", "deleted_at", "set_id", "rank", "id", "bytes", "discipline"]
    for index, table, columns in (
        ("entries_in_order", "entries", in_order),
        ("tries_by_time", "tries", ["player", "discipline", "at"]),
    ):
        op.drop_index(index, table)
        op.create_index(index, table, columns)
    _move_chosen_tables()
    op.add_column("sides", Column("name", Text))
    _replace_column("matches", Column("winner", Integer), "former")
    # Release 0.1.0 kept no note of aids against the AI. Trajectory was on unless the player turned it off.
    for aid, unknown in (("hints", "false"), ("trajectory", "true")):
        column = Column(aid, Boolean, nullable=False, server_default=false())
        _replace_column("seats", column, f"coalesce(former, {unknown})")
    _convert_rooms()
    _convert_clocks()


def _move_chosen_tables() -> None:
    op.create_table(
        "chosen_tables",
        Column("player", String(32), primary_key=True),
        Column("discipline", String(32), primary_key=True),
        Column("own_table", String(32), nullable=False),
        ForeignKeyConstraint(
            ["player", "own_table"], ["own_tables.player", "own_tables.id"], ondelete="CASCADE"
        ),
    )
    op.execute(
        "INSERT INTO chosen_tables (player, discipline, own_table) "
        "SELECT player, 'three_cushion', min(id) FROM own_tables WHERE chosen GROUP BY player"
    )
    op.drop_column("own_tables", "chosen")


def _replace_column(table: str, column: Column[Any], value: str) -> None:
    """SQLite cannot alter a column, and copying the table would delete the rows that cascade from it."""
    op.alter_column(table, column.name, new_column_name="former")
    op.add_column(table, column)
    op.execute(f"UPDATE {table} SET {column.name} = {value}")
    op.drop_column(table, "former")


def _convert_rooms() -> None:
    """A time-out says whether it was an inning, as it was in 0.1.0. The position after it is worked out."""
    for table_id, number, event in _events("three-cushion-online", "timed_out", "seated"):
        if event["type"] == "seated":
            event["occupant"] = event.pop("sitter")
        else:
            event["counted"] = event.pop("counts_inning", True)
            event.pop("position", None)
        _store(table_id, number, event)


def _convert_clocks() -> None:
    """Each pause and resumption gets the clock's reading. In 0.1.0 a heartbeat was stored as a resumption."""
    seconds, since = 0.0, None
    for table_id, number, event in _events("lightning-break", "racked", "played", "paused", "resumed"):
        if event["type"] == "racked":
            seconds, since = 0.0, None
            continue
        if event.get("clock") is None:
            gap = 0.0 if since is None else min(max(event["at"] - since, 0.0), HEARTBEAT_GAP_SECONDS)
            event["clock"] = seconds + gap
            _store(table_id, number, event)
        seconds, since = event["clock"], None if event["type"] == "paused" else event["at"]


def _events(game: str, *types: str) -> Iterator[tuple[str, int, Json]]:
    """One log is read at a time, in order."""
    connection = op.get_bind()
    patterns = {name: f'{{"type":"{name}"%' for name in types}
    wanted = " OR ".join(f"body LIKE :{name}" for name in types)
    log = text(f"SELECT number, body FROM events WHERE table_id = :table AND ({wanted}) ORDER BY number")
    for table_id in connection.scalars(
        text("SELECT id FROM tables WHERE game = :game"), {"game": game}
    ).all():
        for number, body in connection.execute(log, {"table": table_id, **patterns}).all():
            yield table_id, number, json.loads(body)


def _store(table_id: str, number: int, event: Json) -> None:
    op.get_bind().execute(
        text("UPDATE events SET body = :body WHERE table_id = :table AND number = :number"),
        {"table": table_id, "number": number, "body": json.dumps(event, separators=(",", ":"))},
    )
