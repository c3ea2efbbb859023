"""Clearing the copies of deleted text that a database keeps by itself.

SQLite overwrites a deleted row, but not the copies that it left behind when it moved that row between pages,
nor those in its write-ahead log. PostgreSQL keeps dead rows, and samples of each column in its statistics.
What cannot be cleared at once stays noted in `pending_erasures`, where a server finds it.
"""

import secrets
import time
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Connection, Table, Text, delete, func, insert, literal, select, update

from cuehall.store.schema import metadata, pending_erasures, rooms

ROWS_DURING_PLAY = 1_000
ROWS_WHEN_IDLE = 20_000
"""The largest SQLite tables that are rewritten. Every other write waits meanwhile."""
CHECKPOINT_TRIES = 5
CHECKPOINT_PAUSE_SECONDS = 0.02

_TEXT_COLUMNS = [
    column
    for table in metadata.sorted_tables
    for column in table.columns
    if isinstance(column.type, Text) or column is rooms.c.address
]
_TEXT_TABLES = list(dict.fromkeys(column.table for column in _TEXT_COLUMNS))


def note_erasure(connection: Connection) -> None:
    """Call it in the transaction that deletes a player's text."""
    connection.execute(insert(pending_erasures), {"id": secrets.token_hex(16)})


def rewrite_tables(connection: Connection, hall: Literal["playing", "idle"]) -> list[str]:
    """Clears the tables that hold text, if an erasure is pending. Names those that are too large.

    They stay pending until the hall is idle. What is too large even then is left to the database's owner.
    """
    pending = _pending(connection, rewritten=False)
    if not pending:
        return []
    too_large = []
    if connection.dialect.name == "sqlite":
        most_rows = ROWS_WHEN_IDLE if hall == "idle" else ROWS_DURING_PLAY
        for table in _TEXT_TABLES:
            rows = select(literal(1)).select_from(table).limit(most_rows + 1).subquery()
            if connection.execute(select(func.count()).select_from(rows)).scalar_one() > most_rows:
                too_large.append(table.name)
            else:
                _rewrite(connection, table)
    else:
        _vacuum(connection)
    if hall == "idle" or not too_large:
        _mark(connection, pending, rewritten=True)
    return too_large


def finish_erasures(connection: Connection) -> bool:
    """Empties SQLite's write-ahead log, unless a reader still needs it. True if nothing is pending now."""
    done = _pending(connection, rewritten=True)
    waiting = _pending(connection, rewritten=False, log_emptied=False)
    if done or waiting:
        if connection.dialect.name == "sqlite" and not _empty_log(connection):
            return False
        connection.execute(delete(pending_erasures).where(pending_erasures.c.id.in_(done)))
        _mark(connection, waiting, log_emptied=True)
    return not _pending(connection)


def keep_text_out_of_statistics(connection: Connection) -> None:
    """For PostgreSQL, after an upgrade. Giving a column its own type again drops its earlier samples."""
    for column in _TEXT_COLUMNS:
        alter, kind = f'ALTER COLUMN "{column.name}"', column.type.compile(connection.dialect)
        connection.exec_driver_sql(
            f'ALTER TABLE "{column.table.name}" {alter} TYPE {kind}, {alter} SET STATISTICS 0'
        )


def _pending(connection: Connection, **state: bool) -> Sequence[str]:
    return connection.scalars(select(pending_erasures.c.id).filter_by(**state)).all()


def _mark(connection: Connection, ids: Sequence[str], **state: bool) -> None:
    connection.execute(update(pending_erasures).where(pending_erasures.c.id.in_(ids)).values(**state))
    connection.commit()


def _rewrite(connection: Connection, table: Table) -> None:
    """Emptying a table overwrites all of its pages and those of its indexes."""
    run = connection.exec_driver_sql
    # The deletion must not cascade. SQLite takes this setting only outside a transaction.
    run("PRAGMA foreign_keys = OFF")
    try:
        run("BEGIN IMMEDIATE")
        run(f'CREATE TEMP TABLE kept AS SELECT * FROM "{table.name}"')
        run(f'DELETE FROM "{table.name}"')
        run(f'INSERT INTO "{table.name}" SELECT * FROM kept')
        run("DROP TABLE kept")
        connection.commit()
    finally:
        connection.rollback()
        run("PRAGMA foreign_keys = ON")


def _empty_log(connection: Connection) -> bool:
    run = connection.exec_driver_sql
    timeout = run("PRAGMA busy_timeout").scalar_one()
    # TRUNCATE holds the write lock while it copies pages and waits for readers. PASSIVE takes no such lock.
    run("PRAGMA busy_timeout = 0")
    try:
        for _ in range(CHECKPOINT_TRIES):
            run("PRAGMA wal_checkpoint(PASSIVE)").all()
            if not run("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
                return True
            time.sleep(CHECKPOINT_PAUSE_SECONDS)
        return False
    finally:
        run(f"PRAGMA busy_timeout = {timeout}")


def _vacuum(connection: Connection) -> None:
    """Drops dead rows, and samples the players' ids again. With these options it blocks no query."""
    names = ", ".join(f'"{table.name}"' for table in metadata.sorted_tables)
    connection.commit()
    connection.execution_options(isolation_level="AUTOCOMMIT")
    try:
        connection.exec_driver_sql(f"VACUUM (ANALYZE, SKIP_LOCKED, TRUNCATE false) {names}")
    finally:
        connection.rollback()
        connection.execution_options(isolation_level=connection.default_isolation_level)
